// The pins and the room that the devices have taken. Each request's `claim` says what it needs.
// Claim on a copy, and keep the copy only if all goes well.
#pragma once

#include "../hardware/hardware.h"

class Claims {
  using Chip = hardware::Chip;

 public:
  bool has(uint8_t pin) const { return pins_[pin / 8] & 1 << pin % 8; }
  uint16_t memoryBytes() const { return memoryBytes_; }
  uint16_t commandBits() const { return commandBits_; }

  bool pinForDrive(uint8_t pin) { return Chip::canDrive(pin) && take(pin); }
  bool pinForServo(uint8_t pin) { return Chip::canServo(pin) && take(pin); }
  bool pinForSense(uint8_t pin) { return Chip::canSense(pin) && take(pin); }
  bool pinForAnalog(uint8_t pin) { return Chip::canAnalog(pin) && take(pin); }
  bool pinForPwm(uint8_t pin) {
    hasPwmOnTimer_ |= Chip::isOnTimer(pin);
    return Chip::canPwm(pin) && take(pin);
  }

  bool bits(uint16_t command, uint16_t state) {
    commandBits_ += command;
    stateBits_ += state;
    return commandBits_ <= MAX_RECORD_BITS && stateBits_ <= MAX_RECORD_BITS;
  }

  bool room(uint8_t memoryBytes, uint8_t loadPct, uint8_t servos, bool needsTimer) {
    memoryBytes_ += memoryBytes;
    loadPct_ += loadPct;
    servos_ += servos;
    isTimerNeeded_ |= needsTimer;
    return memoryBytes_ <= Chip::MEMORY_BYTES && loadPct_ <= MAX_LOAD_PCT &&
           servos_ <= MAX_SERVOS && !(hasPwmOnTimer_ && isTimerNeeded_);
  }

 private:
  bool take(uint8_t pin) {
    const bool isFree = !has(pin);
    pins_[pin / 8] |= 1 << pin % 8;
    return isFree;
  }

  uint8_t pins_[bytesFor(Chip::PIN_COUNT)] = {};
  uint16_t memoryBytes_ = 0, commandBits_ = 0, stateBits_ = 0;
  uint8_t loadPct_ = 0, servos_ = 0;
  bool hasPwmOnTimer_ = false, isTimerNeeded_ = false;
};
