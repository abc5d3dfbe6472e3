// The mazes that the cartridge's editor has room for. A saved maze has this size, so it never changes.
namespace pocket {
    export const EDITOR_COLUMNS = 28
    export const EDITOR_ROWS = 31
    const EDITOR_TELEPORTERS = 3

    /** Why the editor cannot hold a maze, or "" if it can. */
    export function whyNotEditable(maze: Maze): string {
        if (maze.width > EDITOR_COLUMNS || maze.height > EDITOR_ROWS) {
            return `The maze is ${maze.width} x ${maze.height} tiles, and the editor holds ${EDITOR_COLUMNS} x ${EDITOR_ROWS}`
        }
        let teleporters = 0
        for (let i = 0; i < TELEPORTERS; i++) if (maze.find(Tile.Teleporter + i) >= 0) teleporters++
        if (teleporters <= EDITOR_TELEPORTERS) return ""
        return `The maze has ${teleporters} pairs of teleporters, and the editor has ${EDITOR_TELEPORTERS}`
    }
}
