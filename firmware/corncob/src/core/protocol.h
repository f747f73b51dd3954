// Generated from cockpit/link/protocol.py by `python -m cockpit.link.header`. Do not edit.
#pragma once

#include "bits.h"

constexpr uint16_t PROTOCOL_HASH = 20423;
constexpr uint32_t BAUD = 115200;
constexpr uint16_t CRC_START = 65535;
constexpr uint8_t MAX_FRAME = 63;
constexpr uint8_t MAX_PAYLOAD = 59;
constexpr uint8_t REPORT_PERIOD_MS = 20;
constexpr uint16_t SILENCE_MS = 500;
constexpr uint8_t CARRY_ON_MS = 30;
constexpr uint8_t RATE_PERIOD_MS = 128;
constexpr uint8_t LED_PIN = 13;
constexpr uint8_t MAX_SERVOS = 12;
constexpr uint8_t SERVO_TICKS_PER_US = 2;
constexpr uint16_t SERVO_SHORTEST_TICKS = 1000;
constexpr uint16_t SERVO_LONGEST_TICKS = 5000;
constexpr uint8_t SERVO_TICKS_PER_MS = 10;
constexpr uint8_t SERVO_STAGGER_MS = 60;
constexpr uint16_t SERVO_SETTLE_MS = 500;
constexpr uint8_t CHIP_UNKNOWN = 0;
constexpr uint8_t CHIP_ATMEGA328P = 1;
constexpr uint8_t CHIP_ATMEGA2560 = 2;
constexpr uint8_t CHIP_ATMEGA32U4 = 3;

// Host: who are you?
struct Hello {
  static constexpr uint8_t KIND = 1;
  static constexpr uint8_t BITS = 0;
};

// Board: the answer to every message but gauges that fit its outputs.
struct Identity {
  static constexpr uint8_t KIND = 2;
  static constexpr uint8_t BITS = 56;
  uint16_t protocolHash;
  uint8_t chip;
  uint8_t outputs;
  uint16_t layout;
  uint8_t hasRefused;
  void read(BitReader& in) {
    protocolHash = in.take(16);
    chip = in.take(8);
    outputs = in.take(8);
    layout = in.take(16);
    hasRefused = in.take(8);
  }
  void write(BitWriter& out) const {
    out.put(protocolHash, 16);
    out.put(chip, 8);
    out.put(outputs, 8);
    out.put(layout, 16);
    out.put(hasRefused, 8);
  }
};

// Host: forget every output.
struct Clear {
  static constexpr uint8_t KIND = 3;
  static constexpr uint8_t BITS = 0;
};

// Host: add a servo, if the slot is the next one.
struct AddServo {
  static constexpr uint8_t KIND = 4;
  static constexpr uint8_t BITS = 48;
  uint8_t slot;
  uint8_t pin;
  uint16_t restTicks;
  uint16_t fullTicks;
  void read(BitReader& in) {
    slot = in.take(8);
    pin = in.take(8);
    restTicks = in.take(16);
    fullTicks = in.take(16);
  }
  void write(BitWriter& out) const {
    out.put(slot, 8);
    out.put(pin, 8);
    out.put(restTicks, 16);
    out.put(fullTicks, 16);
  }
};

// Host: add a lamp, if the slot is the next one.
struct AddLamp {
  static constexpr uint8_t KIND = 5;
  static constexpr uint8_t BITS = 16;
  uint8_t slot;
  uint8_t pin;
  void read(BitReader& in) {
    slot = in.take(8);
    pin = in.take(8);
  }
  void write(BitWriter& out) const {
    out.put(slot, 8);
    out.put(pin, 8);
  }
};

// Host: the whole of what to show.
struct Gauges {
  static constexpr uint8_t KIND = 6;
  static constexpr uint8_t BITS = 8;
  uint8_t sequence;
  void read(BitReader& in) {
    sequence = in.take(8);
  }
  void write(BitWriter& out) const {
    out.put(sequence, 8);
  }
};

// Board: the whole of what is shown.
struct Report {
  static constexpr uint8_t KIND = 7;
  static constexpr uint8_t BITS = 24;
  uint8_t sequence;
  uint16_t badFrames;
  void read(BitReader& in) {
    sequence = in.take(8);
    badFrames = in.take(16);
  }
  void write(BitWriter& out) const {
    out.put(sequence, 8);
    out.put(badFrames, 16);
  }
};

// Where a servo should be and how fast it moves, in ticks of pulse away from rest.
struct ServoCommand {
  static constexpr uint8_t BITS = 24;
  uint16_t position;
  int16_t rate;
  void read(BitReader& in) {
    position = in.take(12);
    rate = in.takeSigned(12);
  }
  void write(BitWriter& out) const {
    out.put(position, 12);
    out.put(rate, 12);
  }
};

// The pulse that a servo is getting, in ticks away from rest.
struct ServoState {
  static constexpr uint8_t BITS = 12;
  uint16_t position;
  void read(BitReader& in) {
    position = in.take(12);
  }
  void write(BitWriter& out) const {
    out.put(position, 12);
  }
};

// A lamp, as commanded and as reported.
struct LampState {
  static constexpr uint8_t BITS = 1;
  uint8_t isLit;
  void read(BitReader& in) {
    isLit = in.take(1);
  }
  void write(BitWriter& out) const {
    out.put(isLit, 1);
  }
};
