// Generated from panels/boards.py by `python -m cockpit.link.header`. Do not edit.
#pragma once

#include <stdint.h>

struct Atmega328P {
  static constexpr uint8_t NUMBER = 1;
  static constexpr uint8_t PIN_COUNT = 22;
  static constexpr uint16_t MEMORY_BYTES = 570;
  static constexpr bool canDrive(uint8_t pin) {
    return uint8_t(pin - 2) < 18;
  }
  static constexpr bool canServo(uint8_t pin) {
    return uint8_t(pin - 2) < 11 || uint8_t(pin - 14) < 6;
  }
  static constexpr bool canPwm(uint8_t pin) {
    return pin == 3 || uint8_t(pin - 5) < 2 || uint8_t(pin - 9) < 3;
  }
  static constexpr bool canSense(uint8_t pin) {
    return uint8_t(pin - 2) < 11 || uint8_t(pin - 14) < 6;
  }
  static constexpr bool canAnalog(uint8_t pin) {
    return uint8_t(pin - 14) < 8;
  }
  static constexpr bool isOnTimer(uint8_t pin) {
    return uint8_t(pin - 9) < 2;
  }
};

struct Atmega2560 {
  static constexpr uint8_t NUMBER = 2;
  static constexpr uint8_t PIN_COUNT = 70;
  static constexpr uint16_t MEMORY_BYTES = 3000;
  static constexpr bool canDrive(uint8_t pin) {
    return uint8_t(pin - 2) < 68;
  }
  static constexpr bool canServo(uint8_t pin) {
    return uint8_t(pin - 2) < 11 || uint8_t(pin - 14) < 56;
  }
  static constexpr bool canPwm(uint8_t pin) {
    return uint8_t(pin - 2) < 11 || uint8_t(pin - 44) < 3;
  }
  static constexpr bool canSense(uint8_t pin) {
    return uint8_t(pin - 2) < 11 || uint8_t(pin - 14) < 56;
  }
  static constexpr bool canAnalog(uint8_t pin) {
    return uint8_t(pin - 54) < 16;
  }
  static constexpr bool isOnTimer(uint8_t pin) {
    return uint8_t(pin - 44) < 3;
  }
};

struct Atmega32U4 {
  static constexpr uint8_t NUMBER = 3;
  static constexpr uint8_t PIN_COUNT = 24;
  static constexpr uint16_t MEMORY_BYTES = 700;
  static constexpr bool canDrive(uint8_t pin) {
    return uint8_t(pin - 0) < 17 || uint8_t(pin - 18) < 6;
  }
  static constexpr bool canServo(uint8_t pin) {
    return uint8_t(pin - 0) < 13 || uint8_t(pin - 14) < 3 || uint8_t(pin - 18) < 6;
  }
  static constexpr bool canPwm(uint8_t pin) {
    return pin == 3 || uint8_t(pin - 5) < 2 || uint8_t(pin - 9) < 3;
  }
  static constexpr bool canSense(uint8_t pin) {
    return uint8_t(pin - 0) < 13 || uint8_t(pin - 14) < 3 || uint8_t(pin - 18) < 6;
  }
  static constexpr bool canAnalog(uint8_t pin) {
    return pin == 4 || pin == 6 || uint8_t(pin - 8) < 3 || pin == 12 || uint8_t(pin - 18) < 6;
  }
  static constexpr bool isOnTimer(uint8_t pin) {
    return uint8_t(pin - 9) < 2;
  }
};
