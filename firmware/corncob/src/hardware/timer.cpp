#include "timer.h"

#include "../core/ticker.h"

namespace {

constexpr uint16_t PERIOD_TICKS = 1000000L * SERVO_TICKS_PER_US / FAST_TICK_HZ;
constexpr uint8_t LEAST_NOTICE_TICKS = 8;

}  // namespace

// Other interrupts may break into this one, so that it delays no servo's edge and no byte.
ISR(TIMER(TIMER, _COMPB_vect)) {
  static bool isTicking = false;
  // A count that has passed would not return for 33 ms.
  const uint16_t due = TIMER(OCR, B) + PERIOD_TICKS, soonest = TIMER(TCNT, ) + LEAST_NOTICE_TICKS;
  TIMER(OCR, B) = int16_t(due - soonest) > 0 ? due : soonest;
  if (isTicking) return;
  isTicking = true;
  sei();
  Ticker::tickAll();
  cli();
  isTicking = false;
}

namespace hardware {

void startFastTicks() { startCompare(TIMER(OCR, B), _BV(TIMER(OCIE, B))); }

void stopTimer() {
  const Uninterrupted guard;
  TIMER(TIMSK, ) = 0;
  TIMER(TCCR, A) = _BV(TIMER(WGM, 0));  // as Arduino leaves it, for PWM
  TIMER(TCCR, B) = _BV(TIMER(CS, 1)) | _BV(TIMER(CS, 0));
  TIMER(TCNT, ) = 0;
}

}  // namespace hardware
