// A needle on a hobby servo. Between frames it carries on at the rate that it was given.
#pragma once

#include "../core/device.h"

class ServoNeedle final : public Device {
 public:
  using Request = AddServo;

  explicit ServoNeedle(const Request& request);

  void obey(BitReader& gauges, Millis now) override;
  void report(BitWriter& report) const override;
  void tick(Millis now) override;
  void rest() override;
  void stop() override;

 private:
  // A servo with no pulses is limp and silent.
  enum class Phase : uint8_t { LIMP, AWAITING_TURN, FOLLOWING, SETTLING };

  void follow();

  const uint8_t channel_;
  const uint16_t restTicks_;
  const int16_t spanTicks_;  // negative if the pulse shortens as the reading rises
  Phase phase_ = Phase::LIMP;
  int16_t position_ = 0;  // in ticks away from rest, as the command is
  ServoCommand command_ = {0, 0};
  uint8_t carriedMs_ = 0;
  Millis since_ = 0;  // when the wait of this phase began
  uint16_t turnAfterMs_ = 0;
};
