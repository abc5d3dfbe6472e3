// QEMU's standard input and output, through semihosting. Bytes travel in hexadecimal, which no system's pipes alter.
#include "board.h"
#include "timer.h"

namespace board {

enum class Request { Open = 1, Write = 5, Read = 6, Exit = 0x20 };

static int askHost(Request request, uint32_t first, uint32_t second, uint32_t third = 0) {
    uint32_t arguments[] = {first, second, third};
    register int result asm("r0") = (int)request;
    register uint32_t *pointer asm("r1") = arguments;
    asm volatile("bkpt 0xab" : "+r"(result) : "r"(pointer) : "memory");
    return result;
}

static int openConsole(uint32_t mode) {
    static const char CONSOLE[] = ":tt";
    return askHost(Request::Open, (uint32_t)CONSOLE, mode, sizeof CONSOLE - 1);
}

// A process that is killed cannot stop its children, but its ends of the pipes close, and QEMU then ends itself here.
static void transfer(Request request, int file, const char *text, uint32_t length) {
    const uint32_t APPLICATION_EXIT = 0x20026;
    while (length > 0) {
        uint32_t left = askHost(request, file, (uint32_t)text, length);
        if (left >= length)
            askHost(Request::Exit, APPLICATION_EXIT, 0);
        text += length - left;
        length = left;
    }
}

static void write(const char *text, uint32_t length) {
    const uint32_t WRITE_TEXT = 4;
    static int output = openConsole(WRITE_TEXT);
    transfer(Request::Write, output, text, length);
}

static void read(char *text, uint32_t length) {
    const uint32_t READ_TEXT = 0;
    static int input = openConsole(READ_TEXT);
    transfer(Request::Read, input, text, length);
}

void stopIfHostIsGone() {
    const uint32_t INSTRUCTIONS_BETWEEN_WRITES = 20000000;
    static uint32_t lastTick;
    uint32_t tick = clockTimer.value;
    if (ticksToInstructions(lastTick - tick) < INSTRUCTIONS_BETWEEN_WRITES)
        return;
    lastTick = tick;
    write(".", 1);
}

// Leaving the emulation is slow, so digits are gathered first.
static char digits[32 * 1024];
static uint32_t gathered;

static void flush() {
    write(digits, gathered);
    gathered = 0;
}

void sendToHost(const void *data, uint32_t size) {
    static const char HEX[] = "0123456789abcdef";
    for (auto bytes = (const uint8_t *)data; size > 0;) {
        uint32_t part = min(size, (uint32_t)(sizeof digits - gathered) / 2);
        char *next = digits + gathered;
        for (auto end = bytes + part; bytes < end; bytes++) {
            *next++ = HEX[*bytes >> 4];
            *next++ = HEX[*bytes & 15];
        }
        size -= part;
        gathered += 2 * part;
        if (gathered == sizeof digits)
            flush();
    }
}

void endAnswer() {
    flush();
    write("\n", 1);
}

static uint8_t valueOf(char digit) { return (digit & 15) + 9 * (digit >> 6); }

void receiveFromHost(void *data, uint32_t size) {
    for (auto bytes = (uint8_t *)data; size > 0;) {
        uint32_t part = min(size, (uint32_t)sizeof digits / 2);
        read(digits, 2 * part);
        for (auto next = digits; next < digits + 2 * part; next += 2)
            *bytes++ = valueOf(next[0]) << 4 | valueOf(next[1]);
        size -= part;
    }
}

} // namespace board
