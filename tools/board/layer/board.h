// What the parts of the board layer share. The layer stands in for CODAL, the system under pxt's runtime on a handheld.
#pragma once
#include "pxt.h"

namespace board {

// ---- The run's input. input.ts writes it, and must keep to this layout.

struct ButtonChange {
    uint32_t from; // a frame, or a millisecond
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
    uint32_t megahertz;
    uint32_t cyclesPerInstruction; // shifted left by CYCLE_FRACTION_BITS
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
    List<ButtonChange> timedButtons;
    List<uint32_t> captures;
    List<HostSetting> hostSettings;
};

const int CYCLE_FRACTION_BITS = 10;
const uint32_t FLASH_END = 512 * 1024;
static const Input &input = *(const Input *)FLASH_END;

/** Comes before the bytes that the host puts into memory: the input, and for power-on the settings flash before it. */
struct Order {
    uint32_t powerOn; // 0: go on from the last frame
    void *address;
    uint32_t bytes;
};

// ---- start.cpp

/** Ends the answer to the last order, and waits for the next. It returns only if that is to go on. */
void awaitOrder();

// ---- pipes.cpp. Call these offstage.

void sendToHost(const void *data, uint32_t size);
void endAnswer();
/** Call it only between answers. */
void receiveFromHost(void *data, uint32_t size);
/** Ends QEMU if the process that started it has died. Call it often. */
void stopIfHostIsGone();

// ---- host.cpp: the run's output. output.ts reads it, and must keep to these numbers.

enum class Record { Frame, Console, Debug, Picture, Sample, Saves, Erase, End };
enum class Ending { Frames, Stopped, PowerCut, Reset, Panic, Fault, Hang, Unsupported };

/** Adds a record that is made of one or two pieces. Call it offstage. */
void emit(Record kind, const void *data, uint32_t size, const void *more = nullptr, uint32_t moreSize = 0);

/** Where the processor was, for telling which of the game's functions were running. */
struct Place {
    uint32_t pc;
    uint32_t lr;
    const uint32_t *sp;
};

[[noreturn]] void finish(Ending ending, uint32_t code, Place place);
/** Ends the run at the caller's place. */
[[noreturn]] void finish(Ending ending, uint32_t code = 0);
/** Ends the run after its last frame, but returns if the host then asks for more. Call it offstage. */
void standStill();

// ---- clock.cpp

void startClock();
uint64_t instructions();
/** The instructions of some work that is done offstage. */
uint32_t instructionsOf(void (*work)());
bool isOffstage();
void pauseClock();
/** `overhead` instructions are taken off the count as well. */
void resumeClock(uint32_t overhead = 0);
void runOffstage(void (*work)(void *), void *argument);

/** Does work that a handheld would not do: it takes no time, no instructions and none of the game's stack. */
template <typename Work> inline void offstage(Work work) {
    runOffstage([](void *pointer) { (*(Work *)pointer)(); }, &work);
}

// ---- time.cpp

const uint64_t NEVER = ~0ull;
const uint32_t TICK_MS = 4;

/** One of a handheld's interrupts. It runs offstage when the clock is next read, but takes its time when it was due. */
struct Interrupt {
    uint64_t due; // a cycle
    /** Sets `due` anew, and gives the cycles that a handheld would spend. */
    uint32_t (*handle)(uint64_t now);
};
extern Interrupt tickInterrupt, displayInterrupt, soundInterrupt;

uint64_t cyclesIn(uint64_t microseconds);
/** Takes the interrupts that have fallen due. */
uint64_t currentCycle();
/** Microseconds, without the interrupts that have yet to be taken. It is safe between any two instructions. */
uint64_t roughTime();
/** Work that takes time, but is not among a frame's instructions. */
void spend(uint64_t cycles);
/** The processor stands still, and interrupts wait. */
void stall(uint32_t microseconds);
/** Ends early if an interrupt raises an event. */
void idleUntil(uint64_t microseconds);

// ---- watch.cpp

const uint32_t TRACE_LENGTH = 64;
void startWatch();
void stopWatch();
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
/** Starts an event handler. As in CODAL, it takes no heap unless it waits. */
void spawnHandler(void (*body)(void *), void *argument);
/** `driverStackBytes` is what a handheld's driver would have on the stack, which is saved with the rest. */
void sleepUntil(uint64_t microseconds, uint32_t driverStackBytes = 0);
void wakeWaiters(int source, int value);
uint32_t deepestStack();
/** Hands the oldest queued event to its handlers. False if there was none. */
bool dispatchEvent();
extern uint32_t eventsRaised;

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

extern uint32_t soundInstructions;

/** The number of the frame that is being made, from 0. */
extern uint32_t frame;
void stopAfterNextFrame();
void emitLastPicture();

void setButtonsFor(uint32_t frame);
void readButtons(uint64_t now);

extern uint32_t flashSteps;
void prepareStorage();
void emitSaves();

} // namespace board
