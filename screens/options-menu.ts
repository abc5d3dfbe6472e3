namespace pocket.optionsMenu {
    export function open(back: Action): void {
        menu.open("Options", list, back)
    }

    /** The options that can change in the middle of a game. The pause menu has them too. */
    export function listForPlay(hasViews: boolean, hasTargets: boolean): void {
        if (hasViews) menu.toggle("View    ", Option.CloseView, "Whole", "Close")
        menu.toggle("Look    ", Option.TextLook, "Pictures", "Text")
        menu.toggle("Sound   ", Option.Silent, "On", "Off")
        if (hasTargets) menu.toggle("Targets ", Option.ShowTargets, "Hidden", "Shown")
    }

    function list(): void {
        listForPlay(true, true)
        menu.toggle("Speed   ", Option.Slow, "Normal", "Slow")
        const notes = `All of the maze, or a larger part that scrolls
Text is the console's: C for Pac, & for ghosts
The volume is under the Menu button
Where each ghost of Arcade is heading
For young players. Slow scores are marked`
        page.note(nthLine(notes, menu.cursor))
    }
}
