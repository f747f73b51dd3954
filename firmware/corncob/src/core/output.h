// Something on the board's pins that shows an instrument.
#pragma once

#include "bits.h"

// Milliseconds that wrap every 65 s. Only ever subtract one from another.
using Millis = uint16_t;

class Output {
 public:
  explicit Output(uint8_t pin) : pin(pin) {}

  // Take this output's record from a frame of gauges.
  virtual void obey(BitReader& gauges, Millis now) = 0;
  virtual void report(BitWriter& report) const = 0;
  // Called once in each millisecond.
  virtual void tick(Millis) {}
  // The host is lost.
  virtual void rest() = 0;
  // The output is about to be forgotten.
  virtual void stop() = 0;

  const uint8_t pin;
  Output* next = nullptr;

 protected:
  ~Output() = default;
};
