// A new maze from a seed. The same seed must give the same maze in every release, so nothing here may change its result.
namespace pocket {
    export const MOST_SEED = 0x1fffffff

    const MAZE_WIDTH = 27
    const MAZE_HEIGHT = 31
    const AXIS = 13
    /** So many plans are grown, and the best is kept. */
    const PLANS = 8
    /** In the lattice, which has five columns: the crossing at the house's top left, and the one to the left of Pac. */
    const COLUMNS = 5
    const HOUSE_CORNER = 3 * COLUMNS + 2
    const BESIDE_PAC = 7 * COLUMNS + 3
    const ANY_SIZE = 99

    export function randomMaze(seed: number): Maze {
        const random = new Random(seed)
        const xs = random.below(2) == 0 ? hex`01 04 08 0b 0d` : hex`01 05 08 0b 0d`
        const tunnelRows = random.below(2) == 0 ? [3 + random.below(3)] : [2 + random.below(2), 6 + random.below(2)]
        let best = growPlan(random, xs, tunnelRows)
        for (let i = 1; i < PLANS; i++) {
            const plan = growPlan(random, xs, tunnelRows)
            if (plan.blemishes() < best.blemishes()) best = plan
        }

        const maze = new Maze(MAZE_WIDTH, MAZE_HEIGHT)
        best.paveAll(maze, Tile.Dot)
        for (const row of tunnelRows) {
            best.pave(maze, row * COLUMNS, Dir.Right, Tile.Floor)
            maze.tiles.setUint8(best.cellOf(row * COLUMNS + 1, MAZE_WIDTH), Tile.Dot)
        }
        eachStreetRoundHouse((crossing, dir) => best.pave(maze, crossing, dir, Tile.Floor))
        maze.tiles.setUint8(best.cellOf(COLUMNS, MAZE_WIDTH), Tile.PowerPellet)
        maze.tiles.setUint8(best.cellOf(8 * COLUMNS, MAZE_WIDTH), Tile.PowerPellet)
        mirror(maze)
        buildHouse(maze, best.cellOf(HOUSE_CORNER + 2, MAZE_WIDTH), 4)
        maze.tiles.setUint8(best.cellOf(BESIDE_PAC + 1, MAZE_WIDTH), Tile.PacStart)
        maze.name = "No. " + seed
        // Blue, cyan, green, orange, teal or red.
        maze.lineColour = hex`08 09 07 04 06 02`[random.below(6)]
        return maze
    }

    function eachStreetRoundHouse(visit: (crossing: number, dir: Dir) => void): void {
        visit(HOUSE_CORNER, Dir.Down)
        for (let column = 0; column < 2; column++) {
            visit(HOUSE_CORNER + column, Dir.Right)
            visit(HOUSE_CORNER + COLUMNS + column, Dir.Right)
        }
    }

    function growPlan(random: Random, xs: Buffer, tunnelRows: number[]): Lattice {
        const plan = new Lattice(xs, hex`01 04 07 0a 0e 11 14 17 1a 1d`, true)
        plan.close(HOUSE_CORNER + 1, Dir.Down, ANY_SIZE, false)
        eachStreetRoundHouse((crossing, dir) => plan.keep(crossing, dir))
        plan.keep(BESIDE_PAC, Dir.Right)
        for (const row of tunnelRows) {
            // The blocks above and below it join the border, which makes it long enough to slow a ghost down.
            plan.addTunnel(row)
            plan.close((row - 1) * COLUMNS, Dir.Down, ANY_SIZE, false)
            plan.close(row * COLUMNS, Dir.Down, ANY_SIZE, false)
        }
        plan.grow(random)
        return plan
    }

    function mirror(maze: Maze): void {
        for (let left = 0; left < maze.cells; left += MAZE_WIDTH) {
            for (let x = 0; x < AXIS; x++) maze.tiles.setUint8(left + MAZE_WIDTH - 1 - x, maze.tiles[left + x])
        }
    }

    /** A ghost house of three rows, to `reach` tiles on each side. Blinky starts on the `porch`, just above its gate. */
    export function buildHouse(maze: Maze, porch: number, reach: number): void {
        const tiles = maze.tiles
        const middle = porch + 2 * maze.width
        for (let row = -1; row <= 1; row++) tiles.fill(Tile.HouseWall, middle + row * maze.width - reach, 2 * reach + 1)
        tiles.fill(Tile.House, middle - reach + 1, 2 * reach - 1)
        tiles.fill(Tile.Gate, porch + maze.width - 1, 3)
        tiles.setUint8(porch, Tile.RedStart)
        tiles.setUint8(middle, Tile.PinkStart)
        tiles.setUint8(middle - 2, Tile.CyanStart)
        tiles.setUint8(middle + 2, Tile.OrangeStart)
    }
}
