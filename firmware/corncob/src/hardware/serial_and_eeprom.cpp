#include <Arduino.h>
#include <avr/eeprom.h>

#include "hardware.h"

namespace hardware {

void startSerial() { Serial.begin(BAUD); }

bool receive(uint8_t& byte) {
  const int received = Serial.read();
  byte = received;
  return received >= 0;
}

uint8_t send(const uint8_t* bytes, uint8_t length) {
  const uint8_t room = Serial.availableForWrite();
  if (length > room) length = room;
  if (length) Serial.write(bytes, length);  // a Leonardo drops them while its port is closed
  return length;
}

void recall(uint8_t* bytes, uint8_t length) { eeprom_read_block(bytes, 0, length); }

void store(const uint8_t* bytes, uint8_t length) { eeprom_update_block(bytes, 0, length); }

}  // namespace hardware
