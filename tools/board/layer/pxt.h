// Replaces the runtime's own pxt.h, which includes all of CODAL, with the little of CODAL that the runtime calls.
#pragma once
#include "pxtbase.h"
#include <stdlib.h>

#define DEVICE_ID_NOTIFY_ONE 1022
#define DEVICE_ID_NOTIFY 1023

namespace codal {
/** As in CODAL, making an event raises it. */
struct Event {
    Event(int source, int value);
};
int allocateNotifyEvent();
void fiber_wait_for_event(int source, int value);
inline int system_timer_current_time() { return pxt::current_time_ms(); }
} // namespace codal
using namespace codal;

// Interrupts are taken only when the clock is read, so there is none to keep out.
inline void target_disable_irq() {}
void target_enable_irq();

// Hardware that the board lacks, but that the runtime's table of functions names.
struct CODAL_PIN;
struct Button;
struct UF2_HandoverArgs;
namespace pins {
class CodalI2CProxy;
class CodalSPIProxy;
} // namespace pins
using I2C_ = pins::CodalI2CProxy *;
using SPI_ = pins::CodalSPIProxy *;
namespace serial {
class CodalSerialDeviceProxy;
}
namespace jacdac {
class JDProxyDriver;
}
namespace light {
void sendBuffer(CODAL_PIN *data, CODAL_PIN *clock, int mode, Buffer pixels);
}
