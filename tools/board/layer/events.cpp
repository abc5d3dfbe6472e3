// CODAL's message bus. A fiber that waits for an event is ready at once; handlers start when no fiber is ready.
#include "board.h"

namespace board {

struct Message {
    int source, value;
};

/** As in CODAL, what does not fit is dropped. */
class Queue {
    static const int CAPACITY = 10;
    Message messages[CAPACITY];
    int first, length;

  public:
    bool isEmpty() const { return length == 0; }

    void push(Message message) {
        if (length < CAPACITY)
            messages[(first + length++) % CAPACITY] = message;
        else
            debug("event %d/%d dropped", message.source, message.value);
    }

    Message pop() {
        Message message = messages[first];
        first = (first + 1) % CAPACITY;
        length--;
        return message;
    }
};

struct Listener {
    int source, value; // 0 stands for any
    bool busy, replaced;
    Queue queue;

    bool hears(Message message) const {
        return (!source || source == message.source) && (!value || value == message.value) && !replaced;
    }
};

// More than the largest heap can pay for.
static const uint32_t MOST_LISTENERS = 4096;
static const uint32_t LISTENER_BYTES = 40;
static Listener allListeners[MOST_LISTENERS];
static List<Listener> listeners = {0, allListeners};
static Queue bus;
uint32_t eventsRaised;

static void runHandlers(void *argument) {
    auto &listener = *(Listener *)argument;
    while (!listener.queue.isEmpty()) {
        Message message = listener.queue.pop();
        auto binding = findBinding(message.source, message.value);
        for (; binding; binding = nextBinding(binding->next, message.source, message.value))
            runAction1(binding->action, fromInt(message.value));
    }
    listener.busy = false;
}

bool dispatchEvent() {
    if (bus.isEmpty())
        return false;
    Message message = bus.pop();
    for (auto &listener : listeners) {
        if (!listener.hears(message))
            continue;
        listener.queue.push(message);
        if (!listener.busy)
            spawnHandler(runHandlers, &listener);
        listener.busy = true;
    }
    return true;
}

static void listen(int source, int value) {
    if (listeners.length == MOST_LISTENERS)
        target_panic(PANIC_CODAL_OOM);
    // A listener runs every handler that matches, so one for any value takes over from the narrower ones.
    for (auto &listener : listeners)
        listener.replaced |= value == 0 && listener.source == source;
    listeners.items[listeners.length++] = {source, value};
    app_alloc(LISTENER_BYTES);
}

} // namespace board

using namespace board;

codal::Event::Event(int source, int value) {
    Message message = {(uint16_t)source, (uint16_t)value};
    eventsRaised++;
    wakeWaiters(message.source, message.value);
    for (auto &listener : listeners) {
        if (listener.hears(message)) {
            bus.push(message);
            return;
        }
    }
}

int codal::allocateNotifyEvent() {
    static int next = 1024;
    return next++;
}

void pxt::registerWithDal(int source, int value, Action handler, int) {
    if (!findBinding(source, value))
        listen(source, value);
    setBinding(source, value, handler);
}
