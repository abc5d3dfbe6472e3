// Counts the game's instructions, and keeps the board's own work out of the count.
#include "board.h"
#include "timer.h"

extern "C" char offstageStackTop[];

namespace board {

static uint64_t counted;
static uint32_t lastTick = ~0u;
static volatile bool paused;

/** Keeps the watch's interrupt out while it exists. */
struct Atomic {
    Atomic() { asm volatile("cpsid i" ::: "memory"); }
    ~Atomic() { asm volatile("cpsie i" ::: "memory"); }
};

static void catchUp() {
    uint32_t tick = clockTimer.value;
    counted += ticksToInstructions(lastTick - tick);
    lastTick = tick;
}

void startClock() {
    // It is still running if this QEMU has made a run before.
    clockTimer.control = 0;
    clockTimer.reload = lastTick;
    clockTimer.control = Timer::RUNNING;
}

uint64_t instructions() {
    if (paused)
        return counted;
    Atomic atomic;
    catchUp();
    return counted;
}

uint32_t instructionsOf(void (*work)()) {
    Atomic atomic;
    uint32_t before = clockTimer.value;
    work();
    return ticksToInstructions(before - clockTimer.value);
}

bool isOffstage() { return paused; }

void pauseClock() {
    Atomic atomic;
    catchUp();
    paused = true;
}

void resumeClock(uint32_t overhead) {
    Atomic atomic;
    counted -= overhead;
    paused = false;
    lastTick = clockTimer.value;
}

extern "C" __attribute__((used)) void runPaused(void (*work)(void *), void *argument) {
    pauseClock();
    work(argument);
    resumeClock();
}

__attribute__((naked, noinline)) static void runOnOwnStack(void (*work)(void *), void *argument) {
    asm("mov r2, sp\n"
        "ldr r3, =offstageStackTop\n"
        "mov sp, r3\n"
        "push {r2, lr}\n"
        "bl runPaused\n"
        "pop {r2, lr}\n"
        "mov sp, r2\n"
        "bx lr");
}

void runOffstage(void (*work)(void *), void *argument) {
    if (paused)
        work(argument);
    else
        runOnOwnStack(work, argument);
}

} // namespace board
