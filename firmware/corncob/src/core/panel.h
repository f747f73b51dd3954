// The devices that the host has set up, in the order of their slots. Uses no heap.
#pragma once

#include <new>

#include "claims.h"
#include "device.h"
#include "framing.h"

class Panel {
 public:
  uint8_t count() const { return count_; }
  uint16_t layout() const { return layout_; }
  bool hasRefused() const { return hasRefused_; }
  const Claims& claims() const { return claims_; }

  // False if the payload is no request for a device. One for any slot but the next is ignored.
  bool add(Payload payload);
  void clear();

  template <class Action>
  void each(Action action) const {
    for (Device* device = first_; device; device = device->next) action(*device);
  }

 private:
  template <class Kind>
  __attribute__((noinline)) bool addIfAskedFor(Payload payload);  // or all share one deep stack
  void append(Device* device, Payload payload, const Claims& claims);

  // The protocol counts in an AVR's bytes. A PC has wider pointers, and aligns them.
  static constexpr uint8_t WIDENING = sizeof(void*) == 2 ? 1 : 8;

  alignas(Device) uint8_t memory_[WIDENING * hardware::Chip::MEMORY_BYTES];
  Claims claims_;
  Device* first_ = nullptr;
  uint8_t count_ = 0;
  uint16_t layout_ = CRC_START;
  bool hasRefused_ = false;
};
