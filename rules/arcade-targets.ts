namespace pocket {
    /** Sets the tile that a ghost of this personality heads for. Ghosts know no route: they only see distances. */
    export function aimAsInArcade(game: Game, ghost: Actor, chasing: boolean): void {
        const maze = game.maze
        const who = ghost.personality
        const dir = game.pac.dir
        let x = maze.column(game.pac.cell)
        let y = maze.row(game.pac.cell)
        if (who == Personality.Clyde) {
            const dx = x - maze.column(ghost.cell)
            const dy = y - maze.row(ghost.cell)
            if (dx * dx + dy * dy < 64) chasing = false
        } else if (who != Personality.Blinky) {
            const ahead = who == Personality.Pinky ? 4 : 2
            // An overflow in the 1980 program turned "ahead" into "ahead and to the left" when Pac faced up.
            x += ahead * (dir == Dir.Up ? -1 : stepX(dir))
            y += ahead * stepY(dir)
            if (who == Personality.Inky) {
                const blinky = game.ghosts[0].cell
                x += x - maze.column(blinky)
                y += y - maze.row(blinky)
            }
        }
        if (chasing) {
            ghost.targetColumn = x
            ghost.targetRow = y
        } else {
            // The corners: (W-3, -4), (2, -4), (W-1, H) and (0, H).
            ghost.targetColumn = who & 1 ? 3 - who : maze.width - 3 + who
            ghost.targetRow = who < Personality.Inky ? -4 : maze.height
        }
    }
}
