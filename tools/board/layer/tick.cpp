// CODAL's timer interrupt, on which sleepers wake and the buttons are read.
#include "board.h"

namespace board {

static const uint32_t TICK_CYCLES = 6700;

/** Ticks that were held up all come at once, so they all see the buttons as they are by then. */
static uint32_t onTick(uint64_t now) {
    tickInterrupt.due += cyclesIn(1000 * TICK_MS);
    readButtons(now);
    return TICK_CYCLES;
}

Interrupt tickInterrupt = {0, onTick};

} // namespace board
