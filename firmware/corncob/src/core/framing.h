// Frames: a payload, stuffed so as to hold no zero (COBS), then its seal, and then a zero.
#pragma once

#include "../generated/protocol.h"

struct Payload {
  const uint8_t* bytes;
  uint8_t length;

  uint8_t kind() const { return bytes[0]; }
  BitReader fields() const { return BitReader(bytes + 1); }
  bool holds(uint16_t bits) const { return length == 1 + bytesFor(bits); }

  template <class Message>
  bool is() const {
    return kind() == Message::KIND && holds(Message::BITS);
  }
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

// One frame on its way to the host. A host that stops reading holds up nothing but this.
class Outbox {
 public:
  bool isFree() const { return sent_ == length_; }

  // While it is free: begin, write the message's fields, and finish.
  BitWriter begin(uint8_t kind);
  void finish(const BitWriter& fields);

  // Pass on as much as the port has room for.
  void pump();

 private:
  uint8_t bytes_[MAX_FRAME];
  uint8_t length_ = 0;
  uint8_t sent_ = 0;
};
