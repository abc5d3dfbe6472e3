/*
 * How new mazes get their shapes. Streets run between blocks of wall, as in a town plan. Closing a street joins the two
 * blocks beside it into one piece, and so bars, Ls and Ts grow.
 *
 * Two rules keep the maze sound. A crossing keeps at least two streets, so there is no dead end. Pieces never join in a
 * ring, so nothing is cut off.
 *
 * A seed must give the same maze in every release, so the order of the random draws here never changes.
 */
namespace pocket {
    /** What a piece touches. Two pieces that each touch one of these would make a ring, with their mirror images. */
    const enum Touches {
        Nothing,
        Axis,
        Border
    }

    /** Sizes of pieces, in blocks. The border counts as two. */
    const USUAL_PIECE = 4
    const LARGEST_PIECE = 5
    const BORDER_PIECE = 2
    /** Each has a bit for those of the 16 sets of streets that it names. */
    const TWO_OR_MORE = 0b1111111011101000
    const JUST_TWO = 0b0001011001101000
    const CROSSROADS = 0b1111

    /** The left half of a maze. A crossing is `row * columns + column`, and so is the block below and to the right of it. */
    export class Lattice {
        columns: number
        crossings: number
        /** For each crossing, a bit for each direction in which a street leaves it. */
        streets: Buffer
        /** The same, for the streets that may not be closed. */
        private kept: Buffer
        /** For each block, its piece; and for each piece, its size and what it touches. */
        private pieces: Buffer
        private sizes: Buffer
        private touches: Buffer

        /**
         * @param xs the column of tiles for each column of crossings
         * @param ys the same for rows
         * @param mirrored the last of `xs` is the axis, which streets cross but do not run along
         */
        constructor(
            public xs: Buffer,
            public ys: Buffer,
            private mirrored: boolean
        ) {
            const columns = (this.columns = xs.length)
            const crossings = (this.crossings = columns * ys.length)
            this.streets = Buffer.create(crossings)
            this.kept = Buffer.create(crossings)
            this.pieces = Buffer.create(crossings)
            this.sizes = Buffer.create(crossings)
            this.touches = Buffer.create(crossings)
            for (let at = 0; at < crossings; at++) {
                const column = at % columns
                const isLast = column == columns - 1
                const isOnAxis = mirrored && column == columns - 2
                if (!isLast) this.mark(this.streets, at, Dir.Right)
                if (at + columns < crossings && !(isLast && mirrored)) this.mark(this.streets, at, Dir.Down)
                if (at + columns < crossings && isLast) this.keep(at, Dir.Down)
                this.pieces.setUint8(at, at)
                this.sizes.setUint8(at, 1)
                if (isOnAxis) this.touches.setUint8(at, Touches.Axis)
            }
        }

        beside(crossing: number, dir: Dir): number {
            return crossing + stepX(dir) + stepY(dir) * this.columns
        }

        /** The cell of a crossing, in a maze of this width. */
        cellOf(crossing: number, width: number): number {
            return this.ys[Math.idiv(crossing, this.columns)] * width + this.xs[crossing % this.columns]
        }

        private mark(bits: Buffer, crossing: number, dir: Dir): void {
            bits[crossing] |= 1 << dir
            bits[this.beside(crossing, dir)] |= 1 << opposite(dir)
        }

        /** Here and below, a street is named by its upper or left end, and by Down or Right. */
        keep(crossing: number, dir: Dir): void {
            this.mark(this.kept, crossing, dir)
        }

        /** Adds a street from the first crossing of a row to the edge of the maze. */
        addTunnel(row: number): void {
            this.streets[row * this.columns] |= 1 << Dir.Left
        }

        /** Closes a street if the rules allow it, and the piece that it makes is no larger than `most`. */
        close(crossing: number, dir: Dir, most: number, onlyForLoneBlock: boolean): void {
            const streets = this.streets
            if (!has(streets[crossing] & ~this.kept[crossing], dir)) return
            const here = streets[crossing] & ~(1 << dir)
            if (!has(TWO_OR_MORE, here)) return
            const end = this.beside(crossing, dir)
            const there = streets[end] & ~(1 << opposite(dir))
            const crossesAxis = this.mirrored && end % this.columns == this.columns - 1
            if (!crossesAxis && !has(TWO_OR_MORE, there)) return

            // The blocks on its two sides. At the border there is only one.
            let first = dir == Dir.Down ? crossing - 1 : crossing - this.columns
            let second = crossing
            if (dir == Dir.Down ? crossing % this.columns == 0 : first < 0) first = NOWHERE
            if (crossing + this.columns >= this.crossings) {
                second = first
                first = NOWHERE
            }
            if (!this.join(first, second, crossesAxis, most, onlyForLoneBlock)) return
            streets.setUint8(crossing, here)
            streets.setUint8(end, there)
        }

        /** `first` is NOWHERE for the border. */
        private join(first: number, second: number, onAxis: boolean, most: number, onlyForLoneBlock: boolean): boolean {
            const pieces = this.pieces
            const piece = pieces[second]
            const other = first < 0 ? NOWHERE : pieces[first]
            const otherSize = first < 0 ? BORDER_PIECE : this.sizes[other]
            const otherTouches = first < 0 ? Touches.Border : this.touches[other]
            let size = this.sizes[piece] + otherSize
            // What joins a piece on the axis from the side comes twice, with its mirror image.
            if (this.touches[piece] == Touches.Axis && !onAxis) size += otherSize
            else if (otherTouches == Touches.Axis && !onAxis) size += this.sizes[piece]
            if (piece == other || size > most) return false
            if (onlyForLoneBlock && Math.min(this.sizes[piece], otherSize) > 1) return false
            if (Math.min(this.touches[piece], otherTouches) > (onAxis ? Touches.Axis : Touches.Nothing)) return false
            this.sizes.setUint8(piece, size)
            this.touches.setUint8(piece, Math.max(this.touches[piece], otherTouches))
            for (let block = this.crossings - 1; block >= 0; block--) if (pieces[block] == other) pieces[block] = piece
            return true
        }

        /** Closes streets in a random order: first to leave few blocks alone, and then to join small pieces. */
        grow(random: Random): void {
            const order = Buffer.create(2 * this.crossings)
            for (let street = 0; street < order.length; street++) {
                const place = random.below(street + 1)
                order.setUint8(street, order[place])
                order.setUint8(place, street)
            }
            for (let pass = 0; pass < 3; pass++) {
                const most = pass == 1 ? LARGEST_PIECE : USUAL_PIECE
                for (let i = order.length - 1; i >= 0; i--) {
                    this.close(order[i] >> 1, order[i] & 1 ? Dir.Down : Dir.Right, most, pass < 2)
                }
            }
        }

        /** Counts what a person would not draw: lone blocks, crossroads, staircases, and long ways without a choice. */
        blemishes(): number {
            const streets = this.streets
            let count = 0
            for (let at = this.crossings - this.columns - 1; at >= 0; at--) {
                if (at % this.columns == this.columns - 1) continue
                if (this.sizes[this.pieces[at]] == 1) count += 3
                if (streets[at] == CROSSROADS) count++
                if (!has(JUST_TWO, streets[at])) continue
                for (let dir = Dir.Down; dir <= Dir.Right; dir++) {
                    const next = has(streets[at], dir) ? streets[this.beside(at, dir)] : 0
                    // Two bends make a step of a staircase when they have no direction in common.
                    if (has(JUST_TWO, next)) count += next == CROSSROADS - streets[at] ? 2 : 1
                }
            }
            return count
        }

        /** Lays a street's tiles, with both of its ends. */
        pave(maze: Maze, crossing: number, dir: Dir, tile: Tile): void {
            const last = this.cellOf(this.beside(crossing, dir), maze.width)
            const step = stepX(dir) + stepY(dir) * maze.width
            for (let cell = this.cellOf(crossing, maze.width); cell != last; cell += step) maze.tiles.setUint8(cell, tile)
            maze.tiles.setUint8(last, tile)
        }

        /** Fills a maze with wall, and lays every street in it. The mouths of tunnels are bare floor. */
        paveAll(maze: Maze, tile: Tile): void {
            maze.tiles.fill(Tile.Wall)
            for (let at = 0; at < this.crossings; at++) {
                const streets = this.streets[at]
                if (has(streets, Dir.Down)) this.pave(maze, at, Dir.Down, tile)
                if (has(streets, Dir.Right)) this.pave(maze, at, Dir.Right, tile)
                if (at % this.columns == 0 && has(streets, Dir.Left))
                    maze.tiles.setUint8(this.cellOf(at, maze.width) - 1, Tile.Floor)
            }
        }
    }
}
