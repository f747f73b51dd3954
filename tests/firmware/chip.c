// An AVR in simavr, for Python to drive: bytes in and out of its UART, and the edges on its pins.
//
// simavr's own receiver counts 11 bits to a byte and never overruns. This one has a real UART's
// timing and its three bytes of room.

#include <avr_adc.h>
#include <avr_eeprom.h>
#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <stdlib.h>
#include <string.h>

#define CLOCK_HZ 16000000
#define UART_ROOM 3
#define BYTE_SENT 127  // in place of a pin's number
#define MCUSR 0x54
#define EXTRF 2

typedef struct {
  avr_t* avr;
  avr_uart_t* uart;
  uint64_t byte_cycles;
  uint8_t wire[65536];  // from the host; its 16-bit indices wrap
  uint16_t wire_in, wire_out;
  uint64_t next_byte_cycle;
  uint8_t received[UART_ROOM];
  int received_count;
  uint8_t grounded[26];  // by port
  int lowest_stack;
  int cycles_at_once;  // several make it twice as fast, and a byte up to that much later
  uint64_t* events;  // as probe.py reads them
  int event_count;
} Chip;

typedef struct {
  Chip* chip;
  int pin, level;
} Probe;

static void note(Chip* chip, int pin, int value) {
  chip->events[chip->event_count++] = chip->avr->cycle << 16 | pin << 8 | value;
}

static void transmitted(avr_irq_t* irq, uint32_t byte, void* chip) { note(chip, BYTE_SENT, byte); }

static void pin_written(avr_irq_t* irq, uint32_t value, void* context) {
  Probe* probe = context;
  if ((value & 1) != probe->level) note(probe->chip, probe->pin, probe->level = value & 1);
}

static uint8_t read_data_register(avr_t* avr, avr_io_addr_t address, void* context) {
  Chip* chip = context;
  const uint8_t byte = chip->received[0];
  if (chip->received_count) memmove(chip->received, chip->received + 1, --chip->received_count);
  if (chip->received_count) {
    avr_raise_interrupt(avr, &chip->uart->rxc);
  } else {
    avr_clear_interrupt(avr, &chip->uart->rxc);
    avr_regbit_clear(avr, chip->uart->rxc.raised);
  }
  return byte;
}

static void be_quiet(avr_t* avr, const int level, const char* format, va_list arguments) {}

Chip* chip_new(const char* name, char uart_name, int baud, uint64_t* events) {
  avr_global_logger_set(be_quiet);
  avr_t* avr = avr_make_mcu_by_name(name);
  avr_init(avr);
  avr->frequency = CLOCK_HZ;
  avr->vcc = avr->avcc = avr->aref = 5000;
  avr->codeend = avr->flashend;

  Chip* chip = calloc(1, sizeof *chip);
  chip->avr = avr;
  chip->byte_cycles = 10 * CLOCK_HZ / baud;
  chip->events = events;
  chip->cycles_at_once = 64;
  chip->lowest_stack = avr->ramend;
  for (avr_io_t* io = avr->io_port; io; io = io->next) {
    avr_uart_t* uart = (avr_uart_t*)io;
    if (!strcmp(io->kind, "uart") && uart->name == uart_name) chip->uart = uart;
  }
  chip->uart->flags = 0;
  avr->io[AVR_DATA_TO_IO(chip->uart->r_udr)].r.c = read_data_register;
  avr->io[AVR_DATA_TO_IO(chip->uart->r_udr)].r.param = chip;
  avr_irq_register_notify(chip->uart->io.irq + UART_IRQ_OUTPUT, transmitted, chip);
  return chip;
}

// The last image loaded is the one that a reset starts. False if it does not fit.
int chip_load(Chip* chip, int address, const uint8_t* image, int length) {
  if (address + length > chip->avr->flashend + 1) return 0;
  memcpy(chip->avr->flash + address, image, length);
  chip->avr->pc = chip->avr->reset_pc = address;
  return 1;
}

void chip_write_eeprom(Chip* chip, uint8_t* bytes, int length) {
  avr_eeprom_desc_t contents = {.ee = bytes, .offset = 0, .size = length};
  avr_ioctl(chip->avr, AVR_IOCTL_EEPROM_SET, &contents);
}

// A variable of four bytes, at its address in RAM.
uint32_t* chip_variable(Chip* chip, int address) { return (uint32_t*)(chip->avr->data + address); }

// As by the reset pin.
void chip_reset(Chip* chip) {
  const uint64_t cycle = chip->avr->cycle;
  avr_reset(chip->avr);
  chip->avr->cycle = cycle;
  chip->avr->data[MCUSR] = EXTRF;
  chip->received_count = 0;
  chip->wire_out = chip->wire_in;
}

// Sends the program into an endless loop, with interrupts on.
void chip_hang(Chip* chip, int address) {
  avr_t* avr = chip->avr;
  while (!avr->sreg[S_I]) avr_run(avr);
  memcpy(avr->flash + address, "\xff\xcf", 2);  // rjmp to itself
  avr->pc = address;
}

void chip_watch_stack(Chip* chip) { chip->cycles_at_once = 1; }

int chip_stack_bytes(Chip* chip) { return chip->avr->ramend - chip->lowest_stack; }

int chip_baud(Chip* chip) {
  const int divisor = avr_regbit_get(chip->avr, chip->uart->ubrrl) + 1;
  return CLOCK_HZ / divisor / (avr_regbit_get(chip->avr, chip->uart->u2x) ? 8 : 16);
}

static avr_irq_t* pin_irq(Chip* chip, char port, int bit) {
  return avr_io_getirq(chip->avr, AVR_IOCTL_IOPORT_GETIRQ(port), bit);
}

void chip_watch(Chip* chip, int pin, char port, int bit) {
  Probe* probe = malloc(sizeof *probe);
  *probe = (Probe){chip, pin, 0};
  avr_irq_register_notify(pin_irq(chip, port, bit), pin_written, probe);
}

void chip_ground(Chip* chip, char port, int bit, int is_grounded) {
  uint8_t* mask = &chip->grounded[port - 'A'];
  *mask = (*mask & ~(1 << bit)) | is_grounded << bit;
  avr_ioport_external_t outside = {.name = port, .mask = *mask, .value = 0};
  avr_ioctl(chip->avr, AVR_IOCTL_IOPORT_SET_EXTERNAL(port), &outside);
  avr_raise_irq(pin_irq(chip, port, bit), !is_grounded);
}

void chip_set_millivolts(Chip* chip, int channel, int millivolts) {
  avr_raise_irq(avr_io_getirq(chip->avr, AVR_IOCTL_ADC_GETIRQ, ADC_IRQ_ADC0 + channel), millivolts);
}

void chip_send(Chip* chip, const uint8_t* bytes, int length) {
  if (chip->wire_in == chip->wire_out) chip->next_byte_cycle = chip->avr->cycle + chip->byte_cycles;
  while (length--) chip->wire[chip->wire_in++] = *bytes++;
}

// Gives the number of events, or -1 if the firmware has crashed.
int chip_run_until(Chip* chip, uint64_t cycle) {
  avr_t* avr = chip->avr;
  while (avr->cycle < cycle) {
    if (chip->wire_in != chip->wire_out && avr->cycle >= chip->next_byte_cycle) {
      const uint8_t byte = chip->wire[chip->wire_out++];
      chip->next_byte_cycle += chip->byte_cycles;
      if (avr_regbit_get(avr, chip->uart->rxen) && chip->received_count < UART_ROOM) {
        chip->received[chip->received_count++] = byte;
      }
      if (chip->received_count) avr_raise_interrupt(avr, &chip->uart->rxc);
    }
    avr->run_cycle_limit = chip->cycles_at_once;
    chip->uart->cycles_per_byte = chip->byte_cycles;
    if (avr_run(avr) != cpu_Running) return -1;
    // The pointer is half written only while interrupts are off.
    const int stack = avr->data[R_SPH] << 8 | avr->data[R_SPL];
    if (stack < chip->lowest_stack && avr->sreg[S_I]) chip->lowest_stack = stack;
  }
  const int count = chip->event_count;
  chip->event_count = 0;
  return count;
}
