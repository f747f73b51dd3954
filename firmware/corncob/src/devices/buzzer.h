// A piezo disc or a small speaker, fed with a square wave. Its pin is low while it is silent.
#pragma once

#include "../core/device.h"
#include "../core/ticker.h"

class Buzzer final : public Device, Ticker {
 public:
  using Request = AddBuzzer;

  explicit Buzzer(const Request& request)
      : pin_(hardware::Pin::output(request.pin)), halfPeriodTicks_(request.halfPeriodTicks) {
    startTicking();
  }

  void obey(BitReader& gauges, Millis) override { isOn_ = gauges.take<OnOff>().isOn; }
  void report(BitWriter& report) const override { OnOff{isOn_}.write(report); }
  void rest() override { isOn_ = false; }

 private:
  void fastTick() override {
    if (--ticksLeft_) return;
    ticksLeft_ = halfPeriodTicks_;
    isOn_ ? pin_.toggle() : pin_.write(false);
  }

  const hardware::Pin pin_;
  const uint8_t halfPeriodTicks_;
  uint8_t ticksLeft_ = 1;
  volatile bool isOn_ = false;
};
