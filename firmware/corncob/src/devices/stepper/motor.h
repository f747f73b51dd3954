// A stepper's pins. It is given one speed for each stride, and the fast tick makes the steps.
// It goes exactly as far as those speeds add up to, and stops if no more come.
#pragma once

#include "../../core/ticker.h"
#include "../../hardware/hardware.h"

class Motor final : public Ticker {
 public:
  explicit Motor(const AddStepper& request);

  bool needsSpeed() const { return !hasNext_; }
  void give(int16_t speed);
  // What it has been given and has not yet done, as a time and as a distance.
  uint8_t backlogTicks() const;
  int32_t backlog() const;

 private:
  void fastTick() override;
  __attribute__((noinline)) void startStride();
  __attribute__((noinline)) void stepCoilsAndCount();
  void energise(uint8_t levels) const;
  uint8_t coilLevels() const;

  const hardware::Pin a_, b_, c_, d_;
  const Drive drive_;
  const bool isReversed_;
  bool isStepHigh_ = false;
  uint8_t phase_ = 0;
  uint8_t idleStrides_ = 0;

  uint8_t ticksLeft_ = 1;
  bool isRising_ = true;
  // Both in the direction of travel. The lead is the plan's over the shaft; a step is TOP_SPEED.
  int16_t speed_ = 0, lead_ = 0;
  int16_t next_ = 0;
  volatile bool hasNext_ = false;
};
