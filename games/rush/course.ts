// Rush's maze: a fixed middle, and two halves that follow from the course's number alone.
namespace pocket.course {
    export const COURSES = 10000
    export const COLUMNS = 39
    export const ROWS = 28
    /** A half has so many columns. The next one is a corridor of the middle, from top to bottom. */
    export const HALF_COLUMNS = 15
    const AXIS = 19
    /** The cell above the ghosts' gate, and the middle of their house. */
    export const PORCH = 10 * COLUMNS + AXIS
    export const HOME = PORCH + 2 * COLUMNS
    const PAC_START = 20 * COLUMNS + AXIS

    /** So many trails are tried, and the best is kept. */
    const TRAILS = 10
    /** A sleeper lies so many tiles up a side street, and wakes when Pac is as near. */
    export const SLEEPER_REACH = 2

    export const enum Side {
        Left,
        Right
    }

    /** The columns of levels.rushHalves. */
    const enum HalfColumn {
        Streets = 1,
        Sleepers,
        PelletEvery
    }

    /** The columns and the rows in which corridors run. Whatever the halves are, they cross on floor. */
    export function corridorColumns(): Buffer {
        return hex`01 05 08 0c 0f 13 17 1a 1e 21 25`
    }

    export function corridorRows(): Buffer {
        return hex`01 04 07 0a 0e 11 14 17 1a`
    }

    /** The maze with its middle, and solid wall where the halves will be. */
    export function emptyMaze(): Maze {
        const maze = new Maze(COLUMNS, ROWS)
        const tiles = maze.tiles
        tiles.fill(Tile.Wall)
        for (let row = 1; row < ROWS - 1; row++) {
            tiles.setUint8(row * COLUMNS + HALF_COLUMNS, Tile.Floor)
            tiles.setUint8((row + 1) * COLUMNS - 1 - HALF_COLUMNS, Tile.Floor)
            if ((row > 4 && row < 10) || row > 20) tiles.setUint8(row * COLUMNS + AXIS, Tile.Floor)
        }
        for (const row of [1, 4, 10, 14, 17, 20, 26]) {
            tiles.fill(Tile.Floor, row * COLUMNS + HALF_COLUMNS, COLUMNS - 2 * HALF_COLUMNS)
        }
        buildHouse(maze, PORCH, 3)
        tiles.setUint8(PAC_START, Tile.PacStart)
        return maze
    }

    /** The maze's column that is `x` from the edge on this side. */
    export function columnOn(side: Side, x: number): number {
        return side == Side.Left ? x : COLUMNS - 1 - x
    }

    /** One half of a course. Making it is slow for one frame, so `prepare` does it a step at a time. */
    export class Half {
        /** Its tiles as a left half, with the middle's corridor as the last column. */
        plan: Maze
        /** The rest are cells of the whole maze. The trail is in the order of its dots. */
        trail: number[] = []
        sleepers: number[] = []
        /** Where the other half's fruit goes. It is a crossing, so it is floor in every later half too. */
        fruitCell = NOWHERE
        private random: Random
        private numbers: number[] = null as never
        private lattice: Lattice = null as never
        private stepsDone = 0

        /** @param turn how many halves this side has had before */
        constructor(
            course: number,
            public side: Side,
            public turn: number
        ) {
            this.random = new Random(course + COURSES * this.place())
            this.plan = new Maze(HALF_COLUMNS + 1, ROWS)
        }

        /** Its place among all the course's halves, from 0: left, right, left and so on. */
        place(): number {
            return 2 * this.turn + this.side
        }

        /** Does the next step, and gives false once there is none left. */
        prepare(): boolean {
            const step = this.stepsDone++
            if (step == 0) this.numbers = levels.rushHalves(this.place() + 1)
            else if (step <= 3) this.tryWalls()
            else if (step == 4) this.lattice.paveAll(this.plan, Tile.Floor)
            else if (step == 5) this.furnish(this.bestWalk())
            return step <= 5
        }

        finish(): Half {
            while (this.prepare()) continue
            return this
        }

        private tryWalls(): void {
            const lattice = new Lattice(corridorColumns().slice(0, 5), corridorRows(), false)
            lattice.addTunnel(2)
            lattice.addTunnel(6)
            lattice.grow(this.random)
            if (!this.lattice || lattice.blemishes() < this.lattice.blemishes()) this.lattice = lattice
        }

        private isByMiddle(crossing: number): boolean {
            return crossing % this.lattice.columns == this.lattice.columns - 1
        }

        /** The crossing at the end of a street, or NOWHERE if there is no such street within the half. */
        private follow(crossing: number, dir: Dir): number {
            const lattice = this.lattice
            if (!has(lattice.streets[crossing], dir)) return NOWHERE
            if (dir == Dir.Left && crossing % lattice.columns == 0) return NOWHERE
            return lattice.beside(crossing, dir)
        }

        /** Crossings from the middle onwards. The walk likes to go straight, never meets itself, and ends at the middle. */
        private walk(streets: number): number[] {
            const lattice = this.lattice
            let at = NOWHERE
            while (at < 0 || this.follow(at, Dir.Left) < 0) {
                at = (this.random.below(lattice.ys.length) + 1) * lattice.columns - 1
            }
            const walk = [at, at - 1]
            let dir = Dir.Left
            while (walk.length <= streets + 2 && !this.isByMiddle(walk[walk.length - 1])) {
                at = walk[walk.length - 1]
                if (this.random.below(2) == 0) dir = this.random.below(4)
                let next = NOWHERE
                for (let turns = 0; turns < 4 && next < 0; turns++) {
                    next = this.follow(at, dir)
                    if (walk.indexOf(next) >= 0 || (this.isByMiddle(next) && walk.length < streets - 2)) next = NOWHERE
                    if (next < 0) dir = (dir + 1) & 3
                }
                if (next < 0) break
                walk.push(next)
            }
            return walk
        }

        /** The best is of the wanted length, and leads back out of the half. */
        private bestWalk(): number[] {
            const streets = Math.max(2, this.numbers[HalfColumn.Streets])
            let best: number[] = []
            let least = ENDLESS
            for (let i = 0; i < TRAILS; i++) {
                const walk = this.walk(streets)
                const fault = Math.abs(walk.length - 1 - streets) + (this.isByMiddle(walk[walk.length - 1]) ? 0 : 4)
                if (fault >= least) continue
                least = fault
                best = walk
            }
            return best
        }

        private inMaze(planCell: number): number {
            return this.plan.row(planCell) * COLUMNS + columnOn(this.side, this.plan.column(planCell))
        }

        private furnish(walk: number[]): void {
            const plan = this.plan
            const cells = walk.map(crossing => this.lattice.cellOf(crossing, plan.width))
            for (let i = 1; i < cells.length; i++) {
                const distance = cells[i] - cells[i - 1]
                const step = Math.sign(distance) * (Math.abs(distance) < plan.width ? 1 : plan.width)
                for (let cell = cells[i - 1] + step; cell != cells[i] + step; cell += step) {
                    if (plan.column(cell) == HALF_COLUMNS) continue
                    plan.tiles.setUint8(cell, Tile.Dot)
                    this.trail.push(this.inMaze(cell))
                }
            }
            this.fruitCell = this.inMaze(cells[cells.length >> 1])
            this.addSleepers(walk)
            const every = this.numbers[HalfColumn.PelletEvery]
            if (every > 0 && this.place() % every == 0) this.addPellet(walk)
            this.lattice = null as never
        }

        /** They lie in the side streets, so that following the trail wakes them. */
        private addSleepers(walk: number[]): void {
            const width = this.plan.width
            const beds: number[] = []
            for (let i = 1; i < walk.length - 1; i++) {
                for (let dir = 0; dir < 4; dir++) {
                    const end = this.follow(walk[i], dir)
                    // A street between two crossings of the trail gets one bed, and the trail itself none.
                    if (end < 0 || end == walk[i - 1] || walk.indexOf(end) > i) continue
                    beds.push(this.lattice.cellOf(walk[i], width) + SLEEPER_REACH * (stepX(dir) + stepY(dir) * width))
                }
            }
            while (beds.length > 0 && this.sleepers.length < this.numbers[HalfColumn.Sleepers]) {
                const bed = this.inMaze(beds.removeAt(this.random.below(beds.length)))
                if (!this.isBySleeper(bed)) this.sleepers.push(bed)
            }
        }

        private isBySleeper(cell: number): boolean {
            return this.sleepers.some(bed => tilesApart(bed, cell) <= 2)
        }

        /** It lies off the trail, so that the player chooses when to take it; and as near the trail's end as it can. */
        private addPellet(walk: number[]): void {
            const lattice = this.lattice
            const end = this.trail[this.trail.length - 1]
            let best = NOWHERE
            let least = ENDLESS
            for (let crossing = 0; crossing < lattice.crossings; crossing++) {
                if (this.isByMiddle(crossing) || walk.indexOf(crossing) >= 0) continue
                const cell = lattice.cellOf(crossing, this.plan.width)
                const distance = tilesApart(this.inMaze(cell), end)
                if (distance >= least || this.isBySleeper(this.inMaze(cell))) continue
                least = distance
                best = cell
            }
            this.plan.tiles.setUint8(best, Tile.PowerPellet)
        }
    }

    /** In columns plus rows. */
    export function tilesApart(a: number, b: number): number {
        return Math.abs((a % COLUMNS) - (b % COLUMNS)) + Math.abs(Math.idiv(a, COLUMNS) - Math.idiv(b, COLUMNS))
    }
}
