#include "stepper_needle.h"

namespace {

constexpr uint8_t CARRY_ON_STRIDES = uint32_t(CARRY_ON_MS) * FAST_TICK_HZ / 1000 / STRIDE_TICKS;
constexpr int16_t STEP = FINE_PER_STEP;

}  // namespace

StepperNeedle::StepperNeedle(const Request& request)
    : motor_(request),
      ramp_(request.acceleration),
      homing_(request),
      course_(Course(request.course)),
      positionBits_(request.positionBits),
      topSpeed_(request.topSpeed),
      span_(request.span),
      home_(within<int32_t>(request.home, course_ == Course::WRAPPING ? 0 : -MOST_FINE, span_)),
      backlash_(request.backlash) {}

void StepperNeedle::obey(BitReader& gauges, Millis) {
  auto command = gauges.take<StepperCommand>(positionBits_);
  if (command.isAbsent) command.position = command.rate = 0;
  if (!isAwake_) homing_.start();
  isAwake_ = true;
  isHeld_ = command.isAbsent && course_ != Course::BOUNDED;
  rate_ = command.rate * FINE_PER_RATE;
  target_ = lesser<int32_t>(command.position * FINE_PER_POSITION, span_);
  target_ += int32_t(command.rate) * motor_.backlogTicks() >> 2;
  static_assert(STRIDE_TICKS / FINE_PER_RATE == 1 << 2, "A division would take 40 µs.");
  stridesToCarry_ = CARRY_ON_STRIDES;
}

void StepperNeedle::report(BitWriter& report) const {
  const Homing outcome = homing_.outcome();
  const uint32_t position = outcome == Homing::DONE ? onTheDial(position_ - motor_.backlog()) : 0;
  const uint32_t rounded = (position + FINE_PER_POSITION / 2) / FINE_PER_POSITION;
  StepperState{uint8_t(outcome), rounded}.write(report, positionBits_);
}

void StepperNeedle::rest() {
  isHeld_ = course_ != Course::BOUNDED;
  target_ = rate_ = 0;
  const Homing outcome = homing_.outcome();
  if (outcome == Homing::SENSOR_SILENT || outcome == Homing::SENSOR_STUCK) {
    isAwake_ = false;  // so that it tries again for the next host
  }
}

void StepperNeedle::tick(Millis) {
  if (!isAwake_) return;
  if (homing_.hasJustMetSensor()) arriveHome(motor_.backlog());
  if (!motor_.needsSpeed()) return;

  if (homing_.outcome() == Homing::DONE) return advance(ramp_.towards(follow()));
  if (homing_.outcome() != Homing::UNDER_WAY) return;
  const int32_t backlog = motor_.backlog();
  const bool isStill = ramp_.speed() == 0 && -STEP < backlog && backlog < STEP;
  motor_.give(ramp_.towards(homing_.stride(ramp_, isStill)));
  if (homing_.outcome() == Homing::DONE) arriveHome(backlog);
}

// The needle was last pushed downwards, so the shaft has no slack above it.
void StepperNeedle::arriveHome(int32_t backlog) { position_ = home_ + backlog; }

// The speed that it wants for the next stride.
int16_t StepperNeedle::follow() {
  if (isHeld_) return 0;
  if (stridesToCarry_) {
    --stridesToCarry_;
  } else {
    rate_ = 0;
  }
  int32_t gap = shortest(target_ - position_);
  target_ += rate_;
  if (backlash_) {
    const int32_t lean = gap + 8 * int32_t(rate_);
    if (lean > STEP / 2 || lean < -STEP / 2) isPushingUp_ = lean > 0;
    gap += (isPushingUp_ ? backlash_ : 0) - slack_;
  }
  const int32_t unlimited = int32_t(rate_) + ramp_.closing(gap);
  const int16_t wanted = within<int32_t>(unlimited, -topSpeed_, topSpeed_);
  if (course_ == Course::WRAPPING) return wanted;
  const int32_t shaft = position_ + slack_;
  return wanted > 0 ? ramp_.stoppable(wanted, span_ + backlash_ - shaft)
                    : -ramp_.stoppable(-wanted, shaft);
}

void StepperNeedle::advance(int16_t speed) {
  motor_.give(speed);
  const int32_t slack = within<int32_t>(slack_ + speed, 0, backlash_);
  position_ += speed - (slack - slack_);
  slack_ = slack;
  if (course_ == Course::WRAPPING) position_ = onTheDial(position_);
}

int32_t StepperNeedle::shortest(int32_t gap) const {
  const int32_t half = span_ >> 1;
  return course_ == Course::WRAPPING ? onTheDial(gap + half) - half : gap;
}

int32_t StepperNeedle::onTheDial(int32_t position) const {
  if (course_ != Course::WRAPPING) return within<int32_t>(position, 0, span_);
  while (position < 0) position += span_;
  while (position >= span_) position -= span_;
  return position;
}
