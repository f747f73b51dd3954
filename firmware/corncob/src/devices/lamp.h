// Lamps on one pin each, lit when the pin is high.
#pragma once

#include "../core/device.h"

class Lamp final : public Device {
 public:
  using Request = AddLamp;

  explicit Lamp(const Request& request) : pin_(hardware::Pin::output(request.pin)) {}

  void obey(BitReader& gauges, Millis) override { light(gauges.take<OnOff>().isOn); }
  void report(BitWriter& report) const override { OnOff{isLit_}.write(report); }
  void rest() override { light(false); }

 private:
  void light(bool isLit) { pin_.write(isLit_ = isLit); }

  const hardware::Pin pin_;
  bool isLit_ = false;
};

// It blinks while there is no host.
class LinkLamp final : public Device {
 public:
  using Request = AddLinkLamp;

  explicit LinkLamp(const Request& request) : pin_(hardware::Pin::output(request.pin)) {}

  void obey(BitReader&, Millis) override { isHostLost_ = false; }
  void tick(Millis now) override { pin_.write(isHostLost_ && isBlinkLit(now)); }
  void rest() override { isHostLost_ = true; }

 private:
  const hardware::Pin pin_;
  bool isHostLost_ = false;
};
