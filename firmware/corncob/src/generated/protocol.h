// Generated from cockpit/link/protocol.py by `python -m cockpit.link.header`. Do not edit.
#pragma once

#include "../core/bits.h"

constexpr uint16_t PROTOCOL_HASH = 32848;
constexpr int32_t BAUD = 115200;
constexpr uint16_t CRC_START = 65535;
constexpr uint8_t MAX_FRAME = 112;
constexpr uint8_t REPORT_PERIOD_MS = 6;
constexpr uint16_t SILENCE_MS = 500;
constexpr uint8_t MAX_SERVOS = 12;
constexpr uint8_t MAX_LOAD_PCT = 66;
constexpr uint16_t MAX_RECORD_BITS = 832;
constexpr uint8_t MAX_NAME_BYTES = 32;
constexpr uint8_t MAX_CHAIN_LAMPS = 64;
constexpr uint8_t MAX_CHAIN_DISPLAYS = 4;
constexpr uint8_t MAX_DIGITS = 8;
constexpr uint8_t LED_PIN = 13;
constexpr uint8_t NO_PIN = 255;
constexpr uint8_t CARRY_ON_MS = 30;
constexpr uint16_t BLINK_MS = 256;
constexpr uint8_t SERVO_TICKS_PER_US = 2;
constexpr uint8_t SERVO_RATE_PERIOD_MS = 128;
constexpr uint8_t SERVO_TICKS_PER_MS = 10;
constexpr uint8_t SERVO_STAGGER_MS = 60;
constexpr uint16_t SERVO_SETTLE_MS = 500;
constexpr uint16_t FAST_TICK_HZ = 8000;
constexpr uint8_t STRIDE_TICKS = 32;
constexpr uint16_t FINE_PER_STEP = 512;
constexpr uint8_t FINE_PER_POSITION = 128;
constexpr uint8_t FINE_PER_RATE = 8;
constexpr uint16_t TOP_SPEED = 16384;
constexpr int32_t MOST_FINE = 536870912;
constexpr uint8_t DEBOUNCE_MS = 8;
constexpr uint8_t KNOB_PLAY = 4;
constexpr uint8_t DASH = 10;
constexpr uint8_t BLANK = 15;
constexpr uint8_t POINT = 16;

enum class Drive : uint8_t { STEP_DIRECTION, SIX_STATES, HALF_STEPS };
enum class Course : uint8_t { BOUNDED, WRAPPING, MULTI_TURN };
enum class Homing : uint8_t { UNDER_WAY, DONE, SENSOR_SILENT, SENSOR_STUCK };

// Where a servo should be and how fast it moves, in ticks of pulse away from rest.
struct ServoCommand {
  static constexpr uint16_t BITS = 24;
  uint16_t position;
  int16_t rate;
  void read(BitReader& in) {
    in.get(position, 12);
    in.get(rate, 12);
  }
  void write(BitWriter& out) const {
    out.put(position, 12);
    out.put(rate, 12);
  }
};

// The pulse that a servo is getting, in ticks away from rest.
struct ServoState {
  static constexpr uint16_t BITS = 12;
  uint16_t position;
  void read(BitReader& in) {
    in.get(position, 12);
  }
  void write(BitWriter& out) const {
    out.put(position, 12);
  }
};

// Where a stepper should be, and how fast it moves.
struct StepperCommand {
  static constexpr uint16_t BITS = 13;
  uint8_t isAbsent;
  uint32_t position;
  int16_t rate;
  void read(BitReader& in, uint8_t width) {
    in.get(isAbsent, 1);
    in.get(position, width);
    in.get(rate, 12);
  }
  void write(BitWriter& out, uint8_t width) const {
    out.put(isAbsent, 1);
    out.put(position, width);
    out.put(rate, 12);
  }
};

// Where a stepper is, once it has found its home.
struct StepperState {
  static constexpr uint16_t BITS = 2;
  uint8_t homing;
  uint32_t position;
  void read(BitReader& in, uint8_t width) {
    in.get(homing, 2);
    in.get(position, width);
  }
  void write(BitWriter& out, uint8_t width) const {
    out.put(homing, 2);
    out.put(position, width);
  }
};

// A meter's duty, in 255ths.
struct Duty {
  static constexpr uint16_t BITS = 8;
  uint8_t level;
  void read(BitReader& in) {
    in.get(level, 8);
  }
  void write(BitWriter& out) const {
    out.put(level, 8);
  }
};

// A lamp or a buzzer.
struct OnOff {
  static constexpr uint16_t BITS = 1;
  uint8_t isOn;
  void read(BitReader& in) {
    in.get(isOn, 1);
  }
  void write(BitWriter& out) const {
    out.put(isOn, 1);
  }
};

// A character of the MAX7219's font, and its point.
struct Digit {
  static constexpr uint16_t BITS = 5;
  uint8_t code;
  void read(BitReader& in) {
    in.get(code, 5);
  }
  void write(BitWriter& out) const {
    out.put(code, 5);
  }
};

// How often a switch has opened or closed. It is odd while the switch is closed.
struct Flips {
  static constexpr uint16_t BITS = 6;
  uint8_t runningCount;
  void read(BitReader& in) {
    in.get(runningCount, 6);
  }
  void write(BitWriter& out) const {
    out.put(runningCount, 6);
  }
};

// An encoder's edges: up when A leads, and down when B does.
struct Turns {
  static constexpr uint16_t BITS = 12;
  uint16_t runningCount;
  void read(BitReader& in) {
    in.get(runningCount, 12);
  }
  void write(BitWriter& out) const {
    out.put(runningCount, 12);
  }
};

// A potentiometer's voltage, in 1023rds of the supply.
struct Level {
  static constexpr uint16_t BITS = 10;
  uint16_t level;
  void read(BitReader& in) {
    in.get(level, 10);
  }
  void write(BitWriter& out) const {
    out.put(level, 10);
  }
};

// Host: who are you?
struct Hello {
  static constexpr uint8_t KIND = 1;
  static constexpr uint16_t BITS = 0;
};

// Board: the answer to every message but gauges that fit its devices.
struct Identity {
  static constexpr uint8_t KIND = 2;
  static constexpr uint16_t BITS = 312;
  uint16_t protocolHash;
  uint8_t chip;
  uint8_t devices;
  uint16_t layout;
  uint8_t hasRefused;
  uint8_t name[32];
  void read(BitReader& in) {
    in.get(protocolHash, 16);
    in.get(chip, 8);
    in.get(devices, 8);
    in.get(layout, 16);
    in.get(hasRefused, 8);
    in.get(name, 256);
  }
  void write(BitWriter& out) const {
    out.put(protocolHash, 16);
    out.put(chip, 8);
    out.put(devices, 8);
    out.put(layout, 16);
    out.put(hasRefused, 8);
    out.put(name, 256);
  }
};

// Host: forget every device.
struct Clear {
  static constexpr uint8_t KIND = 3;
  static constexpr uint16_t BITS = 0;
};

// Host: forget every device, and store this name.
struct Rename {
  static constexpr uint8_t KIND = 4;
  static constexpr uint16_t BITS = 256;
  uint8_t name[32];
  void read(BitReader& in) {
    in.get(name, 256);
  }
  void write(BitWriter& out) const {
    out.put(name, 256);
  }
};

// Host: the whole of what to show.
struct Gauges {
  static constexpr uint8_t KIND = 5;
  static constexpr uint16_t BITS = 8;
  uint8_t sequence;
  void read(BitReader& in) {
    in.get(sequence, 8);
  }
  void write(BitWriter& out) const {
    out.put(sequence, 8);
  }
};

// Board: the whole of what is shown and sensed.
struct Report {
  static constexpr uint8_t KIND = 6;
  static constexpr uint16_t BITS = 24;
  uint8_t sequence;
  uint16_t badFrames;
  void read(BitReader& in) {
    in.get(sequence, 8);
    in.get(badFrames, 16);
  }
  void write(BitWriter& out) const {
    out.put(sequence, 8);
    out.put(badFrames, 16);
  }
};

// Host: add a servo. Its pulses never go beyond the two given.
struct AddServo {
  static constexpr uint8_t KIND = 7;
  static constexpr uint16_t BITS = 42;
  static constexpr uint8_t MEMORY_BYTES = 22;
  uint8_t slot;
  uint8_t pin;
  uint16_t restTicks;
  uint16_t fullTicks;
  void read(BitReader& in) {
    in.get(slot, 8);
    in.get(pin, 8);
    in.get(restTicks, 13);
    in.get(fullTicks, 13);
  }
  template <class Claims>
  bool claim(Claims& claims) const {
    if (!claims.pinForServo(pin)) return false;
    if (restTicks < 1000 || restTicks > 5000) return false;
    if (fullTicks < 1000 || fullTicks > 5000) return false;
    return claims.bits(ServoCommand::BITS, ServoState::BITS) &&
           claims.room(MEMORY_BYTES, 2, 1, true);
  }
};

// Host: add a stepper. Its positions rise from 0, at rest, to its span.
struct AddStepper {
  static constexpr uint8_t KIND = 8;
  static constexpr uint16_t BITS = 241;
  static constexpr uint8_t MEMORY_BYTES = 100;
  uint8_t slot;
  uint8_t pinA;
  uint8_t pinB;
  uint8_t pinC;
  uint8_t pinD;
  uint8_t sensorPin;
  uint8_t drive;
  uint8_t course;
  uint8_t isReversed;
  uint8_t positionBits;
  uint32_t span;
  int32_t home;
  uint32_t clearance;
  uint32_t search;
  uint32_t backlash;
  uint16_t topSpeed;
  uint16_t homingSpeed;
  uint16_t acceleration;
  void read(BitReader& in) {
    in.get(slot, 8);
    in.get(pinA, 8);
    in.get(pinB, 8);
    in.get(pinC, 8);
    in.get(pinD, 8);
    in.get(sensorPin, 8);
    in.get(drive, 2);
    in.get(course, 2);
    in.get(isReversed, 1);
    in.get(positionBits, 5);
    in.get(span, 30);
    in.get(home, 31);
    in.get(clearance, 30);
    in.get(search, 30);
    in.get(backlash, 19);
    in.get(topSpeed, 15);
    in.get(homingSpeed, 15);
    in.get(acceleration, 13);
  }
  template <class Claims>
  bool claim(Claims& claims) const {
    if (!claims.pinForDrive(pinA)) return false;
    if (!claims.pinForDrive(pinB)) return false;
    if (pinC != NO_PIN && !claims.pinForDrive(pinC)) return false;
    if (pinD != NO_PIN && !claims.pinForDrive(pinD)) return false;
    if (sensorPin != NO_PIN && !claims.pinForSense(sensorPin)) return false;
    if (drive > 2) return false;
    if (course > 2) return false;
    if (positionBits < 1 || positionBits > 23) return false;
    if (span < 4096 || span > 536870912) return false;
    if (home < -536870912 || home > 536870912) return false;
    if (clearance > 536870912) return false;
    if (search > 536870912) return false;
    if (backlash > 512000) return false;
    if (topSpeed < 1 || topSpeed > 16384) return false;
    if (homingSpeed < 1 || homingSpeed > 16384) return false;
    if (acceleration < 4 || acceleration > 4096) return false;
    return claims.bits(StepperCommand::BITS + positionBits, StepperState::BITS + positionBits) &&
           claims.room(MEMORY_BYTES, 8, 0, true);
  }
};

// Host: add a meter. Its duty, in 255ths, never goes beyond the two given.
struct AddMeter {
  static constexpr uint8_t KIND = 9;
  static constexpr uint16_t BITS = 32;
  static constexpr uint8_t MEMORY_BYTES = 8;
  uint8_t slot;
  uint8_t pin;
  uint8_t restDuty;
  uint8_t fullDuty;
  void read(BitReader& in) {
    in.get(slot, 8);
    in.get(pin, 8);
    in.get(restDuty, 8);
    in.get(fullDuty, 8);
  }
  template <class Claims>
  bool claim(Claims& claims) const {
    if (!claims.pinForPwm(pin)) return false;
    return claims.bits(Duty::BITS, Duty::BITS) &&
           claims.room(MEMORY_BYTES, 0, 0, false);
  }
};

// Host: add a lamp.
struct AddLamp {
  static constexpr uint8_t KIND = 10;
  static constexpr uint16_t BITS = 16;
  static constexpr uint8_t MEMORY_BYTES = 8;
  uint8_t slot;
  uint8_t pin;
  void read(BitReader& in) {
    in.get(slot, 8);
    in.get(pin, 8);
  }
  template <class Claims>
  bool claim(Claims& claims) const {
    if (!claims.pinForDrive(pin)) return false;
    return claims.bits(OnOff::BITS, OnOff::BITS) &&
           claims.room(MEMORY_BYTES, 0, 0, false);
  }
};

// Host: add a lamp that blinks while there is no host.
struct AddLinkLamp {
  static constexpr uint8_t KIND = 11;
  static constexpr uint16_t BITS = 16;
  static constexpr uint8_t MEMORY_BYTES = 8;
  uint8_t slot;
  uint8_t pin;
  void read(BitReader& in) {
    in.get(slot, 8);
    in.get(pin, 8);
  }
  template <class Claims>
  bool claim(Claims& claims) const {
    if (!claims.pinForDrive(pin)) return false;
    return claims.bits(0, 0) &&
           claims.room(MEMORY_BYTES, 0, 0, false);
  }
};

// Host: add a buzzer.
struct AddBuzzer {
  static constexpr uint8_t KIND = 12;
  static constexpr uint16_t BITS = 22;
  static constexpr uint8_t MEMORY_BYTES = 16;
  uint8_t slot;
  uint8_t pin;
  uint8_t halfPeriodTicks;
  void read(BitReader& in) {
    in.get(slot, 8);
    in.get(pin, 8);
    in.get(halfPeriodTicks, 6);
  }
  template <class Claims>
  bool claim(Claims& claims) const {
    if (!claims.pinForDrive(pin)) return false;
    if (halfPeriodTicks < 1 || halfPeriodTicks > 40) return false;
    return claims.bits(OnOff::BITS, OnOff::BITS) &&
           claims.room(MEMORY_BYTES, 2, 0, true);
  }
};

// Host: add a chain of 74HC595s.
struct AddLampChain {
  static constexpr uint8_t KIND = 13;
  static constexpr uint16_t BITS = 39;
  static constexpr uint8_t MEMORY_BYTES = 24;
  uint8_t slot;
  uint8_t dataPin;
  uint8_t clockPin;
  uint8_t latchPin;
  uint8_t length;
  void read(BitReader& in) {
    in.get(slot, 8);
    in.get(dataPin, 8);
    in.get(clockPin, 8);
    in.get(latchPin, 8);
    in.get(length, 7);
  }
  template <class Claims>
  bool claim(Claims& claims) const {
    if (!claims.pinForDrive(dataPin)) return false;
    if (!claims.pinForDrive(clockPin)) return false;
    if (!claims.pinForDrive(latchPin)) return false;
    if (length < 1 || length > 64) return false;
    return claims.bits(length * OnOff::BITS, length * OnOff::BITS) &&
           claims.room(MEMORY_BYTES, 3, 0, false);
  }
};

// Host: add a chain of MAX7219s.
struct AddDigitChain {
  static constexpr uint8_t KIND = 14;
  static constexpr uint16_t BITS = 38;
  static constexpr uint8_t MEMORY_BYTES = 48;
  uint8_t slot;
  uint8_t dataPin;
  uint8_t clockPin;
  uint8_t latchPin;
  uint8_t length;
  void read(BitReader& in) {
    in.get(slot, 8);
    in.get(dataPin, 8);
    in.get(clockPin, 8);
    in.get(latchPin, 8);
    in.get(length, 6);
  }
  template <class Claims>
  bool claim(Claims& claims) const {
    if (!claims.pinForDrive(dataPin)) return false;
    if (!claims.pinForDrive(clockPin)) return false;
    if (!claims.pinForDrive(latchPin)) return false;
    if (length < 1 || length > 32) return false;
    return claims.bits(length * Digit::BITS, length * Digit::BITS) &&
           claims.room(MEMORY_BYTES, 12, 0, false);
  }
};

// Host: add a switch or a button.
struct AddSwitch {
  static constexpr uint8_t KIND = 15;
  static constexpr uint16_t BITS = 16;
  static constexpr uint8_t MEMORY_BYTES = 10;
  uint8_t slot;
  uint8_t pin;
  void read(BitReader& in) {
    in.get(slot, 8);
    in.get(pin, 8);
  }
  template <class Claims>
  bool claim(Claims& claims) const {
    if (!claims.pinForSense(pin)) return false;
    return claims.bits(0, Flips::BITS) &&
           claims.room(MEMORY_BYTES, 0, 0, false);
  }
};

// Host: add a rotary encoder.
struct AddEncoder {
  static constexpr uint8_t KIND = 16;
  static constexpr uint16_t BITS = 24;
  static constexpr uint8_t MEMORY_BYTES = 18;
  uint8_t slot;
  uint8_t pinA;
  uint8_t pinB;
  void read(BitReader& in) {
    in.get(slot, 8);
    in.get(pinA, 8);
    in.get(pinB, 8);
  }
  template <class Claims>
  bool claim(Claims& claims) const {
    if (!claims.pinForSense(pinA)) return false;
    if (!claims.pinForSense(pinB)) return false;
    return claims.bits(0, Turns::BITS) &&
           claims.room(MEMORY_BYTES, 3, 0, true);
  }
};

// Host: add a potentiometer.
struct AddKnob {
  static constexpr uint8_t KIND = 17;
  static constexpr uint16_t BITS = 16;
  static constexpr uint8_t MEMORY_BYTES = 8;
  uint8_t slot;
  uint8_t pin;
  void read(BitReader& in) {
    in.get(slot, 8);
    in.get(pin, 8);
  }
  template <class Claims>
  bool claim(Claims& claims) const {
    if (!claims.pinForAnalog(pin)) return false;
    return claims.bits(0, Level::BITS) &&
           claims.room(MEMORY_BYTES, 2, 0, false);
  }
};
