// All that the rest of the firmware asks of the chip.
#pragma once

#include "../generated/chips.h"
#include "../generated/protocol.h"

namespace hardware {

#if defined(__AVR_ATmega328P__)
using Chip = Atmega328P;
#elif defined(__AVR_ATmega2560__)
using Chip = Atmega2560;
#elif defined(__AVR_ATmega32U4__)
using Chip = Atmega32U4;
#else
#error "This sketch is for the Uno, Nano, Mega 2560 and Leonardo. Choose one under Tools > Board."
#endif

// No interrupt runs while one of these exists.
class Uninterrupted {
 public:
  Uninterrupted();
  ~Uninterrupted();

 private:
  uint8_t status_;
};

// The board restarts unless the watchdog is fed four times a second.
void startWatchdog();
void feedWatchdog();

void startSerial();
// False if no byte is waiting.
bool receive(uint8_t& byte);
// Gives how many bytes there was room for.
uint8_t send(const uint8_t* bytes, uint8_t length);

void recall(uint8_t* bytes, uint8_t length);
void store(const uint8_t* bytes, uint8_t length);

// Quick, and safe whatever interrupts do to the other pins of its port. NO_PIN does nothing.
class Pin {
 public:
  static Pin output(uint8_t number, bool isHigh = false);
  static Pin pulledUp(uint8_t number);

  bool isHigh() const;
  void write(bool isHigh) const;
  void toggle() const;

 private:
  Pin(uintptr_t port, uint8_t mask) : port_(port), mask_(mask) {}

  uintptr_t port_;
  uint8_t mask_;
};

void release(uint8_t pin);
void setDuty(uint8_t pin, uint8_t level);
uint16_t readAnalog(uint8_t pin);

// One timer serves both the fast ticks and the servos, and otherwise gives PWM.
void startFastTicks();
void stopTimer();

uint8_t openServoChannel(uint8_t pin);
// A width of 0 stops the pulses.
void setServoPulse(uint8_t channel, uint16_t ticks);
void closeServoChannel(uint8_t channel);

}  // namespace hardware
