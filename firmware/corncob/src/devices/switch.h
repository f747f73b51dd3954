// A switch or a button, between its pin and ground.
#pragma once

#include "../core/device.h"

class Switch final : public Device {
 public:
  using Request = AddSwitch;

  explicit Switch(const Request& request)
      : pin_(hardware::Pin::pulledUp(request.pin)), flips_(!pin_.isHigh()) {}

  void report(BitWriter& report) const override { Flips{flips_}.write(report); }

  void tick(Millis) override {
    const bool wasClosed = flips_ & 1;
    changedMs_ = pin_.isHigh() == wasClosed ? changedMs_ + 1 : 0;
    if (changedMs_ < DEBOUNCE_MS) return;
    ++flips_;
    changedMs_ = 0;
  }

 private:
  const hardware::Pin pin_;
  uint8_t flips_;
  uint8_t changedMs_ = 0;
};
