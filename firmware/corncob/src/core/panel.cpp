#include "panel.h"

bool Panel::usesPin(uint8_t pin) const {
  bool isUsed = false;
  each([&](Output& output) { isUsed |= output.pin == pin; });
  return isUsed;
}

void Panel::append(Output* output) {
  Output** last = &first_;
  while (*last) last = &(*last)->next;
  *last = output;
  ++count_;
}

void Panel::clear() {
  each([](Output& output) {
    output.stop();
    hardware::release(output.pin);
  });
  first_ = nullptr;
  used_ = commandBits_ = count_ = 0;
  layout_ = CRC_START;
}
