// One half of Rush's maze: its walls, its trail and its sleepers. They follow from the course's number alone.
namespace pocket.course {
    export const COURSES = 10000
    /** Tiles from a trail to a sleeper in a side street. It wakes when Pac is as near. */
    export const SLEEPER_REACH = 2
    /** How many sets of walls and trails are tried. The best of each is kept. */
    const WALL_TRIES = 3
    const TRAIL_TRIES = 10

    /** The columns of levels.rushHalves. */
    const enum HalfColumn {
        Streets = 1,
        Sleepers,
        Pellet
    }

    export class Half {
        side: Side
        /** Its lattice, as a left half. The rest are cells of the maze. */
        streets: Buffer = null as never
        trail: number[] = []
        sleepers: number[] = []
        pellet = NOWHERE
        /** Where the other half's fruit goes. It is a crossing, so it is floor in every later half too. */
        fruitCell = NOWHERE
        /** The half that will take its place, once its trail is eaten. */
        next: Half | undefined
        random: Random
        blemishes = ENDLESS
        stepsDone = 0
        /** For the view: the columns that still show the half before. */
        unsweptColumns = 0

        /** @param place among all the course's halves, from 0: left, right, left and so on */
        constructor(
            course: number,
            public place: number
        ) {
            this.side = place & 1
            this.random = new Random(course + COURSES * place)
        }
    }

    /** The first dot that is left of a half's trail, or NOWHERE. */
    export function firstDot(maze: Maze, half: Half): number {
        const trail = half.trail
        for (let i = 0; i < trail.length; i++) if (maze.tiles[trail[i]] == Tile.Dot) return trail[i]
        return NOWHERE
    }

    /** Such as "Course 0042". */
    export function nameOf(number: number): string {
        return "Course " + ("" + (COURSES + number)).substr(1)
    }

    /** Making a half is too slow for one frame. This does the next step, and gives false once there is none left. */
    export function prepare(half: Half): boolean {
        lattice.usePlan(plan(), streetColumns(), streetRows())
        const step = half.stepsDone++
        if (step == WALL_TRIES) furnish(half)
        if (step >= WALL_TRIES) return false
        lattice.begin()
        lattice.grow(half.random)
        const blemishes = lattice.blemishes()
        if (blemishes < half.blemishes) {
            half.blemishes = blemishes
            half.streets = lattice.streets
        }
        return true
    }

    function isByMiddle(crossing: number): boolean {
        return crossing % lattice.STRIDE == lattice.LAST_COLUMN
    }

    /** The crossing at the end of a street, or 0 if there is no such street within the half. */
    function follow(half: Half, crossing: number, dir: Dir): number {
        const end = lattice.beside(crossing, dir)
        return has(half.streets[crossing], dir) && half.streets[end] > 0 ? end : 0
    }

    /** Crossings from the middle onwards. The walk likes to go straight, never meets itself, and ends at the middle. */
    function walkFromMiddle(half: Half, streets: number): number[] {
        let at = 0
        while (!isByMiddle(at) || follow(half, at, Dir.Left) == 0) at = half.random.below(half.streets.length)
        const walk = [at]
        let dir = Dir.Left
        // It gives up where it has turned all the way round.
        for (let turns = 0; turns < 4 && walk.length <= streets + 2;) {
            const next = follow(half, at, dir)
            if (next == 0 || walk.indexOf(next) >= 0 || (isByMiddle(next) && walk.length < streets - 2)) {
                dir = (dir + 1) & 3
                turns++
                continue
            }
            walk.push(next)
            if (isByMiddle(next)) break
            at = next
            turns = 0
            if (half.random.below(2) == 0) dir = half.random.below(4)
        }
        return walk
    }

    /** The best is of the wanted length, leads back out of the half, and passes many side streets. */
    function bestWalk(half: Half, streets: number): number[] {
        let best: number[] = []
        let least = ENDLESS
        for (let i = 0; i < TRAIL_TRIES; i++) {
            const walk = walkFromMiddle(half, streets)
            let fault = 2 * Math.abs(walk.length - 1 - streets) + (isByMiddle(walk[walk.length - 1]) ? 0 : 10)
            for (const crossing of walk) if (!lattice.isJunction(half.streets[crossing])) fault++
            if (fault >= least) continue
            least = fault
            best = walk
        }
        return best
    }

    /** Lays the trail. Sleepers lie in its side streets, where following it wakes them; and so does a power pellet. */
    function furnish(half: Half): void {
        const numbers = levels.rushHalves(half.place + 1)
        const walk = bestWalk(half, numbers[HalfColumn.Streets])
        const side = half.side
        const beds = half.sleepers
        // No two side streets lead to one crossing, or their sleepers would overlap.
        const taken = walk.slice()
        for (let i = 1; i < walk.length; i++) {
            const here = lattice.cellOf(walk[i])
            for (let dir = 0; dir < 4; dir++) {
                const end = follow(half, walk[i], dir)
                const step = stepOf(dir)
                if (end == walk[i - 1]) {
                    for (let cell = lattice.cellOf(end); cell != here;) {
                        cell -= step
                        if (cell % COLUMNS < HALF_COLUMNS) half.trail.push(onSide(side, cell))
                    }
                } else if (end > 0 && taken.indexOf(end) < 0 && !isByMiddle(walk[i])) {
                    taken.push(end)
                    beds.push(onSide(side, here + SLEEPER_REACH * step))
                }
            }
        }
        half.fruitCell = onSide(side, lattice.cellOf(walk[walk.length >> 1]))
        if (numbers[HalfColumn.Pellet] > 0) half.pellet = beds.pop() || NOWHERE
        while (beds.length > numbers[HalfColumn.Sleepers]) beds.removeAt(half.random.below(beds.length))
    }
}
