// The game's heap, which the runtime's own collector manages, and the small system heap beside it.
#include "board.h"

namespace board {
/** base.ts adds the line to the collector that counts this. */
static uint32_t allocatedBytes;
} // namespace board

// The collector's figures are private to its file.
#include "base/gc.cpp"

namespace board {

uint32_t heapBytes() { return input.heapBytes; }

HeapState heapState() {
    return {gcStats.numGC, allocatedBytes, gcStats.lastFreeBytes, gcStats.lastMaxBlockBytes, gcStats.minFreeBytes};
}

/** A header, and a unit of size, in the system heap. */
struct Cell {
    uint32_t taken : 1;
    uint32_t cells : 31;
};

static const uint32_t SYSTEM_CELLS = 1024;
static Cell systemHeap[SYSTEM_CELLS] = {{false, SYSTEM_CELLS}};
static uint32_t gameHeap[64 * 1024];

static void *takeFromSystemHeap(size_t size) {
    uint32_t wanted = 1 + (size + sizeof(Cell) - 1) / sizeof(Cell);
    Cell *end = systemHeap + SYSTEM_CELLS;
    for (Cell *block = systemHeap; block < end; block += block->cells) {
        if (block->taken)
            continue;
        for (Cell *next = block + block->cells; next < end && !next->taken; next += next->cells)
            block->cells += next->cells;
        if (block->cells < wanted)
            continue;
        if (block->cells > wanted)
            block[wanted] = {false, block->cells - wanted};
        *block = {true, wanted};
        return block + 1;
    }
    finish(Ending::Panic, PANIC_CODAL_OOM);
}

} // namespace board

/** The collector's first request is for the whole of the game's heap. */
void *device_malloc(size_t size) { return firstBlock ? board::takeFromSystemHeap(size) : board::gameHeap; }

void device_free(void *block) {
    if (block)
        ((board::Cell *)block)[-1].taken = false;
}

void *device_realloc(void *, size_t) { board::finish(board::Ending::Unsupported); }

// The collector supplies malloc, so these come from the game's heap.
void *operator new(size_t size) { return malloc(size); }
void operator delete(void *block) { free(block); }
