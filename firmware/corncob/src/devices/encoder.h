// A rotary encoder, with its common pin on ground. Every edge counts, so a bounce undoes itself.
#pragma once

#include "../core/device.h"
#include "../core/ticker.h"

class Encoder final : public Device, Ticker {
 public:
  using Request = AddEncoder;

  explicit Encoder(const Request& request)
      : a_(hardware::Pin::pulledUp(request.pinA)),
        b_(hardware::Pin::pulledUp(request.pinB)),
        edges_(quarter()) {
    startTicking();
  }

  void report(BitWriter& report) const override { Turns{edges()}.write(report); }

 private:
  // Of the cycle in which A closes, B closes, A opens and B opens.
  uint8_t quarter() const {
    const bool isAOpen = a_.isHigh(), isBOpen = b_.isHigh();
    return isBOpen ? !isAOpen : 2 + isAOpen;
  }

  void fastTick() override {
    const uint8_t ahead = (quarter() - edges_) & 3;
    if (!ahead) return;
    if (ahead != 2) isRising_ = ahead == 1;  // with an edge missed, it is taken to turn as before
    edges_ += isRising_ ? ahead : ahead - 4;
  }

  uint16_t edges() const {
    const hardware::Uninterrupted guard;
    return edges_;
  }

  const hardware::Pin a_, b_;
  uint16_t edges_;
  bool isRising_ = true;
};
