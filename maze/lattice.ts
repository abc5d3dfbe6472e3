/*
 * How new mazes get their shapes. A town plan has streets between blocks of wall. Closing a street joins the two blocks
 * beside it into one piece, and so bars, Ls and Ts grow.
 *
 * Two rules keep the maze sound. A crossing keeps at least two streets, so there is no dead end. Pieces never join in a
 * ring, so nothing is cut off.
 *
 * A seed must give the same maze in every release, so nothing here may change a result or the order of the random draws.
 */
namespace pocket.lattice {
    /**
     * The left half of a plan has five columns of crossings. A crossing is `row * STRIDE + column`, with both from 1, and
     * so is the block below and to the right of it. That leaves a row and a column for the border.
     */
    export const STRIDE = 6
    export const LAST_COLUMN = 5
    /** A crossing's byte has a bit for each direction with a street. This shift gives the bits of those that may be closed. */
    const CLOSABLE = 4
    const ALL_FOUR = 0b1111
    /** Each has a bit for those of the 16 sets of streets that it names. */
    const TWO_OR_MORE = 0b1111111011101000
    const JUST_TWO = 0b0001011001101000
    /** Colours in the picture of a plan. Gates and the house come after the wall. */
    const DOT = 1
    const WALL = 8
    /** Sizes of pieces, in blocks. */
    const USUAL_PIECE = 4
    const LARGEST_PIECE = 5
    const BORDER_PIECE = 2

    /** What a piece touches. Two pieces that each touch something would make a ring, with their mirror images. */
    const enum Touches {
        Nothing,
        Axis,
        Border
    }

    let plan: Image
    /** The plan's column of tiles for each column of crossings, and the same for rows. The first of each is unused. */
    let xs: Buffer
    let ys: Buffer
    /** The last column is the plan's axis, which streets cross but do not run along. */
    let isMirrored: boolean
    /** The lattice that is being made: a byte for each crossing. */
    export let streets: Buffer
    /** For each block, its piece; and for each piece, its size and what it touches. */
    let pieces: Buffer
    let sizes: Buffer
    let touches: Buffer

    /** All else here is about this plan, from now on. Its streets of dots may be closed, and the bare ones stay. */
    export function usePlan(picture: Image, columns: Buffer, rows: Buffer): void {
        plan = picture
        xs = columns
        ys = rows
        isMirrored = xs[LAST_COLUMN] == picture.width >> 1
    }

    export function beside(crossing: number, dir: Dir): number {
        return crossing + stepIn(STRIDE, dir)
    }

    /** Whether a crossing with this byte has more than two streets. */
    export function isJunction(crossingByte: number): boolean {
        return !has(JUST_TWO, crossingByte & ALL_FOUR)
    }

    /** The plan's cell for a crossing. */
    export function cellOf(crossing: number): number {
        return ys[Math.idiv(crossing, STRIDE)] * plan.width + xs[crossing % STRIDE]
    }

    /** Begins a lattice with all of the plan's streets. */
    export function begin(): void {
        const count = STRIDE * ys.length
        streets = Buffer.create(count)
        pieces = Buffer.create(count)
        sizes = Buffer.create(count)
        touches = Buffer.create(count)
        sizes.fill(BORDER_PIECE)
        touches.fill(Touches.Border)
        for (let at = STRIDE; at < count; at++) {
            const column = at % STRIDE
            if (column == 0) continue
            const y = ys[Math.idiv(at, STRIDE)]
            for (let dir = 0; dir < 4; dir++) {
                const colour = plan.getPixel(xs[column] + stepX(dir), y + stepY(dir))
                if (colour < WALL) streets[at] |= (colour == DOT ? 1 + (1 << CLOSABLE) : 1) << dir
            }
            // Below the last row is the border, which is piece 0.
            if (at + STRIDE >= count) continue
            pieces[at] = at
            sizes[at] = 1
            touches[at] = isMirrored && column == LAST_COLUMN - 1 ? Touches.Axis : Touches.Nothing
        }
    }

    /**
     * Closes the street that goes Down or Right from a crossing, if the rules allow it.
     * @param most the largest piece that it may make
     * @param mostOfSmaller the largest that the smaller of the two pieces may be
     */
    export function close(crossing: number, dir: Dir, most: number, mostOfSmaller: number): void {
        if (!has(streets[crossing], dir + CLOSABLE)) return
        const end = beside(crossing, dir)
        if (end % STRIDE == 0) return
        const here = streets[crossing] & ~(1 << dir)
        const there = streets[end] & ~(1 << opposite(dir))
        const crossesAxis = isMirrored && end % STRIDE == LAST_COLUMN
        if (!has(TWO_OR_MORE, here & ALL_FOUR)) return
        if (!crossesAxis) if (!has(TWO_OR_MORE, there & ALL_FOUR)) return

        // The pieces on its two sides. The first is never the border.
        const across = pieces[crossing - (dir == Dir.Down ? 1 : STRIDE)]
        const piece = Math.max(pieces[crossing], across)
        const other = Math.min(pieces[crossing], across)
        if (piece == other) return
        const pieceSize = sizes[piece]
        const otherSize = sizes[other]
        const pieceTouches = touches[piece]
        const otherTouches = touches[other]
        const touched = Math.max(pieceTouches, otherTouches)
        let size = pieceSize + otherSize
        // What joins a piece on the axis from the side comes twice, with its mirror image.
        if (touched == Touches.Axis) if (!crossesAxis) size += pieceTouches == Touches.Axis ? otherSize : pieceSize
        if (size > most) return
        if (Math.min(pieceSize, otherSize) > mostOfSmaller) return
        if (Math.min(pieceTouches, otherTouches) > (crossesAxis ? Touches.Axis : Touches.Nothing)) return
        sizes[piece] = size
        touches[piece] = touched
        if (other > 0) for (let at = pieces.length - 1; at > 0; at--) if (pieces[at] == other) pieces[at] = piece
        streets[crossing] = here
        streets[end] = there
    }

    /** Closes streets in a random order: twice to leave few blocks alone, and then to join small pieces. */
    export function grow(random: Random): void {
        const count = 2 * streets.length
        const order = Buffer.create(count)
        for (let street = 0; street < count; street++) {
            const place = random.below(street + 1)
            order[street] = order[place]
            order[place] = street
        }
        for (let pass = 0; pass < 3; pass++) {
            const most = pass == 1 ? LARGEST_PIECE : USUAL_PIECE
            for (let i = 0; i < count; i++) close(order[i] >> 1, Dir.Down + (order[i] & 1), most, pass < 2 ? 1 : most)
        }
    }

    /** Counts what a person would not draw: lone blocks, crossroads, staircases, and long ways without a choice. */
    export function blemishes(): number {
        let count = 0
        for (let at = streets.length - STRIDE - 1; at > STRIDE; at--) {
            if (at % STRIDE == LAST_COLUMN) continue
            const here = streets[at] & ALL_FOUR
            if (sizes[pieces[at]] == 1) count += 3
            if (here == ALL_FOUR) count++
            if (isJunction(here)) continue
            for (let dir = Dir.Down; dir <= Dir.Right; dir++) {
                const next = streets[beside(at, dir)] & ALL_FOUR
                // Two bends make a step of a staircase when they have no direction in common.
                if (has(here, dir)) if (has(JUST_TWO, next)) count += here + next == ALL_FOUR ? 2 : 1
            }
        }
        return count
    }

    /** Tells `put` of each crossing's cell, and of each cell of a street that could be closed, and whether it is open. */
    export function lay(laid: Buffer, put: (cell: number, isOpen: boolean) => void): void {
        for (let at = STRIDE; at < laid.length; at++) {
            if (laid[at] == 0) continue
            const first = cellOf(at)
            const isLast = at % STRIDE == LAST_COLUMN
            // On the axis, a crossing is only the middle of a street.
            put(first, isLast && isMirrored ? has(laid[at], Dir.Left) : true)
            if (isLast) continue
            for (let dir = Dir.Down; dir <= Dir.Right; dir++) {
                if (!has(laid[at], dir + CLOSABLE)) continue
                const last = cellOf(beside(at, dir))
                const step = stepIn(plan.width, dir)
                const isOpen = has(laid[at], dir)
                for (let cell = first + step; cell < last; cell += step) put(cell, isOpen)
            }
        }
    }
}
