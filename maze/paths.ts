namespace pocket {
    /** On a route: this cell is the end of it. */
    export const ARRIVED = 4
    /** On a route: no way leads from this cell. */
    export const NO_WAY = 15

    /** A bit for each set of exits that has three or four. */
    const JUNCTIONS = 0xe880

    /** Who a route is for: Pac, a ghost that crosses gates, or a search that stops at junctions. */
    export const enum Walker {
        Pac,
        Ghost,
        Tunnel
    }

    /** For each cell, the first step of the shortest way to somewhere. Half a byte a cell, since a game keeps several. */
    export class Route {
        private steps: Buffer

        constructor(cells: number) {
            this.steps = Buffer.create((cells + 1) >> 1)
            this.steps.fill(0xff)
        }

        /** A direction, ARRIVED or NO_WAY. */
        at(cell: number): number {
            return (this.steps[cell >> 1] >> ((cell & 1) << 2)) & 15
        }

        /** Sets a cell's step, unless it has one already. */
        claim(cell: number, step: number): boolean {
            if (this.at(cell) != NO_WAY) return false
            this.steps.setUint8(cell >> 1, this.steps[cell >> 1] - ((NO_WAY - step) << ((cell & 1) << 2)))
            return true
        }
    }

    /** The cells that a breadth-first search has yet to visit. It grows only as far as the search is wide. */
    export class CellQueue {
        private bytes: Buffer
        private head = 0
        private tail = 0

        constructor() {
            this.bytes = Buffer.create(512)
        }

        clear(): void {
            this.head = this.tail = 0
        }

        add(cell: number): void {
            if (this.tail == this.bytes.length) {
                const waiting = this.bytes.slice(this.head)
                if (this.head < this.tail >> 1) this.bytes = Buffer.create(2 * this.tail)
                this.bytes.write(0, waiting)
                this.tail -= this.head
                this.head = 0
            }
            this.bytes.setUint8(this.tail++, cell)
            this.bytes.setUint8(this.tail++, cell >> 8)
        }

        /** The oldest cell, or NOWHERE. */
        take(): number {
            return this.head < this.tail ? this.bytes[this.head++] | (this.bytes[this.head++] << 8) : NOWHERE
        }
    }

    /** Where one can go in a maze. Wrap, teleporters and ghosts-only walls are settled here and nowhere else. */
    export class Paths {
        private start: number
        /** For each cell, a bit for each open direction: Pac's four, if he can get there, then a gate-crosser's. */
        private openings: Buffer
        /** The two ends of each teleporter. */
        private ends: number[]

        constructor(public maze: Maze) {
            const tiles = maze.tiles
            this.openings = Buffer.create(tiles.length)
            this.ends = []
            for (let cell = 0; cell < tiles.length; cell++) {
                if (isWall(tiles[cell])) continue
                let open = 0
                let hasFloor = false
                for (let dir = 0; dir < 4; dir++) {
                    const tile = tiles[maze.beside(cell, dir)]
                    if (!isWall(tile)) open |= (tile == Tile.Gate ? 0x10 : 0x11) << dir
                    if (tile < Tile.Gate) hasFloor = true
                }
                this.openings.setUint8(cell, open)
                // An end with no floor beside it would be a trap, so its pair does not teleport.
                if (tiles[cell] >= Tile.Teleporter && hasFloor) {
                    const first = (tiles[cell] - Tile.Teleporter) << 1
                    this.ends[this.ends[first] === undefined ? first : first + 1] = cell
                }
            }
            this.start = maze.find(Tile.PacStart)
            const toStart = this.route(maze.findAll(Tile.PacStart), Walker.Pac)
            for (let cell = tiles.length - 1; cell >= 0; cell--) {
                if (toStart.at(cell) == NO_WAY) this.openings.setUint8(cell, this.openings[cell] & 0xf0)
            }
        }

        /** A bit for each direction that is open from this cell. */
        exits(cell: number, crossesGates: boolean): number {
            return crossesGates ? this.openings[cell] >> 4 : this.openings[cell] & 15
        }

        pacReaches(cell: number): boolean {
            return (this.openings[cell] & 15) > 0 ? true : cell == this.start
        }

        /** The other end of a working teleporter; for any other cell, the cell itself. */
        partner(cell: number): number {
            const first = (this.maze.tiles[cell] - Tile.Teleporter) << 1
            if (first < 0 || this.ends[first + 1] === undefined) return cell
            return this.ends[this.ends[first] == cell ? first + 1 : first]
        }

        /** Where a step ends, teleporting included. A step from a teleporter onto its own partner does not teleport. */
        step(cell: number, dir: Dir): number {
            const next = this.maze.beside(cell, dir)
            const far = this.partner(next)
            return far == cell ? next : far
        }

        /** The shortest ways to the nearest of some cells, or to anywhere that Pac can reach. */
        route(goals: number[] | undefined, walker: Walker): Route {
            const cells = this.maze.cells
            const route = new Route(cells)
            const queue = new CellQueue()
            const reach = (cell: number, step: number): void => {
                if (walker == Walker.Tunnel) if (has(JUNCTIONS, this.exits(cell, false))) return
                if (route.claim(cell, step)) queue.add(cell)
            }
            if (goals) for (const goal of goals) reach(goal, ARRIVED)
            else {
                for (let cell = 0; cell < cells; cell++) {
                    if (!this.pacReaches(cell)) continue
                    // The search leads on only from the cells beside a gate.
                    if (this.exits(cell, true) == this.exits(cell, false)) route.claim(cell, ARRIVED)
                    else reach(cell, ARRIVED)
                }
            }
            for (let cell = queue.take(); cell >= 0; cell = queue.take()) {
                // The search runs backwards, and a teleporter is mostly reached from beside its other end.
                const partner = this.partner(cell)
                for (let side = partner == cell ? 3 : 7; side >= 0; side--) {
                    const entered = side < 4 ? cell : partner
                    const dir = side & 3
                    if (has(this.exits(entered, walker == Walker.Ghost), dir)) {
                        const from = this.maze.beside(entered, dir)
                        if (this.step(from, opposite(dir)) == cell) reach(from, opposite(dir))
                    }
                }
            }
            return route
        }

        /** Has a way from each cell of a tunnel: the corridor from an exit or teleporter on the border to its first junction. */
        tunnels(): Route {
            const maze = this.maze
            const mouths: number[] = []
            for (let cell = maze.cells - 1; cell >= 0; cell--) {
                const ways = maze.tiles[cell] < Tile.Teleporter ? this.exits(cell, false) : 15
                if (ways > 0) if (ways & maze.borders(cell)) mouths.push(cell)
            }
            return this.route(mouths, Walker.Tunnel)
        }
    }
}
