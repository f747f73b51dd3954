#include "servo_needle.h"

#include "../core/numbers.h"

namespace {

// Servos that wake in the same frame start one after another.
uint16_t nextTurnMs(Millis now) {
  static Millis frameAt = 0;
  static uint8_t woken = 0;
  if (now != frameAt) woken = 0;
  frameAt = now;
  return uint16_t(SERVO_STAGGER_MS) * woken++;
}

}  // namespace

ServoNeedle::ServoNeedle(const Request& request)
    : channel_(hardware::openServoChannel(request.pin)),
      restTicks_(request.restTicks),
      spanTicks_(int16_t(request.fullTicks) - int16_t(request.restTicks)) {}

void ServoNeedle::obey(BitReader& gauges, Millis now) {
  command_ = gauges.take<ServoCommand>();
  carriedMs_ = 0;
  if (phase_ == Phase::SETTLING) phase_ = Phase::FOLLOWING;
  if (phase_ == Phase::LIMP) {
    phase_ = Phase::AWAITING_TURN;
    since_ = now;
    turnAfterMs_ = nextTurnMs(now);
  }
}

void ServoNeedle::report(BitWriter& report) const { ServoState{uint16_t(position_)}.write(report); }

void ServoNeedle::rest() {
  command_ = {0, 0};
  phase_ = phase_ == Phase::FOLLOWING ? Phase::SETTLING : Phase::LIMP;
}

void ServoNeedle::stop() { hardware::closeServoChannel(channel_); }

void ServoNeedle::tick(Millis now) {
  const Millis waitedMs = now - since_;
  if (phase_ == Phase::AWAITING_TURN && waitedMs >= turnAfterMs_) phase_ = Phase::FOLLOWING;
  if (phase_ == Phase::FOLLOWING || (phase_ == Phase::SETTLING && position_ != 0)) {
    follow();
    since_ = now;
  } else if (phase_ == Phase::SETTLING && waitedMs >= SERVO_SETTLE_MS) {
    phase_ = Phase::LIMP;
    hardware::setServoPulse(channel_, 0);
  }
}

void ServoNeedle::follow() {
  if (carriedMs_ < CARRY_ON_MS) ++carriedMs_;
  static_assert(SERVO_RATE_PERIOD_MS == 1 << 7, "Only a shift by whole bytes is quick.");
  const int16_t carried = (int32_t(command_.rate) * int16_t(2 * carriedMs_) + 128) >> 8;
  const bool isReversed = spanTicks_ < 0;
  const int16_t target =
      within<int16_t>(command_.position + carried, 0, isReversed ? -spanTicks_ : spanTicks_);
  position_ += within<int16_t>(target - position_, -SERVO_TICKS_PER_MS, SERVO_TICKS_PER_MS);
  hardware::setServoPulse(channel_, isReversed ? restTicks_ - position_ : restTicks_ + position_);
}
