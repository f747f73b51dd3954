// Lamps on a chain of 74HC595s. Lamp 0 is Q0 of the chip next to the board.
#pragma once

#include <string.h>

#include "../core/device.h"
#include "../core/numbers.h"
#include "shifter.h"

class LampChain final : public Device {
 public:
  using Request = AddLampChain;

  explicit LampChain(const Request& request)
      : shifter_(request), slot_(request.slot), length_(request.length) {
    rest();
  }

  void obey(BitReader& gauges, Millis) override {
    bool hasChanged = false;
    for (uint8_t chip = 0; 8 * chip < length_; ++chip) {
      const uint8_t before = chips_[chip];
      gauges.get(chips_[chip], lampsOn(chip));
      hasChanged |= chips_[chip] != before;
    }
    if (hasChanged) write();
  }

  void report(BitWriter& report) const override {
    for (uint8_t chip = 0; 8 * chip < length_; ++chip) report.put(chips_[chip], lampsOn(chip));
  }

  void tick(Millis now) override {
    if (isTurnOf(slot_, now, CHAIN_REFRESH_MS)) write();
  }

  void rest() override {
    memset(chips_, 0, sizeof chips_);
    write();
  }

  void stop() override { rest(); }

 private:
  uint8_t lampsOn(uint8_t chip) const { return lesser(length_ - 8 * chip, 8); }

  // Always the longest chain, so that chips beyond the last lamp stay dark.
  void write() const {
    for (uint8_t chip = sizeof chips_; chip--;) shifter_.send(chips_[chip]);
    shifter_.latch();
  }

  const Shifter shifter_;
  const uint8_t slot_, length_;
  uint8_t chips_[MAX_CHAIN_LAMPS / 8];
};
