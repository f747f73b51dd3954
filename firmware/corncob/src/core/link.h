// The board's side of the conversation with the host.
#pragma once

#include "framing.h"
#include "panel.h"

class Link {
 public:
  // Call it as often as possible. It never waits for the host.
  void serve(Millis now);

 private:
  void answer(Payload payload);
  template <class Kind>
  void add(Payload payload);
  void show(BitReader gauges);
  void identify(bool hasRefused = false);
  void tick();

  Deframer deframer_;
  Panel panel_;
  Millis now_ = 0;
  Millis shownAt_ = 0;
  uint8_t msUntilReport_ = 0;
  uint16_t badFrames_ = 0;
  bool hasHost_ = false;
  bool isLedFree_ = true;
};
