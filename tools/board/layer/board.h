// What the parts of the board layer share. The layer stands in for CODAL, the system under pxt's runtime on a handheld.
#pragma once
#include "pxt.h"

namespace board {

// ---- The run's input. input.ts writes it, and must keep to this layout.

struct ButtonChange {
    uint32_t frame;
    uint32_t held; // one bit for each button number
};

struct HostSetting {
    const char *name;
    BoxedBuffer *value;
};

template <typename T> struct List {
    uint32_t length;
    T *items;
    T *begin() const { return items; }
    T *end() const { return items + length; }
};

struct Input {
    uint32_t heapBytes;
    uint32_t ramBytes;
    uint32_t instructionsPerSecond;
    uint32_t instructionTime; // in microseconds, shifted left by INSTRUCTION_TIME_BITS
    uint32_t settingsBytes;
    uint32_t frames;
    uint32_t hangMs;
    uint32_t collectEvery;  // 0: never
    uint32_t cutPowerAfter; // 0: never
    uint32_t flashStepBytes;
    uint32_t sampleEvery;   // 0: no profile
    uint32_t sampleFrom;
    uint32_t sampleTo;
    List<char> stopPrefix; // items is null if there is none
    List<ButtonChange> buttons;
    List<uint32_t> captures;
    List<HostSetting> hostSettings;
};

const int INSTRUCTION_TIME_BITS = 28;
const uint32_t FLASH_END = 512 * 1024;
static const Input &input = *(const Input *)FLASH_END;

// ---- host.cpp: the run's output. output.ts reads it, and must keep to these numbers.

enum class Record { Frame, Console, Debug, Picture, Sample, Saves, End };
enum class Ending { Frames, Stopped, PowerCut, Reset, Panic, Fault, Hang, Unsupported };

/** Adds a record that is made of one or two pieces. Call it offstage. */
void emit(Record kind, const void *data, uint32_t size, const void *more = nullptr, uint32_t moreSize = 0);

/** Ends QEMU if the process that started it has died. Call it offstage, and often. */
void stopIfHostIsGone();

/** Where the processor was, for telling which of the game's functions were running. */
struct Place {
    uint32_t pc;
    uint32_t lr;
    const uint32_t *sp;
};

[[noreturn]] void finish(Ending ending, uint32_t code, Place place);
/** Ends the run at the caller's place. */
[[noreturn]] void finish(Ending ending, uint32_t code = 0);

// ---- clock.cpp

void startClock();
uint64_t instructions();
void idle(uint64_t microseconds);
bool isOffstage();
void pauseClock();
/** `overhead` instructions are taken off the count as well. */
void resumeClock(uint32_t overhead = 0);
void runOffstage(void (*work)(void *), void *argument);

/** Does work that a handheld would not do: it takes no time, no instructions and none of the game's stack. */
template <typename Work> inline void offstage(Work work) {
    runOffstage([](void *pointer) { (*(Work *)pointer)(); }, &work);
}

// ---- watch.cpp

const uint32_t TRACE_LENGTH = 64;
void startWatch();
void frameWasShown();
/** The time by which a frame must have been shown. */
uint64_t hangDeadline();
/** Writes pc, lr and the game's return addresses, innermost first. Gives how many. */
uint32_t trace(Place place, uint32_t addresses[TRACE_LENGTH]);
extern "C" void onTimer();
extern "C" void onFault();

// ---- fibers.cpp and events.cpp

extern "C" uint32_t gameStackBottom[], gameStackTop[];
[[noreturn]] void runFibers(void (*first)(void *));
void spawn(void (*body)(void *), void *argument);
void sleepUntil(uint64_t microseconds);
void wakeWaiters(int source, int value);
uint32_t deepestStack();
/** Hands the oldest queued event to its handlers. False if there was none. */
bool dispatchEvent();

// ---- heap.cpp

struct HeapState {
    uint32_t collections;
    uint32_t allocatedBytes;
    uint32_t freeBytes;
    uint32_t largestBlock;
    uint32_t leastFreeBytes;
};
HeapState heapState();

// ---- sound.cpp, display.cpp, buttons.cpp and storage.cpp

const uint64_t NEVER = ~0ull;
extern uint32_t soundInstructions;
/** Makes the samples that have fallen due. Gives the time at which more will. */
uint64_t playSound(uint64_t now);

/** The number of the frame that is being made, from 0. */
extern uint32_t frame;
void stopAfterNextFrame();
void emitLastPicture();

void setButtonsFor(uint32_t frame);

extern uint32_t flashSteps;
void prepareStorage();
void emitSaves();

} // namespace board
