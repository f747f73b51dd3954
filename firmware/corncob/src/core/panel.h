// The outputs that the host has set up, in the order of their slots. Uses no heap.
#pragma once

#include <new>

#include "../hardware/hardware.h"
#include "framing.h"
#include "output.h"

class Panel {
 public:
  uint8_t count() const { return count_; }
  uint16_t layout() const { return layout_; }
  uint16_t commandBits() const { return commandBits_; }
  bool usesPin(uint8_t pin) const;

  // False if it is refused. A Kind has a Request, a Command and a static `accepts`.
  template <class Kind>
  bool add(const typename Kind::Request& request, Payload payload) {
    const uint16_t commandBits = commandBits_ + Kind::Command::BITS;
    // No report is longer than this, since no state is wider than its command.
    const bool fitsFrame = 1 + bytesFor(Report::BITS + commandBits) <= MAX_PAYLOAD;
    const bool fitsMemory = used_ + sizeof(Kind) <= sizeof memory_;
    const bool isPinFree = hardware::isUsable(request.pin) && !usesPin(request.pin);
    if (!fitsFrame || !fitsMemory || !isPinFree || !Kind::accepts(request)) return false;

    append(new (memory_ + used_) Kind(request));
    used_ += sizeof(Kind);
    commandBits_ = commandBits;
    layout_ = crc16(payload, layout_);
    return true;
  }

  void clear();

  template <class Action>
  void each(Action action) const {
    for (Output* output = first_; output; output = output->next) action(*output);
  }

 private:
  void append(Output* output);

  alignas(Output) uint8_t memory_[hardware::OUTPUT_MEMORY_BYTES];
  uint16_t used_ = 0;
  Output* first_ = nullptr;
  uint8_t count_ = 0;
  uint16_t commandBits_ = 0;
  uint16_t layout_ = CRC_START;
};
