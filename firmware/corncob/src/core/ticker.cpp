#include "ticker.h"

#include "../hardware/hardware.h"

Ticker* Ticker::first_ = nullptr;

void Ticker::startTicking() {
  const hardware::Uninterrupted guard;
  next_ = first_;
  first_ = this;
  hardware::startFastTicks();
}

void Ticker::stopAll() {
  const hardware::Uninterrupted guard;
  first_ = nullptr;
}
