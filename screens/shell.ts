// The frame loop. It runs one screen at a time, and gives it as many ticks as have fallen due.
namespace pocket {
    export type Action = () => void

    export function nothing(): void {}
}

namespace pocket.shell {
    /** A slow frame is made up for, as far as this. A longer gap was the stock menu or a level loading. */
    const MOST_MS = 120

    /** Ticks since the screen was shown or a button was pressed. */
    export let idleTicks = 0
    /** Ticks since the start, for decoration. */
    export let ticks = 0
    /** Runs when the stock menu or one of Arcade's dialogs closes. It stands from screen to screen, until it is set again. */
    export let afterDialog: Action = nothing

    let drawStill: Action
    let onPress: (button: Button) => void
    let drawFrame: Action
    let onTick: Action
    let stale = false
    let ticksPerSecond = 0
    let lastMs = 0
    /** The part of a tick that has fallen due, in thousandths. */
    let due = 0
    /** The scene that the loop runs in, once it has started. */
    let home: scene.Scene | undefined

    /**
     * Changes the screen.
     * @param still draws on a cleared backdrop, now and after each `redraw`
     * @param press answers a button
     * @param frame draws each frame, beginning with `showBackdrop`
     * @param tick runs 60 times a second
     */
    export function show(still: Action, press: (button: Button) => void, frame: Action, tick: Action): void {
        drawStill = still
        onPress = press
        drawFrame = frame
        onTick = tick
        stale = true
        idleTicks = 0
        ticksPerSecond = TICKS_PER_SECOND
        if (home) return
        home = game.currentScene()
        buttons.listen()
        game.onPaint(runFrame)
        // The stock menu saves the volume and the brightness.
        game.addScenePushHandler(saveSpace.forgetRoom)
        game.addScenePopHandler(() => afterDialog())
    }

    export function redraw(): void {
        stale = true
    }

    /** Runs this screen at three quarters of the speed. */
    export function slowDown(): void {
        ticksPerSecond = 45
    }

    function runFrame(): void {
        const now = control.millis()
        // A dialog is a scene of its own that still draws this one behind it. No time passes there.
        if (game.currentScene() == home) {
            if (now - lastMs < 2 * MOST_MS) due += Math.min(now - lastMs, MOST_MS) * ticksPerSecond
        }
        lastMs = now
        drawOnBackdrop()
        for (;;) {
            if (stale) {
                stale = false
                backdrop.fill(Colour.Black)
                drawStill()
            }
            const button = buttons.takePress()
            if (button >= 0) {
                idleTicks = 0
                onPress(button)
            } else if (due >= 1000) {
                due -= 1000
                ticks++
                idleTicks++
                buttons.tick()
                onTick()
            } else break
        }
        drawFrame()
        if (!saves.writeNext(now)) return
        box(0, 0, 39, 7, Colour.Red)
        label("SAVING", 2, 1, Colour.White)
    }
}
