// Fields, packed bit to bit, low bit first.
#pragma once

#include <stdint.h>

constexpr uint8_t bytesFor(uint16_t bits) { return (bits + 7) / 8; }

// The caller checks beforehand that the bytes hold all that it will take.
class BitReader {
 public:
  explicit BitReader(const uint8_t* bytes) : next_(bytes) {}

  template <class Record, class... Width>
  Record take(Width... width) {
    Record record;
    record.read(*this, width...);
    return record;
  }

  void get(uint8_t& field, uint8_t width) { field = bits<uint8_t>(width); }
  void get(uint16_t& field, uint8_t width) { field = bits<uint16_t>(width); }
  void get(uint32_t& field, uint8_t width) { field = bits<uint32_t>(width); }
  void get(int16_t& field, uint8_t width) { field = signedBits<uint16_t>(width); }
  void get(int32_t& field, uint8_t width) { field = signedBits<uint32_t>(width); }
  void get(uint8_t* bytes, uint16_t width) {
    for (; width; width -= 8) get(*bytes++, 8);
  }

 private:
  template <class Unsigned>
  Unsigned bits(uint8_t width) {
    Unsigned value = 0;
    uint8_t mask = mask_;  // in a register: this loop stands between a frame and its lamps
    for (Unsigned bit = 1; width--; bit <<= 1) {
      if (*next_ & mask) value |= bit;
      if (!(mask <<= 1)) {
        mask = 1;
        ++next_;
      }
    }
    mask_ = mask;
    return value;
  }

  template <class Unsigned>
  Unsigned signedBits(uint8_t width) {
    const Unsigned sign = Unsigned(1) << (width - 1);
    return (bits<Unsigned>(width) ^ sign) - sign;
  }

  const uint8_t* next_;
  uint8_t mask_ = 1;
};

// The caller provides room for all that it will put.
class BitWriter {
 public:
  explicit BitWriter(uint8_t* bytes) : next_(bytes) {}

  void put(uint32_t value, uint8_t width) {
    uint8_t mask = mask_, byte = mask == 1 ? 0 : *next_;
    for (; width--; value >>= 1) {
      if (uint8_t(value) & 1) byte |= mask;
      if (!(mask <<= 1)) {
        *next_++ = byte;
        byte = 0;
        mask = 1;
      }
    }
    if (mask != 1) *next_ = byte;
    mask_ = mask;
  }

  void put(const uint8_t* bytes, uint16_t width) {
    for (; width; width -= 8) put(*bytes++, 8);
  }

  uint8_t* end() const { return next_ + (mask_ != 1); }

 private:
  uint8_t* next_;
  uint8_t mask_ = 1;
};
