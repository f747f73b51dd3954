// The free-running 16-bit timer. Its compare A times the servos, and its compare B the fast ticks.
#pragma once

#include <Arduino.h>

#include "hardware.h"

static_assert(F_CPU == 8000000L * SERVO_TICKS_PER_US, "This sketch needs a 16 MHz board.");

// On the Mega, timer 5 costs the PWM pins that are least used: 44 to 46.
#if defined(__AVR_ATmega2560__)
#define TIMER(before, after) before##5##after
#else
#define TIMER(before, after) before##1##after
#endif

// Call it with interrupts off: the 16-bit registers share a buffer.
inline void startCompare(volatile uint16_t& compare, uint8_t interruptBit) {
  constexpr uint8_t SOON_TICKS = 200;
  if (TIMER(TIMSK, ) & interruptBit) return;
  TIMER(TCCR, A) = 0;
  TIMER(TCCR, B) = _BV(TIMER(CS, 1));  // the clock divided by 8
  compare = TIMER(TCNT, ) + SOON_TICKS;
  TIMER(TIFR, ) = interruptBit;
  TIMER(TIMSK, ) |= interruptBit;
}
