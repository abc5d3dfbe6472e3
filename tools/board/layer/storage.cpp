// The flash under the runtime's own settings store, and the host's read-only settings in front of it.
#include "board.h"

// As a SAMD51, the store lies at the end of 512 KB of flash. Two of its functions are renamed, to be wrapped below.
#define SAMD51
#define _get getFromFlash
#define _exists existsInFlash
#include "settings/settings.cpp"
#undef _get
#undef _exists

namespace board {

uint32_t flashSteps;
static int bootloaderConfig[] = {CFG_SETTINGS_SIZE, 0, 0, 0};

void prepareStorage() {
    bootloaderConfig[1] = input.settingsBytes;
    // With its class filled in, a host setting is just like a `hex` literal: a buffer that the collector passes over.
    for (auto &setting : input.hostSettings)
        setting.value->vtable = &buffer_vt;
}

void emitSaves() { emit(Record::Saves, (void *)(FLASH_END - input.settingsBytes), input.settingsBytes); }

static void countStep() {
    if (++flashSteps == input.cutPowerAfter)
        finish(Ending::PowerCut);
}

static Buffer hostSetting(String name) {
    for (auto &setting : input.hostSettings)
        if (strcmp(setting.name, name->getUTF8Data()) == 0)
            return setting.value;
    return nullptr;
}

} // namespace board

using namespace board;

namespace pxt {
int *getBootloaderConfigData() { return bootloaderConfig; }
} // namespace pxt

namespace settings {

Buffer _get(String name) {
    Buffer value = hostSetting(name);
    return value ? value : getFromFlash(name);
}

bool _exists(String name) { return hostSetting(name) || existsInFlash(name); }

} // namespace settings

namespace codal {

static const uint8_t ERASED = 0xff;
// The STM32F401's typical times. Code runs from the same flash, so nothing runs meanwhile.
static const uint32_t ERASE_MICROSECONDS = 250000;
static const uint32_t WORD_MICROSECONDS = 16;
/** The driver's own loops, for each byte that it is given. */
static const uint32_t BYTE_CYCLES = 16;

int Flash::totalSize() { return FLASH_END; }
int ZFlash::totalSize() { return FLASH_END; }
int ZFlash::pageSize(uintptr_t) { return input.settingsBytes / 2; }

int ZFlash::erasePage(uintptr_t address) {
    offstage([=] {
        uint64_t start = current_time_us();
        emit(Record::Erase, &start, sizeof start);
        memset((void *)address, ERASED, pageSize(address));
        countStep();
        stall(ERASE_MICROSECONDS);
    });
    return 0;
}

/** The store pads its writes with erased bytes, which change nothing and count as no step. */
static void writeSteps(uint8_t *flash, const uint8_t *data, uint32_t length) {
    for (uint32_t step = 0; step < length; step += input.flashStepBytes) {
        bool changed = false;
        for (uint32_t i = step; i < step + input.flashStepBytes; i++) {
            changed |= data[i] != ERASED;
            flash[i] &= data[i];
        }
        if (changed)
            countStep();
    }
}

static uint64_t cyclesToWrite(const uint32_t *words, uint32_t length) {
    uint64_t cycles = length * BYTE_CYCLES;
    for (uint32_t i = 0; i < length / 4; i++)
        if (words[i] != ~0u)
            cycles += cyclesIn(WORD_MICROSECONDS);
    return cycles;
}

static bool wouldOverwrite(const uint8_t *flash, const uint8_t *data, uint32_t length) {
    for (uint32_t i = 0; i < length; i++)
        if (flash[i] != ERASED && data[i] != ERASED)
            return true;
    return false;
}

/** Like the STM32's driver, this refuses to write a byte twice between erases. */
int ZFlash::writeBytes(uintptr_t address, const void *data, uint32_t length) {
    bool refused;
    offstage([&] {
        refused = wouldOverwrite((uint8_t *)address, (const uint8_t *)data, length);
        if (refused)
            return;
        writeSteps((uint8_t *)address, (const uint8_t *)data, length);
        spend(cyclesToWrite((const uint32_t *)data, length));
    });
    return refused ? -1 : 0;
}

} // namespace codal
