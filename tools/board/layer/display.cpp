// The screen. Showing a picture ends a frame, so a frame's figures are taken here.
#include "board.h"

namespace board {

static const uint32_t PICTURE_BYTES = 160 * 120 / 2;
static const uint32_t PALETTE_BYTES = 16 * 3;
// What the ST7735 driver takes from the game's heap, and how long it takes to send a picture while the game runs on.
static const uint32_t SCREEN_BUFFER_BYTES = 160 * 128 / 2 + 20;
static const uint32_t DRIVER_BYTES = 1952;
static const uint32_t SEND_MICROSECONDS = 11000;

uint32_t frame;
static uint32_t stopFrame = ~0u;
static uint8_t *screenBuffer;
static uint8_t palette[PALETTE_BYTES];
static struct {
    uint32_t frame;
    uint8_t palette[PALETTE_BYTES];
} shown;

void stopAfterNextFrame() { stopFrame = min(stopFrame, frame + 1); }

void emitLastPicture() {
    if (frame > 0)
        emit(Record::Picture, &shown, sizeof shown, screenBuffer, PICTURE_BYTES);
}

static void emitFigures() {
    static uint64_t lastInstructions;
    static HeapState last;
    uint32_t collections = heapState().collections - last.collections;
    uint32_t allocatedBytes = heapState().allocatedBytes - last.allocatedBytes;
    if (input.collectEvery && frame % input.collectEvery == 0)
        gc(0);
    last = heapState();
    uint64_t now = current_time_us();
    uint32_t figures[] = {(uint32_t)now,
                          (uint32_t)(now >> 32),
                          (uint32_t)(instructions() - lastInstructions - soundInstructions),
                          soundInstructions,
                          collections,
                          allocatedBytes,
                          last.freeBytes,
                          last.largestBlock};
    emit(Record::Frame, figures, sizeof figures);
    lastInstructions = instructions();
    soundInstructions = 0;
}

static void endFrame() {
    static uint32_t captured;
    emitFigures();
    shown.frame = frame++;
    memcpy(shown.palette, palette, PALETTE_BYTES);
    if (captured < input.captures.length && input.captures.items[captured] == shown.frame) {
        captured++;
        emitLastPicture();
    }
    if (shown.frame == stopFrame)
        finish(Ending::Stopped);
    if (frame == input.frames)
        finish(stopFrame == frame ? Ending::Stopped : Ending::Frames);
    frameWasShown();
}

} // namespace board

using namespace board;

namespace pxt {

/** Every program sets the palette before it makes its screen. */
void setPalette(Buffer colours) {
    if (colours->length != PALETTE_BYTES)
        target_panic(PANIC_SCREEN_ERROR);
    memcpy(palette, colours->data, PALETTE_BYTES);
    if (screenBuffer)
        return;
    screenBuffer = (uint8_t *)app_alloc(SCREEN_BUFFER_BYTES);
    app_alloc(DRIVER_BYTES);
}

void updateScreen(Image_ picture) {
    static uint64_t sentTime;
    static bool waiting;
    if (waiting)
        return;
    if (picture->pixLength() != PICTURE_BYTES)
        target_panic(PANIC_SCREEN_ERROR);
    if (current_time_us() < sentTime) {
        waiting = true;
        sleepUntil(sentTime);
        waiting = false;
    }
    memcpy(screenBuffer, picture->pix(), PICTURE_BYTES);
    sentTime = current_time_us() + SEND_MICROSECONDS;
    offstage([] { endFrame(); });
    setButtonsFor(frame);
}

int setScreenBrightnessSupported() { return true; }
void setScreenBrightness(int) {}
void setupScreenStatusBar(int) {}
void updateScreenStatusBar(Image_) {}
void updateStats(String) {}

} // namespace pxt
