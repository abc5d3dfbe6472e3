namespace pocket.title {
    const IDLE_TICKS = 15 * TICKS_PER_SECOND

    /** What the title screen shows in turn when it is left alone. Each goes on by calling `showNext`. */
    export const shows: Action[] = []
    let nextShow = 0

    export function open(): void {
        nextShow = 0
        shell.afterDialog = nothing
        play.release()
        menu.open("", list, undefined)
        menu.animate(() => {
            results.drawChase(39, (shell.ticks & 256) > 0)
            if (shell.idleTicks > IDLE_TICKS) showNext()
        })
    }

    export function showNext(): void {
        play.release()
        // Any button ends a show, Menu too.
        shell.afterDialog = buttons.goBack
        if (nextShow < shows.length) shows[nextShow++]()
        else open()
    }

    function list(): void {
        frame(0, 0, WIDTH, 32, Colour.Blue, Colour.Night)
        stamp(art.logo(), 119, 16)
        backdrop.print("Pocket", 10, 9, Colour.White, image.scaledFont(image.font8, 2))
        menu.moveTo(52, 48)
        for (const mode of modes) menu.item(mode.name, mode.open)
        menu.item("Options", openOptions)
    }

    function openOptions(): void {
        menu.open("Options", listOptions, open)
    }

    function listOptions(): void {
        menu.toggle("View    ", Option.CloseView, "Whole", "Close")
        menu.toggle("Look    ", Option.TextLook, "Pictures", "Text")
        menu.toggle("Sound   ", Option.Silent, "On", "Off")
        menu.toggle("Targets ", Option.ShowTargets, "Hidden", "Shown")
        menu.toggle("Speed   ", Option.Slow, "Normal", "Slow")
        page.note(
            [
                "All of the maze, or a larger part that scrolls",
                "Text is the console's: C for Pac, & for ghosts",
                "The volume is under the Menu button",
                "Where each ghost of Arcade is heading",
                "For young players. Slow scores are marked"
            ][menu.cursor]
        )
    }
}
