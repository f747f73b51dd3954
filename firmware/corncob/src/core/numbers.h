// Arithmetic that the AVR's C++ lacks.
#pragma once

#include <stdint.h>

template <class Number>
constexpr Number lesser(Number one, Number other) {
  return one < other ? one : other;
}

template <class Number>
constexpr Number within(Number value, Number low, Number high) {
  return value < low ? low : value > high ? high : value;
}

// Rounded down. By long division's method, since an AVR multiplies slowly.
inline uint16_t squareRoot(uint32_t square) {
  uint32_t root = 0;
  for (uint32_t bit = uint32_t(1) << 30; bit; bit >>= 2) {
    const uint32_t trial = root | bit;
    root >>= 1;
    if (square >= trial) {
      square -= trial;
      root |= bit;
    }
  }
  return root;
}
