namespace pocket {
    /** More steps than any way that is looked at. */
    export const FAR_AWAY = 999
    /** A handheld can look at so many tiles in one frame. */
    const MOST_CELLS = 350

    /** What can be looked for. */
    export const enum Sought {
        Dot,
        PowerPellet,
        Danger
    }

    /**
     * The steps from Pac to the nearest thing of each kind whose shortest way begins in each direction. The list has the
     * four directions for a dot, then those for a power pellet, and then for a ghost that could catch him.
     */
    export function lookAhead(game: Game): number[] {
        const maze = game.maze
        const nearest: number[] = []
        while (nearest.length < 12) nearest.push(FAR_AWAY)
        /** For each cell that has been found, its first direction plus 1. */
        const firstDirs = Buffer.create(maze.cells)
        const dangers = game.ghosts.filter(ghost => !ghost.frightened && ghost.state == GhostState.Roaming)
        const dangerCells = dangers.map(ghost => ghost.arrival)
        let layer = [game.pac.arrival]
        firstDirs[game.pac.arrival] = 1
        for (let steps = 1, seen = 0; layer.length > 0 && seen < MOST_CELLS; steps++) {
            const next: number[] = []
            for (let i = layer.length - 1; i >= 0; i--) {
                const from = layer[i]
                const exits = game.paths.exits(from, false)
                for (let dir = 0; dir < 4; dir++) {
                    if (((exits >> dir) & 1) == 0) continue
                    const cell = game.paths.step(from, dir)
                    if (firstDirs[cell] > 0) continue
                    const firstDir = steps == 1 ? dir : firstDirs[from] - 1
                    firstDirs[cell] = firstDir + 1
                    next.push(cell)
                    const tile = maze.tiles[cell]
                    if (tile == Tile.Dot) note(nearest, Sought.Dot, firstDir, steps)
                    else if (tile == Tile.PowerPellet) note(nearest, Sought.PowerPellet, firstDir, steps)
                    if (dangerCells.indexOf(cell) >= 0) note(nearest, Sought.Danger, firstDir, steps)
                }
            }
            seen += next.length
            layer = next
        }
        return nearest
    }

    function note(nearest: number[], kind: Sought, dir: Dir, steps: number): void {
        const at = (kind << 2) + dir
        if (nearest[at] > steps) nearest[at] = steps
    }
}
