// Runs the runtime's own synthesizer for its cost, a block of samples at a time. The samples go nowhere.
#include "board.h"
#include "SoundOutput.h"
#include "mixer---stm32/melody.h"

namespace board {

static const int BLOCK_SAMPLES = 256;
static const uint32_t BLOCK_MICROSECONDS =
    (BLOCK_SAMPLES * 1000000 + SoundOutput::SAMPLE_RATE / 2) / SoundOutput::SAMPLE_RATE;

static music::WSynthesizer *synthesizer;
static uint64_t nextBlockTime;
uint32_t soundInstructions;

uint64_t playSound(uint64_t now) {
    static int16_t samples[BLOCK_SAMPLES];
    if (!synthesizer)
        return NEVER;
    for (; nextBlockTime <= now; nextBlockTime += BLOCK_MICROSECONDS) {
        if (!synthesizer->active)
            continue;
        uint32_t before = instructions();
        synthesizer->active = synthesizer->fillSamples(samples, BLOCK_SAMPLES);
        soundInstructions += instructions() - before;
    }
    return synthesizer->active ? nextBlockTime : NEVER;
}

} // namespace board

SoundOutput::SoundOutput(music::WSynthesizer &synthesizer) {
    board::synthesizer = &synthesizer;
    board::nextBlockTime = current_time_us() + board::BLOCK_MICROSECONDS;
}
