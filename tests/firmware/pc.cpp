// The firmware's hardware layer for a PC, so that its core can run under the sanitizers.
// It takes orders on standard input, and answers each with the events that probe.py reads.

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <vector>

#include "src/core/link.h"
#include "src/core/ticker.h"

namespace {

using hardware::Chip;

constexpr uint64_t CYCLES_PER_MS = 16000, TICK_CYCLES = 1000 * CYCLES_PER_MS / FAST_TICK_HZ;
constexpr uint64_t BYTE_CYCLES = 10 * 1000 * CYCLES_PER_MS / BAUD;
constexpr uint8_t BYTE_SENT = 127;

struct Order {
  enum : uint64_t { RUN_UNTIL, SEND, GROUND, SET_LEVEL } kind;
  uint64_t subject, value;
};

struct PinState {
  bool isOutput, isHigh, isGrounded;
  uint8_t duty;
  uint16_t level, servoTicks;
} pins[256];

uint64_t cycle = 0, nextByteCycle = 0;
std::vector<uint64_t> events;
std::deque<uint8_t> wire, buffer;
uint8_t eeprom[1024];

void note(uint8_t pin, uint8_t value, uint64_t after = 0) {
  events.push_back((cycle + after) << 16 | pin << 8 | value);
}

void require(bool isSafe, const char* what, uint8_t pin) {
  if (isSafe) return;
  fprintf(stderr, "pin %d: %s\n", pin, what);
  abort();
}

void pulse(uint8_t pin, uint64_t cycles) {
  note(pin, 1);
  note(pin, 0, cycles);
}

void runTick(Link& link) {
  for (; !wire.empty() && nextByteCycle <= cycle; nextByteCycle += BYTE_CYCLES) {
    if (buffer.size() < 63) buffer.push_back(wire.front());
    wire.pop_front();
  }
  Ticker::tickAll();
  link.serve(cycle / CYCLES_PER_MS);
  for (uint8_t pin = 0; cycle % CYCLES_PER_MS == 0 && pin < Chip::PIN_COUNT; ++pin) {
    if (pins[pin].duty % 255) pulse(pin, CYCLES_PER_MS * pins[pin].duty / 255);
    const uint16_t servoTicks = pins[pin].servoTicks;
    if (servoTicks && cycle / CYCLES_PER_MS % 20 == 0) pulse(pin, 8 * servoTicks);
  }
  cycle += TICK_CYCLES;
}

}  // namespace

namespace hardware {

Uninterrupted::Uninterrupted() {}
Uninterrupted::~Uninterrupted() {}

bool receive(uint8_t& byte) {
  if (buffer.empty()) return false;
  byte = buffer.front();
  buffer.pop_front();
  return true;
}

uint8_t send(const uint8_t* bytes, uint8_t length) {
  for (uint8_t at = 0; at < length; ++at) note(BYTE_SENT, bytes[at]);
  return length;
}

void recall(uint8_t* bytes, uint8_t length) { memcpy(bytes, eeprom, length); }
void store(const uint8_t* bytes, uint8_t length) { memcpy(eeprom, bytes, length); }

Pin Pin::output(uint8_t number, bool isHigh) {
  require(number == NO_PIN || Chip::canDrive(number), "reserved", number);
  pins[number].isOutput = true;
  const Pin pin{number, number != NO_PIN};
  pin.write(isHigh);
  return pin;
}

Pin Pin::pulledUp(uint8_t number) {
  require(number == NO_PIN || Chip::canSense(number), "reserved", number);
  return {number, number != NO_PIN};
}

bool Pin::isHigh() const { return !pins[port_].isGrounded; }

void Pin::write(bool isHigh) const {
  if (isHigh != pins[port_].isHigh) toggle();
}

void Pin::toggle() const {
  if (!mask_) return;
  require(pins[port_].isOutput, "written after its release", port_);
  note(port_, pins[port_].isHigh ^= 1);
}

void release(uint8_t pin) {
  Pin::output(pin);
  pins[pin].isOutput = false;
  pins[pin].duty = 0;
}

void setDuty(uint8_t pin, uint8_t level) {
  require(Chip::canPwm(pin), "has no PWM", pin);
  Pin::output(pin, level == 255);
  pins[pin].duty = level;
}

uint16_t readAnalog(uint8_t pin) {
  require(Chip::canAnalog(pin), "is not analog", pin);
  return pins[pin].level;
}

void startFastTicks() {}
void stopTimer() {}

uint8_t openServoChannel(uint8_t pin) {
  require(Chip::canServo(pin), "reserved", pin);
  return pin;
}

void setServoPulse(uint8_t pin, uint16_t ticks) {
  require(!ticks || (1000 <= ticks && ticks <= 5000), "a pulse beyond any servo's stops", pin);
  pins[pin].servoTicks = ticks;
}

void closeServoChannel(uint8_t pin) { setServoPulse(pin, 0); }

}  // namespace hardware

int main() {
  static Link link;
  Order order;
  while (fread(&order, sizeof order, 1, stdin)) {
    if (order.kind == Order::GROUND) pins[order.subject].isGrounded = order.value;
    if (order.kind == Order::SET_LEVEL) pins[order.subject].level = order.value;
    if (order.kind == Order::SEND) {
      if (wire.empty()) nextByteCycle = cycle + BYTE_CYCLES;
      while (order.value--) wire.push_back(getchar());
    }
    if (order.kind == Order::RUN_UNTIL) {
      while (cycle < order.value) runTick(link);
      const uint64_t count = events.size();
      fwrite(&count, sizeof count, 1, stdout);
      if (count) fwrite(events.data(), sizeof events[0], count, stdout);
      fflush(stdout);
      events.clear();
    }
  }
}
