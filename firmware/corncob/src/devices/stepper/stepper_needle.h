// A needle on a stepper. It plans one stride ahead of its motor, aiming at where the reading will
// be by then, and is always able to stop short of either end.
#pragma once

#include "../../core/device.h"
#include "homing_run.h"
#include "motor.h"

class StepperNeedle final : public Device {
 public:
  using Request = AddStepper;

  explicit StepperNeedle(const Request& request);

  void obey(BitReader& gauges, Millis now) override;
  void report(BitWriter& report) const override;
  void tick(Millis now) override;
  void rest() override;

 private:
  void arriveHome(int32_t backlog);
  int16_t follow();
  void advance(int16_t speed);
  int32_t shortest(int32_t gap) const;
  int32_t onTheDial(int32_t position) const;

  Motor motor_;
  Ramp ramp_;
  HomingRun homing_;
  const Course course_;
  const uint8_t positionBits_;
  const int16_t topSpeed_;
  const int32_t span_, home_, backlash_;

  // Both as they will be when the motor has done all that it was given.
  int32_t position_ = 0, target_ = 0;
  int32_t slack_ = 0;  // how far the shaft is above the needle, within the backlash
  int16_t rate_ = 0;
  uint8_t stridesToCarry_ = 0;
  bool isPushingUp_ = false;
  bool isHeld_ = true;
  bool isAwake_ = false;  // homing begins with the first command
};
