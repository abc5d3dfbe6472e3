// While the web player runs: obeys the page's orders, and tells it what the cartridge is doing.
namespace pocket.webPlayer {
    const POLL_MS = 20
    const REREAD_MS = 500

    interface Pointer {
        x: number
        y: number
        isFinger: boolean
        isRepeat: boolean
    }

    interface Order {
        soundOn?: boolean
        key?: string
        pause?: boolean
        buttonNames?: string[]
        hover?: Pointer
        click?: Pointer
        scroll?: number
        swipe?: string
        run?: RunOrder
    }

    let lastState = ""

    /** Writes straight to the serial port. What goes through `console` is put on the screen by the stock menu. */
    export function answer(fields: object): void {
        control.__log(ConsolePriority.Log, "web-player: " + JSON.stringify(fields) + "\n")
    }

    function obey(orders: Order[]): void {
        const keys: string[] = []
        for (const order of orders) {
            if (order.key) keys.push(order.key)
            else if (order.pause) host.pauseGame()
            else if (order.buttonNames) host.nameButtons(order.buttonNames[0], order.buttonNames[1])
            else if (order.hover) host.hover(order.hover.x, order.hover.y)
            else if (order.click) host.click(order.click.x, order.click.y, order.click.isFinger, order.click.isRepeat)
            else if (order.scroll) host.scrollBy(order.scroll)
            else if (order.swipe) host.swipe(order.swipe)
            else if (order.run) obeyRunOrder(order.run)
            else host.switchSound(order.soundOn as boolean)
        }
        if (keys.length > 0) host.typeKeys(keys)
    }

    function tellState(): void {
        const state = host.state()
        const now = JSON.stringify(state)
        if (now != lastState) answer({ state: state })
        lastState = now
    }

    function valuesOf(keys: string[]): string {
        return keys.map(key => (settings.readBuffer(key) || Buffer.create(0)).toHex()).join()
    }

    /** Takes up the scores and mazes of other tabs. The page changes the settings while the line is being printed. */
    function reread(): void {
        const keys = host.rereadableKeys()
        if (keys.length == 0) return
        const before = valuesOf(keys)
        answer({ rereads: keys })
        if (valuesOf(keys) != before) host.reread()
    }

    export function serve(): void {
        tellState()
        control.runInParallel(() => {
            for (let waited = 0; ; waited += POLL_MS) {
                // Reading this setting empties it.
                obey(JSON.parse(settings.readString("player-orders") || "[]"))
                host.keepButtonNames()
                host.tellRecording(waited % REREAD_MS == 0)
                tellState()
                if (waited % REREAD_MS == 0) reread()
                pause(POLL_MS)
            }
        })
    }
}
