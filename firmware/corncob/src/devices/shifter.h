// The three wires to a chain of chips. What is sent first ends up farthest along it.
#pragma once

#include "../hardware/hardware.h"

// Chains are written again this often, so that a chip recovers from noise or a dip in its power.
constexpr uint8_t CHAIN_REFRESH_MS = 32;

class Shifter {
 public:
  template <class Request>
  explicit Shifter(const Request& request)
      : data_(hardware::Pin::output(request.dataPin)),
        clock_(hardware::Pin::output(request.clockPin)),
        latch_(hardware::Pin::output(request.latchPin)) {}

  // High bit first. The data line is low before and after, so it only ever has to be flipped.
  void send(uint8_t byte) const {
    const hardware::Pin data = data_, clock = clock_;
    for (uint8_t left = 8, flips = byte ^ byte >> 1; left; --left, flips <<= 1) {
      if (flips & 0x80) data.toggle();
      clock.toggle();
      clock.toggle();
    }
    if (byte & 1) data.toggle();
  }

  void latch() const {
    latch_.toggle();
    latch_.toggle();
  }

 private:
  const hardware::Pin data_, clock_, latch_;
};
