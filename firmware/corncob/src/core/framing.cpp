#include "framing.h"

#include "../hardware/hardware.h"

// CCITT's polynomial, 0x1021, a byte at a time and with no table.
uint16_t crc16(Payload payload, uint16_t crc) {
  for (uint8_t i = 0; i < payload.length; ++i) {
    uint8_t folded = (crc >> 8) ^ payload.bytes[i];
    folded ^= folded >> 4;
    crc = (crc << 8) ^ (uint16_t(folded) << 12) ^ (uint16_t(folded) << 5) ^ folded;
  }
  return crc;
}

Deframer::Result Deframer::feed(uint8_t byte) {
  if (byte != 0) {
    if (length_ < MAX_FRAME) bytes_[length_++] = byte;
    return UNFINISHED;
  }
  const uint8_t length = length_;
  length_ = 0;
  if (length == 0) return UNFINISHED;
  if (length < 4 || length == MAX_FRAME || !unstuff(length)) return DAMAGED;
  payloadLength_ = length - 3;
  // The CRC of a payload followed by its own CRC is zero.
  return crc16({bytes_ + 1, uint8_t(length - 1)}) == 0 ? WHOLE : DAMAGED;
}

// Each stuffed byte stands for a zero, and gives the distance to the next.
bool Deframer::unstuff(uint8_t length) {
  uint16_t zeroAt = 0;
  while (zeroAt < length) {
    const uint8_t distance = bytes_[zeroAt];
    bytes_[zeroAt] = 0;
    zeroAt += distance;
  }
  return zeroAt == length;
}

BitWriter Outbox::begin(uint8_t kind) {
  bytes_[1] = kind;
  return BitWriter(bytes_ + 2);
}

void Outbox::finish(const BitWriter& fields) {
  uint8_t end = fields.end() - bytes_;
  const uint16_t crc = crc16({bytes_ + 1, uint8_t(end - 1)});
  bytes_[end++] = crc >> 8;
  bytes_[end++] = crc & 0xFF;
  bytes_[end] = bytes_[0] = 0;

  uint8_t nextZero = end;
  for (uint8_t at = end; at-- > 0;) {
    if (bytes_[at] != 0) continue;
    bytes_[at] = nextZero - at;
    nextZero = at;
  }
  length_ = end + 1;
  sent_ = 0;
}

void Outbox::pump() {
  if (!isFree()) sent_ += hardware::send(bytes_ + sent_, length_ - sent_);
}
