// Seven-segment digits on a chain of MAX7219s. Digit 0 is DIG0 of the chip next to the board.
#pragma once

#include <string.h>

#include "../core/device.h"
#include "shifter.h"

class DigitChain final : public Device {
 public:
  using Request = AddDigitChain;

  explicit DigitChain(const Request& request)
      : shifter_(request), slot_(request.slot), length_(request.length) {
    memset(codes_, BLANK, sizeof codes_);
  }

  void obey(BitReader& gauges, Millis) override {
    for (uint8_t at = 0; at < length_; ++at) codes_[at] = gauges.take<Digit>().code;
  }

  void report(BitWriter& report) const override {
    for (uint8_t at = 0; at < length_; ++at) Digit{codes_[at]}.write(report);
  }

  // All digits in one go: a number that is half old and half new was never sent.
  void tick(Millis now) override {
    if (isTurnOf(slot_, now, CHAIN_REFRESH_MS)) write();
  }

  void rest() override { memset(codes_, DASH, length_); }
  void stop() override { setAll(IS_RUNNING, false); }

 private:
  enum Register : uint8_t { DIGIT_0 = 1, DECODE = 9, INTENSITY, LAST_DIGIT, IS_RUNNING, TEST = 15 };

  void write() const {
    setAll(TEST, false);
    setAll(DECODE, 0xFF);
    setAll(INTENSITY, 7);
    setAll(LAST_DIGIT, MAX_DIGITS - 1);
    for (uint8_t digit = 0; digit < MAX_DIGITS; ++digit) {
      for (uint8_t chip = MAX_CHAIN_DISPLAYS; chip--;) {
        const uint8_t code = codes_[MAX_DIGITS * chip + digit];
        shifter_.send(DIGIT_0 + digit);
        shifter_.send(code & POINT ? code | 0x80 : code);
      }
      shifter_.latch();
    }
    setAll(IS_RUNNING, true);
  }

  void setAll(Register address, uint8_t value) const {
    for (uint8_t chip = MAX_CHAIN_DISPLAYS; chip--;) {
      shifter_.send(address);
      shifter_.send(value);
    }
    shifter_.latch();
  }

  const Shifter shifter_;
  const uint8_t slot_, length_;
  uint8_t codes_[MAX_DIGITS * MAX_CHAIN_DISPLAYS];
};
