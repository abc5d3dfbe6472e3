// The frame loop. It runs one screen at a time, and gives it as many ticks as have fallen due.
namespace pocket.shell {
    /** A slow frame is made up for, as far as this. A longer gap was the stock menu or a level loading. */
    const MOST_MS = 120

    /** Ticks since the screen was shown or a button was pressed. */
    export let idleTicks: number
    /** Ticks since the start, for decoration. */
    export let ticks = 0

    let current: Screen
    /** The innermost is last. */
    const activities: Activity[] = []
    let stale: boolean
    let ticksPerSecond: number
    let lastMs = 0
    /** The part of a tick that has fallen due, in thousandths. */
    let due = 0
    /** Runs after each frame is drawn, for what a remix adds. */
    export let afterFrame: Action | undefined

    /** Leaves the present screen, and shows a new one. */
    export function show(draw: Action, onPress: (button: Button) => void): Screen {
        if (current) current.onLeave()
        current = new Screen(draw, onPress)
        stale = true
        idleTicks = 0
        ticksPerSecond = TICKS_PER_SECOND
        scenes.join()
        return current
    }

    /** Leaves the present screen for an empty one, so that its memory is free before much is taken for the next. */
    export function clear(): Screen {
        return show(nothing, nothing)
    }

    /** Begins an Activity. */
    export function begin(onLeave: Action, afterDialog: Action): void {
        activities.push({ onLeave, afterDialog })
    }

    /** Ends the innermost activity. */
    export function end(): void {
        activities.pop().onLeave()
    }

    export function endAll(): void {
        while (activities.length > 0) end()
    }

    export function currentScreen(): Screen {
        return current
    }

    export function isShowing(screen: Screen): boolean {
        return screen == current
    }

    export function redraw(): void {
        stale = true
    }

    /** Runs this screen at three quarters of the speed. */
    export function slowDown(): void {
        ticksPerSecond = 45
    }

    /** Runs this screen at any speed. Only the web player's replays call it, so it takes no flash. */
    export function runAt(ticksEachSecond: number): void {
        ticksPerSecond = ticksEachSecond
    }

    /** The stock menu, or one of Arcade's dialogs, has closed. */
    export function afterDialog(): void {
        const activity = activities[activities.length - 1]
        if (activity) activity.afterDialog()
    }

    function drawStill(): void {
        drawOnBackdrop()
        if (stale) {
            stale = false
            backdrop.fill(Colour.Black)
            current.drawStill()
        }
    }

    /**
     * The first half of a frame: answers each press, and then runs each tick that is due. Any of them may change the
     * screen. Arcade has not cleared the last picture yet, so it stays on view if a remixer's code waits.
     */
    export function update(): void {
        const now = control.millis()
        if (now - lastMs < 2 * MOST_MS) due += Math.min(now - lastMs, MOST_MS) * ticksPerSecond
        lastMs = now
        for (;;) {
            drawStill()
            const button = buttons.takePress()
            if (button >= 0) {
                idleTicks = 0
                current.onPress(button)
            } else if (due >= 1000) {
                due -= 1000
                ticks++
                idleTicks++
                buttons.tick()
                current.onTick()
            } else return
        }
    }

    /** The second half. Behind a dialog only this one runs, so no time passes. */
    export function draw(): void {
        drawStill()
        current.drawFrame()
        if (saves.writeNext(control.millis())) {
            box(0, 0, 39, 7, Colour.Red)
            label("SAVING", 2, 1, Colour.White)
        }
        if (afterFrame) afterFrame()
    }
}
