// The rest of what the runtime asks of a handheld.
#include "board.h"

using namespace board;

extern "C" {
void target_panic(int code) { finish(Ending::Panic, code); }
void target_reset() { finish(Ending::Reset); }
void __cxa_pure_virtual() { target_panic(PANIC_INTERNAL_ERROR); }

/** program.ts puts this in the runtime's table in place of each function that the board lacks. */
void unsupported() { finish(Ending::Unsupported); }
}

namespace pxt {
void initRuntime() {
    // CODAL's timer, scheduler, USB and pins live on the game's heap.
    const uint32_t CODAL_BYTES = 1500;
    // Its fibers and events come and go a little differently from the layer's. This keeps the error on the safe side.
    const uint32_t MARGIN_BYTES = 480;
    app_alloc(CODAL_BYTES + MARGIN_BYTES);
}

void dumpDmesg() {}
uint64_t getLongSerialNumber() { return 1; }
unsigned afterProgramPage() { return FLASH_END; }

// Arcade asks for optional pins, such as a lamp's, and does without them.
void *lookupPin(int) { return nullptr; }
void *lookupPinCfg(int) { return nullptr; }
void *getPinCfg(int) { return nullptr; }
} // namespace pxt

namespace pins {
void *pinByCfg(int) { return nullptr; }
Buffer createBuffer(int size) { return mkBuffer(nullptr, size); }
} // namespace pins

namespace control {
void raiseEvent(int source, int value) { Event(source, value); }
int allocateNotifyEvent() { return codal::allocateNotifyEvent(); }
void dmesg(String text) { debug("%s", text->getUTF8Data()); }
uint32_t _ramSize() { return input.ramBytes; }
bool isUSBInitialized() { return false; }
String deviceDalVersion() { return mkString("emulated"); }
} // namespace control
