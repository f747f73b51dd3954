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

// Rounded down.
inline uint16_t squareRoot(uint32_t square) {
  uint16_t root = 0;
  for (uint16_t bit = 0x8000; bit; bit >>= 1) {
    const uint16_t trial = root | bit;
    if (uint32_t(trial) * trial <= square) root = trial;
  }
  return root;
}
