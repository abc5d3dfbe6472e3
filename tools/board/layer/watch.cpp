// Looks in on the game from outside: for faults, for hangs, and for a profile's samples.
#include "board.h"
#include "timer.h"

namespace board {

/** What the processor pushes on the interrupted stack. */
struct ExceptionFrame {
    uint32_t r0, r1, r2, r3, r12, lr, pc, status;
};

static const uint32_t LONG_FRAME_INSTRUCTIONS = 60000000;
static const uint32_t TIMER_INTERRUPT = 1 << 9;
static volatile uint32_t &enableInterrupts = *(uint32_t *)0xe000e100;
static volatile uint32_t &raiseInterrupts = *(uint32_t *)0xe000e200;
static volatile uint32_t &faultStatus = *(uint32_t *)0xe000ed28;

static uint64_t deadline = NEVER;
static bool sampling;
/** The instructions of one interrupt that fall before the clock pauses or after it resumes. */
static uint32_t interruptOverhead;

static bool followsCall(uint32_t address) {
    if (!(address & 1) || address < (uint32_t)bytecode + 4 || address >= FLASH_END)
        return false;
    auto next = (const uint16_t *)(address - 1);
    bool direct = (next[-2] & 0xf800) == 0xf000 && (next[-1] & 0xd000) == 0xd000;
    bool byRegister = (next[-1] & 0xff87) == 0x4780;
    return direct || byRegister;
}

// The game's code keeps no frame pointers, so any word on the stack that points just past a call is taken for a caller.
uint32_t trace(Place place, uint32_t addresses[TRACE_LENGTH]) {
    uint32_t length = 0;
    addresses[length++] = place.pc;
    addresses[length++] = place.lr;
    for (auto word = max(place.sp, (const uint32_t *)gameStackBottom); word < gameStackTop; word++)
        if (length < TRACE_LENGTH && followsCall(*word))
            addresses[length++] = *word;
    return length;
}

static Place placeOf(const ExceptionFrame *pushed) { return {pushed->pc, pushed->lr, (const uint32_t *)(pushed + 1)}; }

/** Outside a profile the timer runs out only in a frame of over a second, so it leaves no mark on the game's stack. */
static void restartTimer() {
    watchTimer.reload = instructionsToTicks(sampling ? input.sampleEvery : LONG_FRAME_INSTRUCTIONS);
    watchTimer.control = Timer::RUNNING | Timer::INTERRUPTING;
}

void frameWasShown() {
    stopIfHostIsGone();
    deadline = current_time_us() + input.hangMs * 1000ull;
    sampling = input.sampleEvery && input.sampleFrom <= frame && frame < input.sampleTo;
    restartTimer();
}

uint64_t hangDeadline() { return deadline; }

__attribute__((noinline)) static void lookIn(const ExceptionFrame *pushed) {
    // A sample can take longer than the time between two, and the game would then never run again.
    watchTimer.control = 0;
    stopIfHostIsGone();
    if (roughTime() > deadline)
        finish(Ending::Hang, 0, placeOf(pushed));
    if (sampling) {
        uint32_t addresses[TRACE_LENGTH];
        emit(Record::Sample, addresses, 4 * trace(placeOf(pushed), addresses));
    }
    restartTimer();
}

extern "C" __attribute__((used)) void handleTimer(const ExceptionFrame *pushed) {
    watchTimer.clearInterrupt = 1;
    if (isOffstage())
        return stopIfHostIsGone();
    pauseClock();
    lookIn(pushed);
    resumeClock(interruptOverhead);
}

extern "C" __attribute__((used)) void handleFault(const ExceptionFrame *pushed) {
    // The push that overflowed may have been longer than the processor's own, which then still fits.
    const uint32_t LONGEST_PUSH = 16, STACKING_FAILED = 0x10;
    if ((const uint32_t *)pushed < gameStackBottom + LONGEST_PUSH)
        finish(Ending::Fault, STACKING_FAILED, {0, 0, gameStackBottom});
    finish(Ending::Fault, faultStatus, placeOf(pushed));
}

extern "C" __attribute__((naked)) void onTimer() { asm("mrs r0, psp; b handleTimer"); }
extern "C" __attribute__((naked)) void onFault() { asm("mrs r0, psp; b handleFault"); }

__attribute__((noipa)) static uint32_t costOfRaising(uint32_t interrupts) {
    uint32_t before = instructions();
    raiseInterrupts = interrupts;
    asm volatile("dsb; isb");
    return instructions() - before;
}

void startWatch() {
    enableInterrupts = TIMER_INTERRUPT;
    interruptOverhead = costOfRaising(TIMER_INTERRUPT) - costOfRaising(0);
    offstage([] { frameWasShown(); });
}

void stopWatch() {
    watchTimer.control = 0;
    // An interrupt that is already due comes here, while the variables that it reads are still whole.
    asm volatile("dsb; isb" ::: "memory");
}

} // namespace board
