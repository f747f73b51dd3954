#include "link.h"

#include "name.h"

void Link::serve(Millis now) {
  if (now != now_) {
    ++now_;  // one at a time: Arduino's clock skips a millisecond now and then
    tick();
  }
  outbox_.pump();
  // One long job at a time, so that neither the needles nor the port's buffer wait long.
  if (receive() || !outbox_.isFree()) return;
  if (owesIdentity_) return identify();
  if (owesReport_) report();
}

// True if it has acted on a frame.
bool Link::receive() {
  uint8_t byte;
  for (uint8_t left = MAX_FRAME; left && hardware::receive(byte); --left) {
    const Deframer::Result result = deframer_.feed(byte);
    if (result == Deframer::DAMAGED) ++badFrames_;
    if (result == Deframer::WHOLE) {
      answer(deframer_.payload());
      return true;
    }
  }
  return false;
}

void Link::answer(Payload payload) {
  if (payload.kind() == Gauges::KIND) {
    if (payload.holds(Gauges::BITS + panel_.claims().commandBits())) return show(payload.fields());
  } else if (payload.is<Clear>()) {
    panel_.clear();
  } else if (payload.is<Rename>()) {
    panel_.clear();
    name::store(payload.fields().take<Rename>().name);
  } else if (!payload.is<Hello>() && !panel_.add(payload)) {
    ++badFrames_;
  }
  owesIdentity_ = true;
}

void Link::show(BitReader gauges) {
  sequence_ = gauges.take<Gauges>().sequence;
  panel_.each([&](Device& device) { device.obey(gauges, now_); });
  hasHost_ = true;
  shownAt_ = now_;
  if (!msUntilReport_) owesReport_ = true;
}

void Link::report() {
  owesReport_ = false;
  msUntilReport_ = REPORT_PERIOD_MS;
  BitWriter fields = outbox_.begin(Report::KIND);
  Report{sequence_, badFrames_}.write(fields);
  panel_.each([&](Device& device) { device.report(fields); });
  outbox_.finish(fields);
}

void Link::identify() {
  owesIdentity_ = false;
  Identity identity{PROTOCOL_HASH,   hardware::Chip::NUMBER, panel_.count(),
                    panel_.layout(), panel_.hasRefused(),    {}};
  name::recall(identity.name);
  BitWriter fields = outbox_.begin(Identity::KIND);
  identity.write(fields);
  outbox_.finish(fields);
}

void Link::tick() {
  if (msUntilReport_) --msUntilReport_;
  if (hasHost_ && Millis(now_ - shownAt_) >= SILENCE_MS) {
    hasHost_ = false;
    panel_.each([](Device& device) { device.rest(); });
  }
  panel_.each([&](Device& device) { device.tick(now_); });
  if (!panel_.claims().has(LED_PIN)) hardware::Pin::output(LED_PIN, !hasHost_ && isBlinkLit(now_));
}
