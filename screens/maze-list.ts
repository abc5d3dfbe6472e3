// The "My mazes" menu.
namespace pocket.mazeList {
    /** Gives the mazes that the player has saved. The maze editor sets it. */
    export let saved: (() => NamedMaze[]) | undefined

    export function all(): NamedMaze[] {
        return saved ? saved().concat(addedMazes) : addedMazes
    }

    export function open(mode: Mode, back: Action): void {
        const list = (): void => {
            const mazes = all()
            mazes.forEach(maze => menu.item(maze.name, () => play.start(mode, maze.load().level, back, [maze.load])))
            if (mazes.length == 0) page.note("None yet. Draw one in the maze editor!")
            menu.item("Back", back)
        }
        menu.openAtTop("My mazes", list, back)
    }
}
