// Corncob Cockpit: one sketch for every panel. Upload it as it is; it needs no library.
// The host tells it what is wired to which pin, each time that it connects.
//
//   src/core       the link and the panel, in portable C++
//   src/devices    a file for each kind of output and input, just as portable
//   src/generated  the protocol and the chips' pins, from the host's own tables
//   src/hardware   all that touches the chip

#include "src/core/link.h"
#include "src/hardware/hardware.h"

static Link hostLink;

void setup() {
  hardware::startWatchdog();
  hardware::startSerial();
}

void loop() {
  hardware::feedWatchdog();
  hostLink.serve(millis());
}
