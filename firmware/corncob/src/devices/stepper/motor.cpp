#include "motor.h"

namespace {

// Over half a step, so that a position between two steps does not make the needle shiver.
constexpr int16_t STEP_AT_LEAD = TOP_SPEED / 16 * 11;
constexpr uint8_t COOL_AFTER_STRIDES = 125;

// The levels of pins a, b, c and d, from the left, as the shaft turns clockwise.
constexpr uint8_t SIX_STATES[] = {0b1001, 0b1000, 0b0010, 0b0110, 0b0100, 0b0001};
constexpr uint8_t HALF_STEPS[] = {0b1000, 0b1100, 0b0100, 0b0110, 0b0010, 0b0011, 0b0001, 0b1001};

}  // namespace

Motor::Motor(const AddStepper& request)
    : a_(hardware::Pin::output(request.pinA)),
      b_(hardware::Pin::output(request.pinB)),
      c_(hardware::Pin::output(request.pinC)),
      d_(hardware::Pin::output(request.pinD)),
      drive_(Drive(request.drive)),
      isReversed_(request.isReversed) {
  drive_ == Drive::STEP_DIRECTION ? b_.write(!isReversed_) : energise(coilLevels());
  startTicking();
}

void Motor::give(int16_t speed) {
  // A geared motor holds its place by friction, and its windings run hot.
  if (drive_ == Drive::HALF_STEPS) {
    const bool isCooling = idleStrides_ == COOL_AFTER_STRIDES;
    if (isCooling) energise(speed ? coilLevels() : 0);
    idleStrides_ = speed ? 0 : idleStrides_ + !isCooling;
  }
  const hardware::Uninterrupted guard;
  next_ = speed;
  hasNext_ = true;
}

uint8_t Motor::backlogTicks() const {
  const hardware::Uninterrupted guard;
  return ticksLeft_ + (hasNext_ ? STRIDE_TICKS : 0);
}

int32_t Motor::backlog() const {
  int16_t speed, next, lead;
  uint8_t ticks;
  bool isRising;
  {
    const hardware::Uninterrupted guard;
    speed = speed_, next = next_, lead = lead_, ticks = ticksLeft_, isRising = isRising_;
  }
  static_assert(STRIDE_TICKS == 1 << 5, "A division would take 40 µs.");
  const int32_t ahead = (int32_t(speed) * ticks + lead) >> 5;
  return (isRising ? ahead : -ahead) + next;
}

// With eight motors, every five cycles here are 2% of the processor.
void Motor::fastTick() {
  if (isStepHigh_) {
    a_.toggle();
    isStepHigh_ = false;
  }
  lead_ += speed_;
  if (lead_ >= STEP_AT_LEAD) {
    lead_ -= TOP_SPEED;
    if (drive_ != Drive::STEP_DIRECTION) return stepCoilsAndCount();
    a_.toggle();
    isStepHigh_ = true;
  }
  if (--ticksLeft_ == 0) startStride();
}

void Motor::startStride() {
  if (next_ && (next_ > 0) != isRising_) {
    isRising_ = !isRising_;
    lead_ = -lead_;
    if (drive_ == Drive::STEP_DIRECTION) b_.toggle();
  }
  ticksLeft_ = STRIDE_TICKS;
  speed_ = isRising_ ? next_ : -next_;
  next_ = 0;
  hasNext_ = false;
}

void Motor::stepCoilsAndCount() {
  const uint8_t last = (drive_ == Drive::SIX_STATES ? sizeof SIX_STATES : sizeof HALF_STEPS) - 1;
  const bool isClockwise = isRising_ != isReversed_;
  phase_ = isClockwise ? (phase_ == last ? 0 : phase_ + 1) : (phase_ ? phase_ - 1 : last);
  energise(coilLevels());
  if (--ticksLeft_ == 0) startStride();
}

uint8_t Motor::coilLevels() const {
  return (drive_ == Drive::SIX_STATES ? SIX_STATES : HALF_STEPS)[phase_];
}

void Motor::energise(uint8_t levels) const {
  a_.write(levels & 0b1000);
  b_.write(levels & 0b0100);
  c_.write(levels & 0b0010);
  d_.write(levels & 0b0001);
}
