// A new maze from a seed. The same seed must give the same maze in every release, so nothing here may change its result.
namespace pocket {
    export const MOST_SEED = 0x1fffffff

    /** How many lattices are grown. The best is kept. */
    const TRIES = 8
    const ANY_SIZE = 99
    /** Tiles at each end of a tunnel that have no dots. */
    const TUNNEL_TILES = 4

    export function randomMaze(seed: number): Maze {
        const random = new Random(seed)
        const maze = mazeFromPicture(townPlan())
        const tunnelRows = [3 + random.below(2), 7 + random.below(2)]
        // Half of the mazes have just one tunnel, nearer the middle.
        if (random.below(2) == 0) tunnelRows[0] = tunnelRows[1] = 4 + random.below(3)
        lattice.usePlan(townPlan(), hex`00 01 04 08 0b 0d`, hex`00 01 04 07 0a 0e 11 14 17 1a 1d`)
        let best = lattice.streets
        let least = ENDLESS
        for (let i = 0; i < TRIES; i++) {
            lattice.begin()
            for (const row of tunnelRows) digTunnel(maze, row * lattice.STRIDE + 1)
            lattice.grow(random)
            const blemishes = lattice.blemishes()
            if (blemishes >= least) continue
            least = blemishes
            best = lattice.streets
        }
        lattice.lay(best, (cell, isOpen) => {
            if (!isOpen) putOnBothSides(maze, cell, Tile.Wall)
        })
        maze.name = "No. " + seed
        // Blue, cyan, green, orange, teal or red.
        maze.lineColour = hex`08 09 07 04 06 02`[random.below(6)]
        return maze
    }

    function putOnBothSides(maze: Maze, cell: number, tile: Tile): void {
        maze.tiles.setUint8(cell, tile)
        maze.tiles.setUint8(painting.mirrored(maze, cell), tile)
    }

    /** The blocks above and below it join the border, which makes it long enough to slow a ghost down. */
    function digTunnel(maze: Maze, crossing: number): void {
        lattice.streets[crossing] |= 1 << Dir.Left
        lattice.close(crossing - lattice.STRIDE, Dir.Down, ANY_SIZE, ANY_SIZE)
        lattice.close(crossing, Dir.Down, ANY_SIZE, ANY_SIZE)
        for (let x = 0; x < TUNNEL_TILES; x++) putOnBothSides(maze, lattice.cellOf(crossing) - 1 + x, Tile.Floor)
    }

    /** Every street that a new maze may have. The key is at the top of levels.ts. */
    function townPlan(): Image {
        return img`
            8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 7 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 1 1 1 1 1 1 . . . . . 2 . . . . . 1 1 1 1 1 1 1 8
            8 1 8 8 1 8 8 8 . d d d b b b d d d . 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 . d c 9 c 3 c 4 c d . 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 . d d d d d d d d d . 8 8 8 1 8 8 1 8
            8 1 1 1 1 1 1 1 . . . . . . . . . . . 1 1 1 1 1 1 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 . 5 . 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 7 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8 8 8 1 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8
        `
    }
}
