// A motor's speed, which changes by no more than its acceleration in each stride.
#pragma once

#include "../../core/numbers.h"
#include "../../generated/protocol.h"

class Ramp {
 public:
  explicit Ramp(uint16_t acceleration)
      : acceleration_(acceleration),
        // Braking is planned a little gentler, which covers rounding and the last, partial stride.
        braking_((acceleration - 2) * 7 / 8),
        far_(MOST_FINE / braking_) {}

  int16_t speed() const { return speed_; }

  // Gives the speed for the next stride.
  int16_t towards(int16_t wanted) {
    return speed_ = within<int16_t>(wanted, speed_ - acceleration_, speed_ + acceleration_);
  }

  // That speed, or less: as much as still lets the motor stop within the room.
  uint16_t stoppable(uint16_t speed, int32_t room) const {
    if (room <= 0) return 0;
    if (room < speed) speed = room;
    // Slowing by b in each stride from a speed s covers s(s + b) / 2b.
    const uint32_t most = uint32_t(lesser(room, far_)) * uint16_t(2 * braking_);
    if (uint32_t(speed) * uint16_t(speed + braking_) <= most) return speed;
    const uint16_t half = (braking_ + 1) / 2;
    return squareRoot(most + uint32_t(half) * half) - half;
  }

  // The speed that closes a gap, as fast as it can without overshooting. The last few steps take
  // some strides, which smooths out the jitter of the frames.
  int16_t closing(int32_t gap) const {
    const int32_t distance = gap < 0 ? -gap : gap;
    const int16_t speed = stoppable(lesser<int32_t>(distance >> 2, INT16_MAX), distance);
    return gap < 0 ? -speed : speed;
  }

 private:
  const int16_t acceleration_, braking_;
  const int32_t far_;  // beyond this, any speed can stop
  int16_t speed_ = 0;
};
