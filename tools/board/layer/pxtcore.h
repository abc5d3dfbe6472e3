// The settings that the runtime asks of its platform. With these, it collects garbage in one block, as on a handheld.
#pragma once

extern "C" {
void *device_malloc(size_t size);
void device_free(void *block);
void *device_realloc(void *block, size_t size);
}

namespace board {
uint32_t heapBytes();
void debug(const char *format, ...);
void writeDecimal(int value, char *text);
} // namespace board

#define PXT_CODAL 1
#define GC_GET_HEAP_SIZE() board::heapBytes()
#define GC_MAX_ALLOC_SIZE (128 * 1024)
#define xmalloc device_malloc
#define xfree device_free
#define DMESG board::debug
#define itoa board::writeDecimal
