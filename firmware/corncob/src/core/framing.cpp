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

// The CRC of the bytes as they travel, with any zero in it sent as a one.
static uint16_t sealOf(Payload stuffed) {
  const uint16_t crc = crc16(stuffed);
  return crc | (crc & 0xFF00 ? 0 : 0x0100) | (crc & 0x00FF ? 0 : 0x0001);
}

Deframer::Result Deframer::feed(uint8_t byte) {
  if (byte != 0) {
    if (length_ < MAX_FRAME) bytes_[length_++] = byte;
    return UNFINISHED;
  }
  const uint8_t length = length_;
  length_ = 0;
  if (length == 0) return UNFINISHED;
  if (length < 4 || length == MAX_FRAME) return DAMAGED;
  const uint8_t sealAt = length - 2;
  const uint16_t seal = uint16_t(bytes_[sealAt]) << 8 | bytes_[sealAt + 1];
  payloadLength_ = sealAt - 1;
  return seal == sealOf({bytes_, sealAt}) && unstuff(sealAt) ? WHOLE : DAMAGED;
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
  bytes_[0] = 0;
  uint8_t nextZero = end;
  for (uint8_t at = end; at-- > 0;) {
    if (bytes_[at] != 0) continue;
    bytes_[at] = nextZero - at;
    nextZero = at;
  }

  const uint16_t seal = sealOf({bytes_, end});
  bytes_[end++] = seal >> 8;
  bytes_[end++] = seal & 0xFF;
  bytes_[end++] = 0;
  length_ = end;
  sent_ = 0;
}

void Outbox::pump() {
  if (!isFree()) sent_ += hardware::send(bytes_ + sent_, length_ - sent_);
}
