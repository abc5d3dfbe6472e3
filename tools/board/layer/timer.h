// QEMU runs an instruction every 128 ns (-icount shift=7), and its timers tick every 40 ns: 16 ticks to 5 instructions.
#pragma once
#include <stdint.h>

namespace board {

/** Counts down, and starts again from `reload`. */
struct Timer {
    static const uint32_t RUNNING = 1, INTERRUPTING = 8;
    uint32_t control, value, reload, clearInterrupt;
};

static volatile Timer &clockTimer = *(Timer *)0x40000000;
static volatile Timer &watchTimer = *(Timer *)0x40001000;

/** A reading is less than a tick out, so rounding gives the exact count. */
inline uint32_t ticksToInstructions(uint32_t ticks) { return (ticks * 5ull + 8) >> 4; }
inline uint32_t instructionsToTicks(uint32_t count) { return count * 16ull / 5; }

} // namespace board
