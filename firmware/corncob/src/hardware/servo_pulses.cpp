// Servo pulses, one after another, from the timer's interrupt.
//
// The interrupt fires early and waits for the exact count, so that no other interrupt can move an
// edge. Both edges of a pulse take the same path through it.

#include "timer.h"

namespace {

constexpr uint16_t PERIOD_TICKS = 20000u * SERVO_TICKS_PER_US;
constexpr uint16_t GAP_TICKS = 100 * SERVO_TICKS_PER_US;
constexpr uint16_t EARLY_TICKS = 30 * SERVO_TICKS_PER_US;  // longer than all other interrupts

struct Channel {
  volatile uint8_t* port;  // null while the channel is free
  uint8_t mask;
  uint16_t ticks;
};

volatile Channel channels[MAX_SERVOS];
volatile uint8_t nowhere;

// The next edge. With a mask of 0 it changes nothing.
volatile uint8_t* volatile edgePort = &nowhere;
volatile uint8_t edgeMask, edgeLevel;
volatile uint8_t current = MAX_SERVOS;  // the channel of that edge
uint16_t widthTicks, periodUsedTicks;

// Choose the next edge, and give the time until it.
uint16_t planEdge() {
  if (edgeLevel) {
    edgeLevel = 0;
    return widthTicks;
  }
  uint8_t next = current == MAX_SERVOS ? 0 : current + 1;
  while (next < MAX_SERVOS && !channels[next].ticks) ++next;
  current = next;
  if (next < MAX_SERVOS) {
    edgePort = channels[next].port;
    edgeLevel = edgeMask = channels[next].mask;
    widthTicks = channels[next].ticks;
    periodUsedTicks += GAP_TICKS + widthTicks;
    return GAP_TICKS;
  }
  // Many long pulses stretch the period, which servos do not mind.
  const uint16_t usedTicks = periodUsedTicks;
  periodUsedTicks = edgeMask = 0;
  return usedTicks < PERIOD_TICKS - GAP_TICKS ? PERIOD_TICKS - usedTicks : GAP_TICKS;
}

}  // namespace

ISR(TIMER(TIMER, _COMPA_vect)) {
  volatile uint8_t* const port = edgePort;
  const uint8_t levels = (*port & ~edgeMask) | edgeLevel;
  const uint16_t due = TIMER(OCR, A) + EARLY_TICKS;
  while (int16_t(TIMER(TCNT, ) - due) < 0) {
  }
  *port = levels;
  // Counted from now if this came late: a count that has passed would not return for 33 ms.
  const uint16_t now = TIMER(TCNT, );
  const uint16_t from = uint16_t(now - due) < GAP_TICKS / 8 ? due : now;
  TIMER(OCR, A) = from + planEdge() - EARLY_TICKS;
}

namespace hardware {

uint8_t openServoChannel(uint8_t pin) {
  uint8_t channel = 0;
  while (channels[channel].port) ++channel;
  Pin::output(pin);
  const Uninterrupted guard;
  channels[channel].port = portOutputRegister(digitalPinToPort(pin));
  channels[channel].mask = digitalPinToBitMask(pin);
  startCompare(TIMER(OCR, A), _BV(TIMER(OCIE, A)));
  return channel;
}

void setServoPulse(uint8_t channel, uint16_t ticks) {
  const Uninterrupted guard;
  channels[channel].ticks = ticks;
}

void closeServoChannel(uint8_t channel) {
  setServoPulse(channel, 0);
  while (current == channel) {  // a pulse that is cut short would drive the servo into its stop
  }
  channels[channel].port = nullptr;
}

}  // namespace hardware
