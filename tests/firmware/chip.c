// An AVR in simavr, for Python to drive: bytes in and out of its UART, and the edges on its pins.
//
// simavr's own receiver counts 11 bits to a byte and never overruns. This one has a real UART's
// timing and its three bytes of room.

#include <avr_ioport.h>
#include <avr_uart.h>
#include <sim_avr.h>
#include <stdlib.h>
#include <string.h>

#define CLOCK_HZ 16000000
#define UART_ROOM 3

typedef void (*OnByte)(int byte);
typedef void (*OnEdge)(int pin, int level, uint64_t cycle);

typedef struct {
  avr_t* avr;
  avr_uart_t* uart;
  uint64_t byte_cycles;
  uint8_t wire[65536];  // from the host; its 16-bit indices wrap
  uint16_t wire_in, wire_out;
  uint64_t next_byte_cycle;
  uint8_t received[UART_ROOM];
  int received_count;
  OnByte on_byte;
  OnEdge on_edge;
} Chip;

typedef struct {
  Chip* chip;
  int pin, level;
} Probe;

static void transmitted(avr_irq_t* irq, uint32_t byte, void* chip) { ((Chip*)chip)->on_byte(byte); }

static void pin_written(avr_irq_t* irq, uint32_t value, void* context) {
  Probe* probe = context;
  if ((value & 1) == probe->level) return;
  probe->level = value & 1;
  probe->chip->on_edge(probe->pin, probe->level, probe->chip->avr->cycle);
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

Chip* chip_new(const char* name, const uint8_t* image, int length, int baud, OnByte on_byte,
               OnEdge on_edge) {
  avr_t* avr = avr_make_mcu_by_name(name);
  avr_init(avr);
  if (length > avr->flashend) return NULL;
  avr->frequency = CLOCK_HZ;
  memcpy(avr->flash, image, length);
  avr->codeend = avr->flashend;

  Chip* chip = calloc(1, sizeof *chip);
  chip->avr = avr;
  chip->byte_cycles = 10 * CLOCK_HZ / baud;
  chip->on_byte = on_byte;
  chip->on_edge = on_edge;
  for (avr_io_t* io = avr->io_port; io; io = io->next) {
    if (!strcmp(io->kind, "uart") && ((avr_uart_t*)io)->name == '0') chip->uart = (avr_uart_t*)io;
  }
  chip->uart->flags = 0;
  avr->io[AVR_DATA_TO_IO(chip->uart->r_udr)].r.c = read_data_register;
  avr->io[AVR_DATA_TO_IO(chip->uart->r_udr)].r.param = chip;
  avr_irq_register_notify(chip->uart->io.irq + UART_IRQ_OUTPUT, transmitted, chip);
  return chip;
}

void chip_watch(Chip* chip, int pin, char port, int bit) {
  Probe* probe = malloc(sizeof *probe);
  *probe = (Probe){chip, pin, 0};
  avr_irq_t* irq = avr_io_getirq(chip->avr, AVR_IOCTL_IOPORT_GETIRQ(port), bit);
  avr_irq_register_notify(irq, pin_written, probe);
}

void chip_send(Chip* chip, const uint8_t* bytes, int length) {
  if (chip->wire_in == chip->wire_out) chip->next_byte_cycle = chip->avr->cycle + chip->byte_cycles;
  while (length--) chip->wire[chip->wire_in++] = *bytes++;
}

// False if the firmware has crashed.
int chip_run_until(Chip* chip, uint64_t cycle) {
  avr_t* avr = chip->avr;
  while (avr->cycle < cycle) {
    if (chip->wire_in != chip->wire_out && avr->cycle >= chip->next_byte_cycle) {
      const uint8_t byte = chip->wire[chip->wire_out++];
      chip->next_byte_cycle += chip->byte_cycles;
      if (avr_regbit_get(avr, chip->uart->rxen) && chip->received_count < UART_ROOM) {
        chip->received[chip->received_count++] = byte;
        avr_raise_interrupt(avr, &chip->uart->rxc);
      }
    }
    chip->uart->cycles_per_byte = chip->byte_cycles;
    if (avr_run(avr) != cpu_Running) return 0;
  }
  return 1;
}
