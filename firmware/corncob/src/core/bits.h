// Fields of up to 16 bits, packed bit to bit, low bit first.
#pragma once

#include <stdint.h>

constexpr uint8_t bytesFor(uint16_t bits) { return (bits + 7) / 8; }

// The caller checks beforehand that the bytes hold all that it will take.
class BitReader {
 public:
  explicit BitReader(const uint8_t* bytes) : next_(bytes) {}

  uint16_t take(uint8_t width) {
    uint16_t value = 0;
    for (uint16_t bit = 1; width--; bit <<= 1) {
      if (*next_ & mask_) value |= bit;
      if (!(mask_ <<= 1)) {
        mask_ = 1;
        ++next_;
      }
    }
    return value;
  }

  int16_t takeSigned(uint8_t width) {
    const uint16_t sign = 1u << (width - 1);
    return int16_t((take(width) ^ sign) - sign);
  }

  template <class Record>
  Record take() {
    Record record;
    record.read(*this);
    return record;
  }

 private:
  const uint8_t* next_;
  uint8_t mask_ = 1;
};

// The caller provides room for all that it will put.
class BitWriter {
 public:
  explicit BitWriter(uint8_t* bytes) : bytes_(bytes) {}

  void put(uint16_t value, uint8_t width) {
    for (; width--; value >>= 1) {
      if (mask_ == 1) bytes_[length_++] = 0;
      if (value & 1) bytes_[length_ - 1] |= mask_;
      if (!(mask_ <<= 1)) mask_ = 1;
    }
  }

  uint8_t length() const { return length_; }

 private:
  uint8_t* bytes_;
  uint8_t length_ = 0;
  uint8_t mask_ = 1;
};
