// The editor's "Start from" menu: two blank mazes, then each game's, then the added ones.
namespace pocket.editorSources {
    const BLANKS = 2
    /** The index of a random maze. */
    const RANDOM = -1

    let index: number
    let offered: Maze
    /** Lists the menu items that not every board has. */
    let listExtras: Action | undefined

    /** Puts Random on the menu. Each press offers another new maze. */
    export function addRandom(): void {
        listExtras = () => menu.item("Random", offerRandom)
    }

    function offerRandom(): void {
        offered = randomMaze(randint(1, 9999))
        index = RANDOM
    }

    function loaders(): MazeLoader[] {
        const all: MazeLoader[] = [() => painting.blank(EDITOR_COLUMNS, EDITOR_ROWS), () => painting.blank(13, 13)]
        mazeGames().forEach(mode => {
            const rules = newRules(mode)
            rules.mazes.forEach((_load, i) => all.push(() => rules.maze(i + 1)))
        })
        for (const added of addedMazes) all.push(added.load)
        return all
    }

    function drop(): void {
        offered = null as never
    }

    /** Goes on to the next maze that the editor can hold. */
    function step(by: number): void {
        const all = loaders()
        do {
            index = (index + all.length + by) % all.length
            offered = all[index]()
        } while (!draft.canHold(offered))
    }

    export function open(start: (maze: Maze) => void, back: Action): void {
        const list = (): void => {
            drawPreview(offered, offered.name, false)
            menu.moveTo(16, 48)
            menu.item("Draw on it", () => {
                start(offered)
                // It exists nowhere else, so leaving it unsaved has to ask.
                if (index == RANDOM) editorMenus.unchanged = ""
            })
            menu.choice("", index == RANDOM ? "New" : index < BLANKS ? "Blank" : "Maze " + (index - BLANKS + 1), step)
            if (listExtras) listExtras()
        }
        menu.open("Start from", list, back).onLeave = drop
        menu.pointAt(0)
        index = 0
        step(0)
    }
}
