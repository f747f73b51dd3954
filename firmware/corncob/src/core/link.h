// The board's side of the conversation with the host.
#pragma once

#include "framing.h"
#include "panel.h"

class Link {
 public:
  // Call it as often as possible. It never waits for the host.
  void serve(Millis now);

 private:
  bool receive();
  void answer(Payload payload);
  void show(BitReader gauges);
  void report();
  __attribute__((noinline)) void identify();  // its stack is deep
  void tick();

  Deframer deframer_;
  Outbox outbox_;
  Panel panel_;
  Millis now_ = 0;
  Millis shownAt_ = 0;
  uint8_t sequence_ = 0, msUntilReport_ = 0;
  uint16_t badFrames_ = 0;
  bool hasHost_ = false;
  bool owesIdentity_ = false, owesReport_ = false;
};
