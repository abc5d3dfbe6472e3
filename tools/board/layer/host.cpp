// Tells the host what happened: records in one file, written through QEMU's semihosting.
#include "board.h"
#include "timer.h"
#include <stdarg.h>

namespace board {

enum class Request { Open = 1, Write = 5, Exit = 0x20 };

static int askHost(Request request, uint32_t first, uint32_t second, uint32_t third = 0) {
    uint32_t arguments[] = {first, second, third};
    register int result asm("r0") = (int)request;
    register uint32_t *pointer asm("r1") = arguments;
    asm volatile("bkpt 0xab" : "+r"(result) : "r"(pointer) : "memory");
    return result;
}

static void stopQemu() {
    const uint32_t APPLICATION_EXIT = 0x20026;
    askHost(Request::Exit, APPLICATION_EXIT, 0);
}

// A process that is killed cannot stop its children, but its end of their output closes, and a write then fails.
void stopIfHostIsGone() {
    static const char CONSOLE[] = ":tt";
    const uint32_t WRITE_TEXT = 4, INSTRUCTIONS_BETWEEN_WRITES = 20000000;
    static int console = askHost(Request::Open, (uint32_t)CONSOLE, WRITE_TEXT, sizeof CONSOLE - 1);
    static uint32_t lastTick;
    uint32_t tick = clockTimer.value;
    if (ticksToInstructions(lastTick - tick) < INSTRUCTIONS_BETWEEN_WRITES)
        return;
    lastTick = tick;
    uint32_t unwritten = askHost(Request::Write, console, (uint32_t)".", 1);
    if (unwritten)
        stopQemu();
}

// Leaving the emulation is slow, so records are gathered first.
static uint8_t pending[256 * 1024];
static uint32_t pendingSize;

static void flush() {
    static const char NAME[] = "output.bin";
    const uint32_t WRITE_BINARY = 5;
    static int file = askHost(Request::Open, (uint32_t)NAME, WRITE_BINARY, sizeof NAME - 1);
    askHost(Request::Write, file, (uint32_t)pending, pendingSize);
    pendingSize = 0;
}

static void append(const void *data, uint32_t size) {
    for (auto bytes = (const uint8_t *)data; size > 0;) {
        uint32_t part = min(size, (uint32_t)sizeof pending - pendingSize);
        memcpy(pending + pendingSize, bytes, part);
        pendingSize += part;
        bytes += part;
        size -= part;
        if (pendingSize == sizeof pending)
            flush();
    }
}

void emit(Record kind, const void *data, uint32_t size, const void *more, uint32_t moreSize) {
    uint32_t header = (size + moreSize) << 8 | (uint32_t)kind;
    append(&header, sizeof header);
    append(data, size);
    append(more, moreSize);
}

void finish(Ending ending, uint32_t code, Place place) {
    offstage([&] {
        emitLastPicture();
        emitSaves();
        uint32_t summary[] = {(uint32_t)ending, code, deepestStack(), flashSteps, heapState().leastFreeBytes};
        uint32_t addresses[TRACE_LENGTH];
        emit(Record::End, summary, sizeof summary, addresses, 4 * trace(place, addresses));
        flush();
        stopQemu();
    });
    __builtin_unreachable();
}

__attribute__((noinline)) void finish(Ending ending, uint32_t code) {
    finish(ending, code, {(uint32_t)__builtin_return_address(0), 0, (const uint32_t *)__builtin_frame_address(0)});
}

static char *writeDigits(uint32_t value, uint32_t base, char *text) {
    uint32_t length = 1;
    for (uint32_t rest = value / base; rest; rest /= base)
        length++;
    for (uint32_t i = length; i-- > 0; value /= base)
        text[i] = "0123456789abcdef"[value % base];
    return text + length;
}

void writeDecimal(int value, char *text) {
    if (value < 0)
        *text++ = '-';
    *writeDigits(value < 0 ? -(uint32_t)value : value, 10, text) = 0;
}

/** The runtime's debug log. It has CODAL's formats: %s, %d, and hexadecimal for the rest. */
void debug(const char *format, ...) {
    va_list values;
    va_start(values, format);
    offstage([&] {
        const int LONGEST = 200;
        char line[LONGEST + 12], *end = line;
        for (; *format && end < line + LONGEST; format++) {
            if (*format != '%' || !format[1]) {
                *end++ = *format;
            } else if (*++format == 's') {
                for (auto text = va_arg(values, const char *); *text && end < line + LONGEST;)
                    *end++ = *text++;
            } else if (*format == 'd') {
                writeDecimal(va_arg(values, int), end);
                end += strlen(end);
            } else {
                end = writeDigits(va_arg(values, uint32_t), 16, end);
            }
        }
        emit(Record::Debug, line, end - line);
    });
    va_end(values);
}

/** Follows the console letter by letter, since a line may come in pieces and a piece may hold several lines. */
static void watchForStop(char letter) {
    static uint32_t column;
    static bool differs;
    auto &prefix = input.stopPrefix;
    if (letter == '\n') {
        if (!differs && column >= prefix.length)
            stopAfterNextFrame();
        column = differs = 0;
    } else {
        differs |= column < prefix.length && prefix.items[column] != letter;
        column++;
    }
}

} // namespace board

void pxt::sendSerial(const char *text, int length) {
    using namespace board;
    offstage([=] {
        emit(Record::Console, &frame, sizeof frame, text, length);
        for (int i = 0; input.stopPrefix.items && i < length; i++)
            watchForStop(text[i]);
    });
}
