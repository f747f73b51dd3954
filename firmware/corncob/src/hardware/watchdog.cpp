// Restarts a hung board. A reset by the watchdog would trap an old Nano in its bootloader, so the
// watchdog only interrupts, and its interrupt starts the sketch again.

#include <Arduino.h>
#include <avr/wdt.h>

#include "hardware.h"
#include "timer.h"

ISR(WDT_vect) {
#if defined(USBCON)
  // Only a true reset brings USB back, and this chip's bootloader copes with one.
  wdt_enable(WDTO_15MS);
  for (;;) {
  }
#else
  // All that a reset would undo, and that starting again does not.
  TIMER(TIMSK, ) = 0;
  UCSR0B = 0;
  for (uint8_t pin = 0; pin < hardware::Chip::PIN_COUNT; ++pin) {
    if (hardware::Chip::canDrive(pin)) hardware::release(pin);
  }
  asm volatile("jmp 0");
#endif
}

namespace hardware {

void startWatchdog() {
  const Uninterrupted guard;
  wdt_reset();
  MCUSR = 0;
  WDTCSR = _BV(WDCE) | _BV(WDE);
  WDTCSR = _BV(WDIE) | WDTO_250MS;
}

void feedWatchdog() {
  // A Leonardo reaches its bootloader by setting the watchdog to reset it. Let it.
  if (!(WDTCSR & _BV(WDE))) wdt_reset();
}

}  // namespace hardware
