#include "link.h"

#include "../outputs/lamp.h"
#include "../outputs/servo_needle.h"

namespace {

constexpr Millis BLINK_MS = 256;

bool holds(Payload payload, uint16_t bits) { return payload.length == 1 + bytesFor(bits); }

template <class Message>
bool is(Payload payload) {
  return payload.bytes[0] == Message::KIND && holds(payload, Message::BITS);
}

}  // namespace

void Link::serve(Millis now) {
  if (now != now_) {
    ++now_;  // one at a time: Arduino's clock skips a millisecond now and then
    tick();
  }
  // A frame's worth at most, so that a flood cannot hold up the needles.
  uint8_t byte;
  for (uint8_t left = MAX_FRAME; left && hardware::receive(byte); --left) {
    const Deframer::Result result = deframer_.feed(byte);
    if (result == Deframer::WHOLE) answer(deframer_.payload());
    if (result == Deframer::DAMAGED) ++badFrames_;
  }
}

void Link::answer(Payload payload) {
  if (payload.bytes[0] == Gauges::KIND) {
    if (holds(payload, Gauges::BITS + panel_.commandBits())) {
      return show(BitReader(payload.bytes + 1));
    }
  } else if (is<AddServo>(payload)) {
    return add<ServoNeedle>(payload);
  } else if (is<AddLamp>(payload)) {
    return add<Lamp>(payload);
  } else if (is<Clear>(payload)) {
    panel_.clear();
    isLedFree_ = true;
  } else if (!is<Hello>(payload)) {
    ++badFrames_;
  }
  identify();
}

template <class Kind>
void Link::add(Payload payload) {
  const auto request = BitReader(payload.bytes + 1).take<typename Kind::Request>();
  const bool hasRefused = request.slot == panel_.count() && !panel_.add<Kind>(request, payload);
  isLedFree_ = !panel_.usesPin(LED_PIN);
  identify(hasRefused);
}

void Link::show(BitReader gauges) {
  const uint8_t sequence = gauges.take<Gauges>().sequence;
  panel_.each([&](Output& output) { output.obey(gauges, now_); });
  hasHost_ = true;
  shownAt_ = now_;

  if (msUntilReport_) return;
  msUntilReport_ = REPORT_PERIOD_MS;
  OutgoingFrame frame(Report::KIND);
  Report{sequence, badFrames_}.write(frame.fields);
  panel_.each([&](Output& output) { output.report(frame.fields); });
  frame.send();
}

void Link::identify(bool hasRefused) {
  OutgoingFrame frame(Identity::KIND);
  const Identity identity{PROTOCOL_HASH, hardware::CHIP, panel_.count(), panel_.layout(),
                          hasRefused};
  identity.write(frame.fields);
  frame.send();
}

void Link::tick() {
  if (msUntilReport_) --msUntilReport_;
  if (hasHost_ && Millis(now_ - shownAt_) >= SILENCE_MS) {
    hasHost_ = false;
    panel_.each([](Output& output) { output.rest(); });
  }
  panel_.each([&](Output& output) { output.tick(now_); });
  if (isLedFree_) hardware::drive(LED_PIN, !hasHost_ && (now_ & BLINK_MS));
}
