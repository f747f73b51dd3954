#include <Arduino.h>

#include "hardware.h"

namespace {

constexpr uint8_t PULL_UP_SETTLES_US = 200;  // through a long wire
uint8_t nowhere[3];

// A port has three registers in a row: levels, directions and outputs.
// Writing a bit to the first flips that output, in one instruction.
volatile uint8_t& levels(uintptr_t port) { return *reinterpret_cast<volatile uint8_t*>(port); }
uint8_t outputs(uintptr_t port) { return levels(port + 2); }

uintptr_t portOf(uint8_t pin) { return uintptr_t(portInputRegister(digitalPinToPort(pin))); }

// Every meter gets 976 Hz. Arduino gives most pins half of that.
void useFastPwm(uint8_t timer) {
  if (timer >= TIMER1A && timer <= TIMER1C) TCCR1B |= _BV(WGM12);
#if defined(TCCR2A)
  if (timer >= TIMER2A && timer <= TIMER2B) TCCR2A |= _BV(WGM21);
#endif
#if defined(TCCR3B)
  if (timer >= TIMER3A && timer <= TIMER3C) TCCR3B |= _BV(WGM32);
#endif
#if defined(TCCR5B)
  if (timer >= TIMER4A && timer <= TIMER4C) TCCR4B |= _BV(WGM42);
  if (timer >= TIMER5A && timer <= TIMER5C) TCCR5B |= _BV(WGM52);
#endif
}

}  // namespace

namespace hardware {

Uninterrupted::Uninterrupted() : status_(SREG) { cli(); }

Uninterrupted::~Uninterrupted() {
  asm volatile("" ::: "memory");
  SREG = status_;
}

Pin Pin::output(uint8_t number, bool isHigh) {
  if (number == NO_PIN) return {uintptr_t(nowhere), 0};
  digitalWrite(number, isHigh);
  pinMode(number, OUTPUT);
  return {portOf(number), digitalPinToBitMask(number)};
}

Pin Pin::pulledUp(uint8_t number) {
  if (number == NO_PIN) return {uintptr_t(nowhere), 0};
  pinMode(number, INPUT_PULLUP);
  delayMicroseconds(PULL_UP_SETTLES_US);
  return {portOf(number), digitalPinToBitMask(number)};
}

bool Pin::isHigh() const { return levels(port_) & mask_; }

void Pin::write(bool isHigh) const {
  const uint8_t now = outputs(port_);
  levels(port_) = (isHigh ? ~now : now) & mask_;
}

void Pin::toggle() const { levels(port_) = mask_; }

void release(uint8_t pin) {
  digitalWrite(pin, LOW);  // which also ends any PWM
  pinMode(pin, INPUT);
}

void setDuty(uint8_t pin, uint8_t level) {
  useFastPwm(digitalPinToTimer(pin));
  analogWrite(pin, level);
}

uint16_t readAnalog(uint8_t pin) {
#if defined(__AVR_ATmega32U4__)
  // Six of its digital pins are analog too, under a second number.
  for (uint8_t second = A6; second <= A11; ++second) {
    const bool isSame =
        portOf(second) == portOf(pin) && digitalPinToBitMask(second) == digitalPinToBitMask(pin);
    if (isSame) pin = second;
  }
#endif
  ADCSRA &= ~_BV(ADPS0);  // 52 µs, in place of 104
  return analogRead(pin);
}

}  // namespace hardware
