// All that the rest of the firmware asks of the chip.
#pragma once

#include "../core/protocol.h"

namespace hardware {

#if defined(__AVR_ATmega328P__)
constexpr uint8_t CHIP = CHIP_ATMEGA328P, FIRST_PIN = 2, PIN_COUNT = 20;
#elif defined(__AVR_ATmega2560__)
constexpr uint8_t CHIP = CHIP_ATMEGA2560, FIRST_PIN = 2, PIN_COUNT = 70;
#elif defined(__AVR_ATmega32U4__)
constexpr uint8_t CHIP = CHIP_ATMEGA32U4, FIRST_PIN = 0, PIN_COUNT = 24;
#else
#error "This sketch is for the Uno, Nano, Mega 2560 and Leonardo. Choose one under Tools > Board."
#endif

// Enough for a servo on every channel and a lamp on every other pin.
constexpr uint16_t OUTPUT_MEMORY_BYTES = 24 * MAX_SERVOS + 6 * PIN_COUNT;

void begin();

// False if no byte is waiting.
bool receive(uint8_t& byte);
// A frame that does not fit the buffer is dropped: a host that stops reading must not stop us.
void sendOrDrop(const uint8_t* bytes, uint8_t length);

constexpr bool isUsable(uint8_t pin) { return uint8_t(pin - FIRST_PIN) < PIN_COUNT - FIRST_PIN; }
void drive(uint8_t pin, bool isHigh);
void release(uint8_t pin);

bool hasFreeServoChannel();
uint8_t openServoChannel(uint8_t pin);
// A width of 0 stops the pulses.
void setServoPulse(uint8_t channel, uint16_t ticks);
void closeServoChannel(uint8_t channel);

}  // namespace hardware
