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

    SoundOutput(music::WSynthesizer &synthesizer);
    void setOutput(int) {}
};
