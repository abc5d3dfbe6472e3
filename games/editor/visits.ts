/*
 * Mazes that come to the editor from a file or a link, for the web player. Nothing in the cartridge calls this, so it
 * takes no flash. Slots are counted as the player sees them: 1 to 4, and 0 for none yet.
 */
namespace pocket.editorVisits {
    /** A name as a slot holds it: plain letters, and not too many. */
    function shortName(name: string): string {
        let plain = ""
        for (const letter of name) if (letter >= " " && letter <= "~") plain += letter
        return plain.trim().substr(0, mazeSlots.MOST_LETTERS).trim()
    }

    /** A maze that is called "Maze 1" takes the name of the slot that it goes to, or the list would mislead. */
    function takeSlot(index: number): void {
        editorMenus.slot = index
        if (index < 0) return
        for (let i = 1; i <= mazeSlots.COUNT; i++) if (editorMenus.name == "Maze " + i) editorMenus.name = ""
    }

    /** Leaves whatever is going on, and opens the editor on a maze. With `changed`, leaving it asks first. */
    export function edit(maze: Maze, slotNumber: number, changed: boolean): void {
        // A saved maze is tiles alone, like a picture.
        const tiles = new Maze(maze.width, maze.height)
        tiles.tiles.write(0, maze.tiles)
        shell.clear()
        shell.endAll()
        editorMenus.askForSlot = askForSlot
        editorMenus.name = shortName(maze.name)
        takeSlot(slotNumber - 1)
        editorMenus.edit(tiles)
        if (changed) editorMenus.unchanged = ""
    }

    /** Opens the editor on a maze, and asks where to save it. */
    export function keep(maze: Maze): void {
        edit(maze, 0, false)
        editorMenus.saveAndGoOn()
    }

    function askForSlot(then: Action): void {
        const list = (): void => {
            menu.moveTo(16, 30)
            for (let i = 0; i < mazeSlots.COUNT; i++) menu.item(mazeSlots.describe(i), () => choose(menu.cursor, then))
            page.note("It will be in My mazes")
        }
        menu.open("Save where?", list, editor.open)
        let free = 0
        while (free < mazeSlots.COUNT && mazeSlots.isUsed(free)) free++
        menu.pointAt(free % mazeSlots.COUNT)
    }

    function choose(chosen: number, then: Action): void {
        const take = (): void => {
            takeSlot(chosen)
            editorMenus.save(then)
        }
        if (mazeSlots.tiles[chosen].newer) sound.play(sounds.refuse)
        else if (!mazeSlots.isUsed(chosen)) take()
        else question.ask(`Replace ${mazeSlots.nameOf(chosen)}?`, take, () => askForSlot(then))
    }

    /** A copy of the maze being drawn, with its name, or null if the editor is closed. */
    export function drawing(): Maze {
        if (!draft.maze) return null as never
        const maze = draft.maze.copy()
        maze.name = editorMenus.name || (slot() > 0 ? "Maze " + slot() : "")
        return maze
    }

    export function slot(): number {
        return editorMenus.slot + 1
    }

    export function isUnsaved(): boolean {
        return !!draft.maze && editorMenus.hasChanges()
    }
}
