// Which ghosts a maze has, and where each of them starts.
namespace pocket {
    export class GhostStart {
        constructor(
            public cell: number,
            public personality: Personality
        ) {}
    }

    /**
     * A ghost for each start, Blinky first. A house holds those of the other three that have no start. Of a colour
     * that has far too many, only enough are listed to show that.
     */
    export function ghostStarts(maze: Maze): GhostStart[] {
        const tiles = maze.tiles
        const byColour: number[][] = [[], [], [], []]
        let house = 0
        for (let cell = 0; cell < maze.cells; cell++) {
            const tile = tiles[cell]
            if (tile < Tile.RedStart) continue
            if (tile == Tile.House) house++
            if (tile >= Tile.House) continue
            const cells = byColour[tile - Tile.RedStart]
            if (cells.length <= MAX_GHOSTS) cells.push(cell)
        }
        const starts: GhostStart[] = []
        for (let who = 0; who < 4; who++) {
            const cells = byColour[who]
            if (who != Personality.Blinky && cells.length == 0) {
                if (house > 0) cells.push(placeInHouse(maze, who, house))
                else if (maze.fourGhosts && starts.length > 0) cells.push(starts[0].cell)
            }
            for (const cell of cells) starts.push(new GhostStart(cell, who))
        }
        return starts
    }

    /** Pinky has the middle of the house, with Inky and Clyde on either side. `house` is its number of tiles. */
    function placeInHouse(maze: Maze, who: Personality, house: number): number {
        let place = house >> 1
        if (who == Personality.Inky) place -= 2
        if (who == Personality.Clyde) place += 2
        let cell = NOWHERE
        for (let i = Math.clamp(1, house, place); i > 0; i--) cell = maze.find(Tile.House, cell + 1)
        return cell
    }
}
