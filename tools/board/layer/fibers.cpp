// Fibers as CODAL has them: they take turns on one stack, and a waiting fiber's part of it is copied away.
#include "board.h"

namespace board {

enum class State { Unused, Ready, Sleeping, Waiting };

struct Registers {
    uint32_t r4ToR11[8];
    uint32_t *sp;
    void (*resume)();
    uint32_t s16ToS31[16];
};

/** These blocks hold nothing. They take from the game's heap what CODAL's would for one fiber. */
struct Blocks {
    void *record, *stack;
    uint32_t stackBytes;
};

struct Fiber {
    State state;
    uint32_t turn;     // Ready: the lowest runs first
    uint64_t wakeTime; // Sleeping
    int source, value; // Waiting
    void (*body)(void *);
    void *argument;
    ThreadContext *context;
    Registers registers;
    Blocks blocks;
    uint32_t *stackTop;
};

// More than the largest heap can pay for, so a game runs out of memory first, as it would on a handheld.
static const int MOST_FIBERS = 1536;
static const int STACK_WORDS = 2048;
static const uint32_t RECORD_BYTES = 108;
/** The number of ended fibers whose blocks CODAL keeps for new ones. */
static const int MOST_SPARE = 4;
/** How much deeper a waiting fiber's stack is here than under CODAL. */
static const uint32_t LAYER_STACK_BYTES = 32;
/** The most stack that interrupts take, one within another. They may come at any depth. */
static const uint32_t INTERRUPT_STACK_BYTES = 760;
/** CODAL calls a handler from within its message bus, whose calls lie beneath it on the stack. */
static const uint32_t BUS_STACK_WORDS = 72;
static const uint32_t UNTOUCHED = 0xa5c3e187;

static Fiber fibers[MOST_FIBERS];
__attribute__((section(".bss.parked"))) static uint32_t parkedStacks[MOST_FIBERS][STACK_WORDS];
static List<Fiber> used = {0, fibers};
static Fiber *current;
static Registers scheduler;
static Blocks spareBlocks[MOST_SPARE];
static int spares;

__attribute__((naked, noinline)) static void switchTo(Registers *to, Registers *from) {
    asm("mov r12, sp\n"
        "stmia r1!, {r4-r12, lr}\n"
        "vstmia r1, {s16-s31}\n"
        "ldmia r0!, {r4-r12, lr}\n"
        "vldmia r0, {s16-s31}\n"
        "mov sp, r12\n"
        "bx lr");
}

/** Where a word of the stack is kept while its fiber waits. */
static uint32_t *parked(Fiber &fiber, void *word) {
    return parkedStacks[&fiber - fibers] + ((uint32_t *)word - gameStackBottom);
}

static void makeReady(Fiber &fiber) {
    static uint32_t turns;
    fiber.state = State::Ready;
    fiber.turn = ++turns;
}

static Blocks takeBlocks() {
    if (spares == 0)
        return {malloc(RECORD_BYTES), nullptr, 0};
    Blocks oldest = spareBlocks[0];
    memmove(spareBlocks, spareBlocks + 1, --spares * sizeof(Blocks));
    return oldest;
}

static void giveBack(Blocks &blocks) {
    if (blocks.record && spares < MOST_SPARE) {
        spareBlocks[spares++] = blocks;
    } else {
        free(blocks.record);
        free(blocks.stack);
    }
    blocks = {};
}

static void makeRoomForStack(Blocks &blocks, uint32_t depth) {
    if (!blocks.record)
        blocks = takeBlocks();
    if (depth <= blocks.stackBytes)
        return;
    free(blocks.stack);
    blocks.stackBytes = (depth + 32) & ~31;
    blocks.stack = malloc(blocks.stackBytes);
}

static void suspend(State state, uint32_t driverStackBytes = 0) {
    uint32_t depth = (char *)current->stackTop - (char *)__builtin_frame_address(0) + driverStackBytes;
    if (state == State::Unused)
        giveBack(current->blocks);
    else
        makeRoomForStack(current->blocks, depth - min(depth, LAYER_STACK_BYTES));
    current->state = state;
    switchTo(&scheduler, &current->registers);
}

static void enter() {
    current->body(current->argument);
    suspend(State::Unused);
}

static Fiber &spawn(void (*body)(void *), void *argument, Blocks blocks) {
    Fiber *fiber = fibers;
    while (fiber->state != State::Unused)
        if (++fiber == fibers + MOST_FIBERS)
            target_panic(PANIC_CODAL_OOM);
    if (fiber == used.end())
        used.length++;
    fiber->body = body;
    fiber->argument = argument;
    fiber->context = nullptr;
    fiber->blocks = blocks;
    fiber->registers.sp = fiber->stackTop = gameStackTop;
    fiber->registers.resume = enter;
    makeReady(*fiber);
    return *fiber;
}

void spawnHandler(void (*body)(void *), void *argument) {
    Fiber &fiber = spawn(body, argument, {});
    fiber.registers.sp = fiber.stackTop -= BUS_STACK_WORDS;
    // What an earlier fiber left there would pass for callers in a trace.
    memset(parked(fiber, fiber.stackTop), 0, 4 * BUS_STACK_WORDS);
}

void sleepUntil(uint64_t microseconds, uint32_t driverStackBytes) {
    current->wakeTime = microseconds;
    suspend(State::Sleeping, driverStackBytes);
}

void wakeWaiters(int source, int value) {
    bool onlyOne = source == DEVICE_ID_NOTIFY_ONE;
    if (onlyOne)
        source = DEVICE_ID_NOTIFY;
    for (auto &fiber : used) {
        if (fiber.state != State::Waiting)
            continue;
        if ((fiber.source && fiber.source != source) || (fiber.value && fiber.value != value))
            continue;
        makeReady(fiber);
        if (onlyOne)
            return;
    }
}

static void copyWords(uint32_t *to, const uint32_t *from, uint32_t count) {
    while (count--)
        *to++ = *from++;
}

static void run(Fiber &fiber) {
    auto &sp = fiber.registers.sp;
    copyWords(sp, parked(fiber, sp), gameStackTop - sp);
    current = &fiber;
    switchTo(&fiber.registers, &scheduler);
    current = nullptr;
    copyWords(parked(fiber, sp), sp, gameStackTop - sp);
}

void runFibers(void (*first)(void *)) {
    offstage([] {
        for (auto word = gameStackBottom; word < gameStackTop; word++)
            *word = UNTOUCHED;
    });
    spawn(first, nullptr, {});
    for (;;) {
        uint64_t now = current_time_us();
        if (now > hangDeadline())
            finish(Ending::Hang);
        uint64_t nextTime = NEVER;
        Fiber *next = nullptr;
        for (auto &fiber : used) {
            if (fiber.state == State::Sleeping && fiber.wakeTime <= now)
                makeReady(fiber);
            if (fiber.state == State::Sleeping)
                nextTime = min(nextTime, fiber.wakeTime);
            if (fiber.state == State::Ready && (!next || fiber.turn < next->turn))
                next = &fiber;
        }
        if (next)
            run(*next);
        else if (!dispatchEvent())
            idleUntil(nextTime);
    }
}

uint32_t deepestStack() {
    auto word = gameStackBottom;
    while (word < gameStackTop && *word == UNTOUCHED)
        word++;
    return 4 * (gameStackTop - word) + INTERRUPT_STACK_BYTES;
}

} // namespace board

using namespace board;

void codal::fiber_wait_for_event(int source, int value) {
    current->source = source;
    current->value = value;
    suspend(State::Waiting);
}

namespace pxt {

/** CODAL wakes sleepers only on its tick. */
void sleep_ms(unsigned ms) { sleepUntil((current_time_ms() + ms + TICK_MS - 1) / TICK_MS * TICK_MS * 1000ull); }

void waitForEvent(int source, int value) { fiber_wait_for_event(source, value); }

void releaseFiber() { suspend(State::Unused); }

static void runOnce(void *action) {
    runAction0((Action)action);
    unregisterGCPtr((Action)action);
}

static void runRepeatedly(void *action) {
    for (;;) {
        runAction0((Action)action);
        sleep_ms(20);
    }
}

static void spawnAction(void (*body)(void *), Action action) {
    if (!action)
        return;
    registerGCPtr(action);
    spawn(body, action, takeBlocks());
}

void runInParallel(Action action) { spawnAction(runOnce, action); }
void runForever(Action action) { spawnAction(runRepeatedly, action); }

ThreadContext *getThreadContext() { return current ? current->context : nullptr; }
void setThreadContext(ThreadContext *context) { current->context = context; }

void gcProcessStacks(int) {
    for (auto &fiber : used) {
        if (fiber.state == State::Unused || !fiber.context)
            continue;
        gcProcess(fiber.context->thrownValue);
        for (auto segment = &fiber.context->stack; segment; segment = segment->next) {
            auto values = (TValue *)(&fiber == current ? segment->top : parked(fiber, segment->top));
            for (int count = (TValue *)segment->bottom - (TValue *)segment->top; count > 0; count--)
                gcProcess(*values++);
        }
    }
}

} // namespace pxt
