// The board's name, which outlives resets and uploads.
//
// Stored from address 0: the format (1), the name in UTF-8 padded with zeros, and the CRC-16 of
// both, high byte first. Anything else, such as another sketch's data, is no name.
#pragma once

#include <string.h>

#include "../hardware/hardware.h"
#include "framing.h"

namespace name {

constexpr uint8_t FORMAT = 1;
constexpr uint8_t STORED_BYTES = 1 + MAX_NAME_BYTES + 2;

inline void recall(uint8_t* name) {
  uint8_t stored[STORED_BYTES];
  hardware::recall(stored, STORED_BYTES);
  if (stored[0] != FORMAT || crc16({stored, STORED_BYTES}) != 0) memset(stored, 0, STORED_BYTES);
  memcpy(name, stored + 1, MAX_NAME_BYTES);
}

// This takes up to 120 ms.
inline void store(const uint8_t* name) {
  uint8_t stored[STORED_BYTES] = {FORMAT};
  memcpy(stored + 1, name, MAX_NAME_BYTES);
  const uint16_t crc = crc16({stored, STORED_BYTES - 2});
  stored[STORED_BYTES - 2] = crc >> 8;
  stored[STORED_BYTES - 1] = crc & 0xFF;
  hardware::store(stored, STORED_BYTES);
}

}  // namespace name
