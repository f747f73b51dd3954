// A lamp on one pin, lit when the pin is high.
#pragma once

#include "../core/output.h"
#include "../core/protocol.h"
#include "../hardware/hardware.h"

class Lamp final : public Output {
 public:
  using Request = AddLamp;
  using Command = LampState;

  static bool accepts(const Request&) { return true; }

  explicit Lamp(const Request& request) : Output(request.pin) { hardware::drive(pin, false); }

  void obey(BitReader& gauges, Millis) override { light(gauges.take<Command>().isLit); }
  void report(BitWriter& report) const override { LampState{isLit_}.write(report); }
  void rest() override { light(false); }
  void stop() override { light(false); }

 private:
  void light(bool isLit) {
    if (isLit != isLit_) hardware::drive(pin, isLit);
    isLit_ = isLit;
  }

  bool isLit_ = false;
};
