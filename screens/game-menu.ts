// The menu that Classic and Arcade share: play, a level picker with the maze in small, one's own mazes, help, scores.
namespace pocket.gameMenu {
    let mode: Mode
    let levelCount = 0
    let help = ""
    let listMore: Action
    export let level = 0
    let preview: Maze

    /** `more` lists the items that only this game has. */
    export function open(shown: Mode, levels: number, howToPlay: string, more: Action): void {
        mode = shown
        levelCount = levels
        help = howToPlay
        listMore = more
        pickLevel(1)
        reopen()
    }

    export function reopen(): void {
        menu.open(mode.name, list, () => {
            preview = null as never
            title.open()
        })
    }

    function pickLevel(picked: number): void {
        level = ((picked - 1 + levelCount) % levelCount) + 1
        preview = newRules(mode).maze(level)
    }

    function list(): void {
        drawPreview(preview)
        menu.moveTo(16, 24)
        menu.item("Play", () => play.start(mode, level, undefined, reopen))
        menu.choice("Level ", "" + level, step => pickLevel(level + step))
        listMore()
        menu.item("My mazes", () => {
            menu.open("My mazes", listMyMazes, reopen)
            menu.pointAt(0)
        })
        menu.item("How to play", () => page.open(mode.name, help, reopen))
        menu.item("Scores", () => scores.open(mode, -1, reopen, nothing))
    }

    export function drawPreview(maze: Maze): void {
        const tiles = maze.tiles
        const size = Math.max(maze.width, maze.height) > 32 ? 1 : 2
        const left = 124 - ((maze.width * size) >> 1)
        const right = left + maze.width * size
        let cell = 0
        for (let row = 0; row < maze.height; row++) {
            const y = 58 + (row - (maze.height >> 1)) * size
            for (let x = left; x < right; x += size) {
                const tile = tiles[cell++]
                if (tile > Tile.Gate) box(x, y, size, size, maze.lineColour)
                else if (tile > Tile.Dot) box(x, y, size, size, hex`00 00 01 05 02 03 09 04 00 03`[tile])
            }
        }
        text(maze.name, 124 - 3 * maze.name.length, 96, Colour.Cream)
    }

    function listMyMazes(): void {
        for (const list of mazeLists) list()
        for (const added of addedMazes) listMaze(added.name, added.load)
        if (menu.isEmpty()) page.note("None yet. Draw one in the maze editor!")
        menu.item("Back", reopen)
    }

    /** One item of the "My mazes" menu. */
    export function listMaze(name: string, load: () => Maze): void {
        menu.item(name, () => {
            // It is loaded anew for each level, so that no spare copy takes heap.
            const rules = newRules(mode)
            rules.mazes = [load]
            play.begin(mode, new Game(rules, load().level, play.newSeed()), reopen)
            play.ranked = false
        })
    }
}
