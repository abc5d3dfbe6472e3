namespace pocket.title {
    const IDLE_TICKS = 15 * TICKS_PER_SECOND

    /** What the title screen shows in turn when it is left alone. Each goes on by calling `showNext`. */
    export const shows: Action[] = []
    let nextShow: number
    /** Runs in each tick, with the ticks since the title screen was opened. */
    export let playTune: ((ticks: number) => void) | undefined

    /** Draws the game's name in the box at the top. A remix may put its own in its place. */
    export let drawName: Action = () => {
        stamp(art.logo(), 119, 16)
        backdrop.print("Pocket", 10, 9, Colour.White, image.scaledFont(image.font8, 2))
    }

    export function open(): void {
        shell.endAll()
        nextShow = 0
        let ticksShown = 0
        menu.open("", list, undefined).onTick = () => {
            if (playTune) playTune(ticksShown++)
            if (shell.idleTicks <= IDLE_TICKS) return
            // Any button ends a show, Menu too.
            shell.begin(nothing, buttons.goBack)
            showNext()
        }
        menu.animate(() => drawChase(34, shell.ticks, (shell.ticks & 256) > 0))
    }

    export function showNext(): void {
        if (nextShow < shows.length) shows[nextShow++]()
        else open()
    }

    function list(): void {
        roundBox(0, 0, WIDTH, 30, Colour.Blue, Colour.Night)
        drawName()
        menu.moveTo(52, 40)
        modes.forEach(mode => menu.item(mode.title, () => gameMenu.open(mode)))
        menu.item("Options", () => optionsMenu.open(open))
    }
}
