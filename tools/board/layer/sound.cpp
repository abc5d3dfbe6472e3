// The speaker's interrupt. It runs the runtime's own synthesizer for its cost; the samples go nowhere.
#include "board.h"
#include "SoundOutput.h"
#include "mixer---stm32/melody.h"

namespace board {

static const int BLOCK_SAMPLES = 256;
/** What the driver does for each block, besides calling the synthesizer. */
static const uint32_t DRIVER_INSTRUCTIONS = 5100;
static const uint32_t CYCLES_PER_100_INSTRUCTIONS = 157;
/** What the driver takes from the game's heap: its samples and its pin for good, and its first block briefly. */
static const uint32_t DRIVER_BYTES = 1024 + 28 + 20;
static const uint32_t FIRST_BLOCK_BYTES = 2 * BLOCK_SAMPLES + 8;

static music::WSynthesizer *synthesizer;
uint32_t soundInstructions;

/** Once started, the driver never stops asking for samples. The blocks that a stall made it miss are not made up. */
static uint32_t onBlock(uint64_t now) {
    static int16_t samples[BLOCK_SAMPLES];
    uint32_t period = cyclesIn(BLOCK_SAMPLES * 1000000) / SoundOutput::SAMPLE_RATE;
    while (soundInterrupt.due <= now)
        soundInterrupt.due += period;
    uint32_t count = DRIVER_INSTRUCTIONS + instructionsOf([] { synthesizer->fillSamples(samples, BLOCK_SAMPLES); });
    soundInstructions += count;
    return count * CYCLES_PER_100_INSTRUCTIONS / 100;
}

Interrupt soundInterrupt = {NEVER, onBlock};

} // namespace board

using namespace board;

SoundOutput::SoundOutput(music::WSynthesizer &owner) {
    synthesizer = &owner;
    app_alloc(DRIVER_BYTES);
}

/** The runtime keeps interrupts out as it queues a sound, and that is the first that the layer hears of one. */
void target_enable_irq() {
    if (!synthesizer || !synthesizer->waiting || soundInterrupt.due != NEVER)
        return;
    app_free(app_alloc(FIRST_BLOCK_BYTES));
    soundInterrupt.due = currentCycle();
}
