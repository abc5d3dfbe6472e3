// Tells the host what happened, in records.
#include "board.h"
#include <stdarg.h>

namespace board {

void emit(Record kind, const void *data, uint32_t size, const void *more, uint32_t moreSize) {
    uint32_t header = (size + moreSize) << 8 | (uint32_t)kind;
    sendToHost(&header, sizeof header);
    sendToHost(data, size);
    sendToHost(more, moreSize);
}

static void emitEnding(Ending ending, uint32_t code, Place place) {
    emitLastPicture();
    emitSaves();
    uint32_t summary[] = {(uint32_t)ending, code, deepestStack(), flashSteps, heapState().leastFreeBytes};
    uint32_t addresses[TRACE_LENGTH];
    emit(Record::End, summary, sizeof summary, addresses, 4 * trace(place, addresses));
}

void standStill() {
    emitEnding(Ending::Frames, 0, {0, 0, gameStackTop});
    awaitOrder();
}

void finish(Ending ending, uint32_t code, Place place) {
    offstage([&] {
        emitEnding(ending, code, place);
        awaitOrder();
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
