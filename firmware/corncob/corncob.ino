// Corncob Cockpit: one sketch for every panel. Upload it as it is; it needs no library.
// The host tells it what is wired to which pin, each time that it connects.
//
//   src/core      the link and the panel, in portable C++
//   src/outputs   a file for each kind of output
//   src/hardware  all that touches the chip

#include "src/core/link.h"
#include "src/hardware/hardware.h"

static Link hostLink;

void setup() { hardware::begin(); }

void loop() { hostLink.serve(millis()); }
