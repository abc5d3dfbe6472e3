// Presses and releases the buttons as the run's input says: by the frame, or by the clock as a finger would.
#include "board.h"

namespace board {

static const int KEY_UP_EVENT = 2050, KEY_DOWN_EVENT = 2051;
static const int FULL_PRESSURE = 512;
/** A handheld has pins for player 1's buttons and Menu. For each, CODAL makes a pin, a button and two listeners. */
static const int LAST_WIRED_BUTTON = 7;
static const uint32_t BUTTON_BYTES = 140;
/** Against bounce, CODAL counts up on each tick that finds a button down, and down on each that does not. */
static const uint8_t COUNT_TO_PRESS = 9, COUNT_TO_RELEASE = 1, HIGHEST_COUNT = 12;

static uint32_t heldByFrame, heldByClock;

static uint32_t held() { return heldByFrame | heldByClock; }

static void hold(uint32_t &source, uint32_t buttons) {
    uint32_t before = held();
    source = buttons;
    uint32_t changed = before ^ held();
    for (int button = 0; changed >> button; button++)
        if (changed >> button & 1)
            Event(held() >> button & 1 ? KEY_DOWN_EVENT : KEY_UP_EVENT, button);
}

void setButtonsFor(uint32_t frame) {
    static uint32_t done;
    for (; done < input.buttons.length && input.buttons.items[done].from <= frame; done++)
        hold(heldByFrame, input.buttons.items[done].held);
}

void readButtons(uint64_t now) {
    static uint32_t done, touched;
    static uint8_t counts[32];
    auto &changes = input.timedButtons;
    for (; done < changes.length && cyclesIn(1000ull * changes.items[done].from) <= now; done++)
        touched = changes.items[done].held;
    uint32_t buttons = heldByClock;
    for (int button = 0; done > 0 && button < 32; button++) {
        auto &count = counts[button];
        if (touched >> button & 1)
            count += count < HIGHEST_COUNT;
        else
            count -= count > 0;
        if (count >= COUNT_TO_PRESS)
            buttons |= 1u << button;
        if (count <= COUNT_TO_RELEASE)
            buttons &= ~(1u << button);
    }
    hold(heldByClock, buttons);
}

} // namespace board

using namespace board;

namespace pxt {

void setupButton(int button, int) {
    if (button <= LAST_WIRED_BUTTON)
        app_alloc(BUTTON_BYTES);
}

int pressureLevelByButtonId(int button, int) {
    currentCycle();
    return held() >> button & 1 ? FULL_PRESSURE : 0;
}

} // namespace pxt
