// Something on the board's pins: an output that shows an instrument, or an input.
#pragma once

#include "../generated/protocol.h"
#include "../hardware/hardware.h"

// Milliseconds that wrap every 65 s. Only ever subtract one from another.
using Millis = uint16_t;

// A kind of device also names its `Request`, and is constructed from one.
class Device {
 public:
  // Take this device's records from a frame of gauges.
  virtual void obey(BitReader&, Millis) {}
  virtual void report(BitWriter&) const {}
  // Called once in each millisecond.
  virtual void tick(Millis) {}
  // The host is lost.
  virtual void rest() {}
  // The device is about to be forgotten, and its pins to be released.
  virtual void stop() {}

  Device* next = nullptr;

 protected:
  ~Device() = default;
};

// For slow work. Each slot has its own millisecond, so that no tick is long.
inline bool isTurnOf(uint8_t slot, Millis now, uint8_t periodMs) {
  return uint8_t(now - slot) % periodMs == 0;
}

inline bool isBlinkLit(Millis now) { return now & BLINK_MS; }
