// Finding home: a gentle run down into the stop, or to a sensor that is always met from above.
#pragma once

#include "../../hardware/hardware.h"
#include "ramp.h"

class HomingRun {
 public:
  explicit HomingRun(const AddStepper& request)
      : sensor_(hardware::Pin::pulledUp(request.sensorPin)),
        hasSensor_(request.sensorPin != NO_PIN),
        speed_(lesser(request.homingSpeed, request.topSpeed)),
        clearance_(request.clearance),
        search_(request.search) {}

  Homing outcome() const { return outcome_; }

  void start() {
    outcome_ = Homing::UNDER_WAY;
    isRising_ = hasSensor_;
    hasSeenSensor_ = false;
    gone_ = 0;
  }

  // Called in each millisecond, so that the very step at which the sensor fires is known.
  bool hasJustMetSensor() {
    if (outcome_ != Homing::UNDER_WAY || isRising_ || !isAtSensor()) return false;
    outcome_ = Homing::DONE;
    return true;
  }

  // The speed that it wants for the next stride.
  int16_t stride(const Ramp& ramp, bool isStill) {
    gone_ += isRising_ ? ramp.speed() : -ramp.speed();
    hasSeenSensor_ |= isAtSensor();
    const bool isClear = isRising_ && !isAtSensor() && (hasSeenSensor_ || gone_ >= clearance_);
    if (!isClear) {
      const int16_t speed = ramp.stoppable(speed_, search_ - gone_);
      if (speed) return isRising_ ? speed : -speed;
    }
    if (isStill) finishLeg();
    return 0;
  }

 private:
  bool isAtSensor() const { return hasSensor_ && !sensor_.isHigh(); }

  void finishLeg() {
    if (!isRising_) outcome_ = hasSensor_ ? Homing::SENSOR_SILENT : Homing::DONE;
    if (isRising_ && isAtSensor()) outcome_ = Homing::SENSOR_STUCK;
    isRising_ = false;
    gone_ = 0;
  }

  const hardware::Pin sensor_;
  const bool hasSensor_;
  const uint16_t speed_;
  const int32_t clearance_, search_;
  Homing outcome_ = Homing::UNDER_WAY;
  bool isRising_ = false, hasSeenSensor_ = false;
  int32_t gone_ = 0;
};
