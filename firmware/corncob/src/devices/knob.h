// A potentiometer between 5 V and ground, with its wiper on an analog pin.
#pragma once

#include "../core/device.h"
#include "../core/numbers.h"

class Knob final : public Device {
 public:
  using Request = AddKnob;

  explicit Knob(const Request& request)
      : slot_(request.slot), pin_(request.pin), level_(hardware::readAnalog(pin_)) {}

  void report(BitWriter& report) const override { Level{uint16_t(level_)}.write(report); }

  // The level is dragged along as if by a loose linkage, which noise cannot move.
  void tick(Millis now) override {
    if (!isTurnOf(slot_, now, SAMPLE_MS)) return;
    const int16_t sample = hardware::readAnalog(pin_);
    level_ = within<int16_t>(level_, sample - KNOB_PLAY, sample + KNOB_PLAY);
  }

 private:
  static constexpr uint8_t SAMPLE_MS = 4;

  const uint8_t slot_, pin_;
  int16_t level_;
};
