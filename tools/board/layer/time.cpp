// The board's time. It passes with the instructions that the game runs, and with the interrupts that come between them.
#include "board.h"

namespace board {

static uint64_t now;
/** The cycles of the game's instructions that `now` already holds. */
static uint64_t charged;

uint64_t cyclesIn(uint64_t microseconds) { return microseconds * input.megahertz; }

static uint64_t gameCycles() { return instructions() * input.cyclesPerInstruction >> CYCLE_FRACTION_BITS; }

static Interrupt &nextInterrupt() {
    Interrupt *next = &tickInterrupt;
    if (displayInterrupt.due < next->due)
        next = &displayInterrupt;
    if (soundInterrupt.due < next->due)
        next = &soundInterrupt;
    return *next;
}

/** An interrupt that is overdue comes at once. */
static void take(Interrupt &interrupt) {
    now = max(now, interrupt.due);
    now += interrupt.handle(now);
}

/** Work ends later by every interrupt that falls within it. */
static void work(uint64_t cycles) {
    for (Interrupt *next; (next = &nextInterrupt())->due <= now + cycles; take(*next))
        cycles -= next->due - min(next->due, now);
    now += cycles;
}

static void catchUp() {
    uint64_t total = gameCycles();
    work(total - charged);
    charged = total;
}

uint64_t currentCycle() {
    offstage([] { catchUp(); });
    return now;
}

uint64_t roughTime() { return (now + gameCycles() - charged) / input.megahertz; }

void spend(uint64_t cycles) {
    offstage([=] {
        catchUp();
        work(cycles);
    });
}

void stall(uint32_t microseconds) {
    offstage([=] {
        catchUp();
        now += cyclesIn(microseconds);
    });
}

static void waitUntil(uint64_t microseconds, bool endsAtEvent) {
    offstage([=] {
        catchUp();
        uint64_t end = cyclesIn(min(microseconds, hangDeadline() + 1));
        uint32_t events = eventsRaised;
        for (Interrupt *next; (next = &nextInterrupt())->due <= end;) {
            take(*next);
            if (endsAtEvent && events != eventsRaised)
                return;
        }
        now = max(now, end);
    });
}

void idleUntil(uint64_t microseconds) { waitUntil(microseconds, true); }

} // namespace board

namespace pxt {

uint64_t current_time_us() {
    uint64_t microseconds;
    board::offstage([&] { microseconds = board::currentCycle() / board::input.megahertz; });
    return microseconds;
}

int current_time_ms() { return current_time_us() / 1000; }

/** A busy wait: no other fiber runs. */
void sleep_us(uint64_t microseconds) {
    board::waitUntil(current_time_us() + microseconds, false);
    if (current_time_us() > board::hangDeadline())
        board::finish(board::Ending::Hang);
}

} // namespace pxt
