// Replaces the mixer's speaker driver.
#pragma once

namespace music {
class WSynthesizer;
}

struct SoundOutput {
    static const int SAMPLE_RATE = 44100;
    struct Converter {
        int getSampleRate() { return SAMPLE_RATE; }
    } dac;
    /** CODAL's driver lies within the synthesizer, on the game's heap. */
    char driver[204];

    SoundOutput(music::WSynthesizer &synthesizer);
    void setOutput(int) {}
};
