// Presses and releases the buttons as the run's input says.
#include "board.h"

namespace board {

static const int KEY_UP_EVENT = 2050, KEY_DOWN_EVENT = 2051;
/** What CODAL's button and its two listeners take from the game's heap. */
static const uint32_t BUTTON_BYTES = 120;
static const int FULL_PRESSURE = 512;

static uint32_t held;

void setButtonsFor(uint32_t frame) {
    static uint32_t done;
    for (; done < input.buttons.length && input.buttons.items[done].frame <= frame; done++) {
        uint32_t changed = held ^ input.buttons.items[done].held;
        held ^= changed;
        for (int button = 0; changed >> button; button++)
            if (changed >> button & 1)
                Event(held >> button & 1 ? KEY_DOWN_EVENT : KEY_UP_EVENT, button);
    }
}

} // namespace board

namespace pxt {

void setupButton(int, int) { app_alloc(board::BUTTON_BYTES); }

int pressureLevelByButtonId(int button, int) { return board::held >> button & 1 ? board::FULL_PRESSURE : 0; }

} // namespace pxt
