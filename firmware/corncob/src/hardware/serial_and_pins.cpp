#include <Arduino.h>

#include "hardware.h"

namespace hardware {

void begin() { Serial.begin(BAUD); }

bool receive(uint8_t& byte) {
  const int received = Serial.read();
  byte = received;
  return received >= 0;
}

void sendOrDrop(const uint8_t* bytes, uint8_t length) {
  if (Serial.availableForWrite() >= length) Serial.write(bytes, length);
}

void drive(uint8_t pin, bool isHigh) {
  digitalWrite(pin, isHigh);
  pinMode(pin, OUTPUT);
}

void release(uint8_t pin) { pinMode(pin, INPUT); }

}  // namespace hardware
