// Frames: a payload and its CRC-16, stuffed so as to hold no zero (COBS), and then a zero.
#pragma once

#include "protocol.h"

struct Payload {
  const uint8_t* bytes;
  uint8_t length;
};

uint16_t crc16(Payload payload, uint16_t crc = CRC_START);

class Deframer {
 public:
  enum Result : uint8_t { UNFINISHED, WHOLE, DAMAGED };

  Result feed(uint8_t byte);

  // After WHOLE, and until the next byte is fed.
  Payload payload() const { return {bytes_ + 1, payloadLength_}; }

 private:
  bool unstuff(uint8_t length);

  uint8_t bytes_[MAX_FRAME];
  uint8_t length_ = 0;
  uint8_t payloadLength_ = 0;
};

// Write a message into `fields`, then send it.
class OutgoingFrame {
 public:
  explicit OutgoingFrame(uint8_t kind) { fields.put(kind, 8); }

  void send();

  BitWriter fields{bytes_ + 1};

 private:
  uint8_t bytes_[MAX_FRAME];
};
