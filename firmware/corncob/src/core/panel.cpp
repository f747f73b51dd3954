#include "panel.h"

#include "../devices/buzzer.h"
#include "../devices/digit_chain.h"
#include "../devices/encoder.h"
#include "../devices/knob.h"
#include "../devices/lamp.h"
#include "../devices/lamp_chain.h"
#include "../devices/meter.h"
#include "../devices/servo_needle.h"
#include "../devices/stepper/stepper_needle.h"
#include "../devices/switch.h"

bool Panel::add(Payload payload) {
  return addIfAskedFor<ServoNeedle>(payload) || addIfAskedFor<StepperNeedle>(payload) ||
         addIfAskedFor<Meter>(payload) || addIfAskedFor<Lamp>(payload) ||
         addIfAskedFor<LinkLamp>(payload) || addIfAskedFor<Buzzer>(payload) ||
         addIfAskedFor<LampChain>(payload) || addIfAskedFor<DigitChain>(payload) ||
         addIfAskedFor<Switch>(payload) || addIfAskedFor<Encoder>(payload) ||
         addIfAskedFor<Knob>(payload);
}

template <class Kind>
bool Panel::addIfAskedFor(Payload payload) {
  using Request = typename Kind::Request;
  static_assert(sizeof(Kind) <= WIDENING * Request::MEMORY_BYTES, "See devices.py.");
  if (!payload.is<Request>()) return false;

  const Request request = payload.fields().take<Request>();
  if (request.slot != count_) return true;
  Claims claims = claims_;
  hasRefused_ = !request.claim(claims);
  if (!hasRefused_) {
    append(new (memory_ + WIDENING * claims_.memoryBytes()) Kind(request), payload, claims);
  }
  return true;
}

void Panel::append(Device* device, Payload payload, const Claims& claims) {
  Device** last = &first_;
  while (*last) last = &(*last)->next;
  *last = device;
  ++count_;
  claims_ = claims;
  layout_ = crc16(payload, layout_);
}

void Panel::clear() {
  Ticker::stopAll();
  each([](Device& device) { device.stop(); });
  hardware::stopTimer();
  for (uint8_t pin = 0; pin < hardware::Chip::PIN_COUNT; ++pin) {
    if (claims_.has(pin) && hardware::Chip::canDrive(pin)) hardware::release(pin);
  }
  claims_ = Claims();
  first_ = nullptr;
  count_ = 0;
  layout_ = CRC_START;
  hasRefused_ = false;
}
