// A moving-coil meter, fed with PWM through a resistor.
#pragma once

#include "../core/device.h"
#include "../core/numbers.h"

class Meter final : public Device {
 public:
  using Request = AddMeter;

  explicit Meter(const Request& request)
      : pin_(request.pin), restDuty_(request.restDuty), fullDuty_(request.fullDuty) {
    rest();
  }

  void obey(BitReader& gauges, Millis) override {
    const uint8_t asked = gauges.take<Duty>().level;
    const uint8_t level = restDuty_ < fullDuty_ ? within(asked, restDuty_, fullDuty_)
                                                : within(asked, fullDuty_, restDuty_);
    if (level != level_) set(level);
  }
  void report(BitWriter& report) const override { Duty{level_}.write(report); }
  void rest() override { set(restDuty_); }

 private:
  void set(uint8_t level) { hardware::setDuty(pin_, level_ = level); }

  const uint8_t pin_, restDuty_, fullDuty_;
  uint8_t level_;
};
