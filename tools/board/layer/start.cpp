// From reset, through the host's order to power on, to the game's first fiber.
#include "board.h"

using Handler = void (*)();
extern "C" char dataStart[], dataEnd[], dataInFlash[], handlerStackTop[];
extern "C" uint64_t zerosStart[], zerosEnd[];
extern "C" Handler constructorsStart[], constructorsEnd[];

namespace board {

struct Mpu {
    uint32_t control, region, address, attributes;
};
static volatile Mpu *const mpu = (Mpu *)0xe000ed94;

static void enableFloatingPoint() {
    *(volatile uint32_t *)0xe000ed88 |= 0xf << 20;
    asm volatile("dsb; isb");
}

/** QEMU's flash is RAM, so this makes it read-only, all but the settings. It also guards the end of the stack. */
static void protectMemory() {
    const uint32_t GUARD_BYTES = 64 * 1024;
    const uint32_t FORBIDDEN = 0, READ_ONLY = 6 << 24, WRITABLE = 3 << 24, ENABLED = 1, DEFAULT_MAP_ELSEWHERE = 4;
    auto protect = [&](uint32_t region, uint32_t address, uint32_t bytes, uint32_t access) {
        mpu->region = region;
        mpu->address = address;
        mpu->attributes = access | (__builtin_ctz(bytes) - 1) << 1 | ENABLED;
    };
    protect(0, 0, 8 << 20, READ_ONLY);
    protect(1, FLASH_END - input.settingsBytes, input.settingsBytes, WRITABLE);
    protect(2, (uint32_t)gameStackBottom - GUARD_BYTES, GUARD_BYTES, FORBIDDEN);
    mpu->control = ENABLED | DEFAULT_MAP_ELSEWHERE;
}

extern "C" __attribute__((used)) void boot() {
    stopWatch();
    for (auto zeros = zerosStart; zeros < zerosEnd; zeros++)
        *zeros = 0;
    memcpy(dataStart, dataInFlash, dataEnd - dataStart);
    prepareStorage();
    protectMemory();
    startClock();
    startWatch();
    for (auto constructor = constructorsStart; constructor < constructorsEnd; constructor++)
        (*constructor)();
    runFibers([](void *) { pxt::start(); });
}

/** Leaves the main stack to the handlers, so that they still work when the game has run off its own. */
__attribute__((naked, noinline)) static void powerOn() {
    asm("ldr r0, =schedulerStackTop\n"
        "msr psp, r0\n"
        "movs r0, #2\n"
        "msr control, r0\n"
        "isb\n"
        "b boot");
}

// Power-on is a jump, not a reset of QEMU's, which would load the flash again and forget the code that it has translated.
void awaitOrder() {
    endAnswer();
    Order order;
    receiveFromHost(&order, sizeof order);
    mpu->control = 0;
    receiveFromHost(order.address, order.bytes);
    if (order.powerOn)
        powerOn();
    prepareStorage();
    protectMemory();
}

/** The first answer is empty, and tells the host that QEMU has loaded the flash. */
extern "C" void onReset() {
    enableFloatingPoint();
    awaitOrder();
}

struct Vectors {
    void *stack;
    Handler reset;
    Handler faults[5];
    Handler unused[18];
    Handler timer1;
};

__attribute__((section(".vectors"), used)) static const Vectors vectors = {
    handlerStackTop, onReset, {onFault, onFault, onFault, onFault, onFault}, {}, onTimer};

} // namespace board
