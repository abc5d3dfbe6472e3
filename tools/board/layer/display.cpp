// The screen. Showing a picture ends a frame, so a frame's figures are taken here.
#include "board.h"

namespace board {

static const uint32_t PICTURE_BYTES = 160 * 120 / 2;
static const uint32_t PALETTE_BYTES = 16 * 3;
static const uint32_t STATUS_BAR_BYTES = 160 * 8 / 2;
// What the ST7735 driver takes from the game's heap: as it starts, for its copy of the picture, and to send the first.
static const uint32_t DRIVER_BYTES = 400;
static const uint32_t SCREEN_BUFFER_BYTES = 160 * 128 / 2 + 20;
static const uint32_t SENDER_BYTES = 1596;
static const uint32_t START_MICROSECONDS = 316000;
static const uint32_t DRIVER_STACK_BYTES = 152;
// It sends a picture in pieces while the game runs on. After each, an interrupt makes the next ready.
static const uint32_t PIECE_BYTES = 164;
static const uint32_t PIECE_MICROSECONDS = 187;
static const uint32_t PIECE_CYCLES = 1960;

uint32_t frame;
static uint32_t stopFrame = ~0u;
static uint8_t *screenBuffer;
static uint8_t palette[PALETTE_BYTES];
static struct {
    uint32_t frame;
    uint8_t palette[PALETTE_BYTES];
} shown;

static uint32_t piecesLeft;
static bool statusBarChanged;

static uint32_t onPieceSent(uint64_t now) {
    displayInterrupt.due = --piecesLeft ? now + PIECE_CYCLES + cyclesIn(PIECE_MICROSECONDS) : NEVER;
    return PIECE_CYCLES;
}

Interrupt displayInterrupt = {NEVER, onPieceSent};

static void send(uint32_t bytes) {
    piecesLeft = (bytes + PIECE_BYTES - 1) / PIECE_BYTES;
    displayInterrupt.due = currentCycle() + cyclesIn(PIECE_MICROSECONDS);
}

__attribute__((noinline)) static void waitUntilSent() {
    for (currentCycle(); piecesLeft > 0;) {
        uint64_t pieceCycles = PIECE_CYCLES + cyclesIn(PIECE_MICROSECONDS);
        sleepUntil((displayInterrupt.due + (piecesLeft - 1) * pieceCycles) / input.megahertz + 1, DRIVER_STACK_BYTES);
    }
}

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
    if (input.collectEvery && frame > 0 && frame % input.collectEvery == 0)
        gc(0);
    last = heapState();
    uint64_t now = current_time_us();
    uint32_t figures[] = {(uint32_t)now,
                          (uint32_t)(now >> 32),
                          (uint32_t)(instructions() - lastInstructions),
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
    if (shown.frame == stopFrame || (frame == input.frames && frame == stopFrame))
        finish(Ending::Stopped);
    if (frame == input.frames)
        standStill();
    frameWasShown();
}

/** Not inlined: a profile would take old words among its variables for the callers of the copy before it. */
__attribute__((noinline)) static void showCopy() {
    if (frame == 0)
        app_alloc(SENDER_BYTES);
    send(PICTURE_BYTES);
    offstage([] { endFrame(); });
    setButtonsFor(frame);
    if (!statusBarChanged)
        return;
    waitUntilSent();
    send(STATUS_BAR_BYTES);
    waitUntilSent();
    statusBarChanged = false;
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
    app_alloc(DRIVER_BYTES);
    sleepUntil(current_time_us() + START_MICROSECONDS, DRIVER_STACK_BYTES);
    screenBuffer = (uint8_t *)app_alloc(SCREEN_BUFFER_BYTES);
}

void updateScreen(Image_ picture) {
    static bool updating;
    if (updating)
        return;
    if (picture->pixLength() != PICTURE_BYTES)
        target_panic(PANIC_SCREEN_ERROR);
    updating = true;
    waitUntilSent();
    memcpy(screenBuffer, picture->pix(), PICTURE_BYTES);
    showCopy();
    updating = false;
}

int setScreenBrightnessSupported() { return true; }
void setScreenBrightness(int) {}
void setupScreenStatusBar(int) {}
void updateScreenStatusBar(Image_) { statusBarChanged = true; }
void updateStats(String) {}

} // namespace pxt
