/*
 * Rush's own bot. Dots are few and far apart here, and the usual bot's search of every tile would not fit a handheld's
 * frame. This one thinks only at the 99 places where corridors can cross.
 */
namespace pocket {
    /** A way is safe when Pac can go this many tiles along it, always ahead of every ghost. */
    const SAFE_TILES = 16
    const UNSEEN = 255
    /** Tiles in the street through a tunnel. */
    const TUNNEL_TILES = 3
    /** How many tiles out of its way the bot goes for each prize, compared with a dot. */
    const FRUIT_LURE = 6
    const PELLET_LURE = 30
    const PREY_LURE = 40
    const NO_LURE = -1000

    export class RushBot {
        /** It leaves power pellets alone until it has a train: a short one at first, and later a full one. */
        gathers = true
        private game: Game
        private xs = course.streetColumns().slice(1)
        private ys = course.streetRows().slice(1)
        /** For each crossing: the tiles until a ghost can be there, and until Pac can. */
        private danger: Buffer
        private distances: Buffer
        /** For each crossing, a bit for each street that has a ghost to avoid, or one to eat. */
        private barred: Buffer
        private prey: Buffer
        private queue: number[] = []
        private decidedAt = NOWHERE
        private choice = Dir.None

        constructor(private rules: RushRules) {
            const crossings = this.xs.length * this.ys.length
            this.game = rules.game
            this.danger = Buffer.create(crossings)
            this.distances = Buffer.create(crossings)
            this.barred = Buffer.create(crossings)
            this.prey = Buffer.create(crossings)
        }

        input(): number {
            const game = this.game
            const pac = game.pac
            if (game.phase != Phase.Playing) this.decidedAt = NOWHERE
            else if (pac.cell != this.decidedAt || pac.along == 0) {
                this.decidedAt = pac.cell
                const crossing = this.crossingAt(pac.cell)
                if (crossing >= 0) this.decide(crossing)
                else this.choice = clockwiseFrom(pac.dir, game.paths.exits(pac.cell, false))
            }
            return inputFor(Slot.FirstChoice, this.choice)
        }

        private crossingAt(cell: number): number {
            const x = cell % course.COLUMNS
            const y = Math.idiv(cell, course.COLUMNS)
            // Corridors are three or four tiles apart, so these guesses are right wherever there is one.
            const column = Math.idiv(5 * x + 4, 18)
            const row = Math.idiv(y, 3)
            return this.xs[column] == x && this.ys[row] == y ? row * this.xs.length + column : NOWHERE
        }

        private cellOf(crossing: number): number {
            return this.ys[Math.idiv(crossing, this.xs.length)] * course.COLUMNS + this.xs[crossing % this.xs.length]
        }

        private beside(crossing: number, dir: Dir): number {
            return stepInGrid(crossing, dir, this.xs.length, this.danger.length)
        }

        private tilesBetween(from: number, to: number): number {
            const apart = Math.abs(from - to)
            if (apart >= course.COLUMNS) return Math.idiv(apart, course.COLUMNS)
            return apart > course.HALF_COLUMNS ? TUNNEL_TILES : apart
        }

        private decide(crossing: number): void {
            const pac = this.game.pac
            const exits = this.game.paths.exits(pac.cell, false)
            this.mapGhosts()
            let best = -ENDLESS
            for (let dir = 0; dir < 4; dir++) {
                if (!has(exits, dir)) continue
                // Going straight on wins a tie, so that Pac does not dither.
                const worth = 2 * this.worth(crossing, dir) + (dir == pac.dir ? 1 : 0)
                if (worth <= best) continue
                best = worth
                this.choice = dir
            }
        }

        private mapGhosts(): void {
            this.danger.fill(UNSEEN)
            this.barred.fill(0)
            this.prey.fill(0)
            for (const ghost of this.game.ghosts) if (ghost.state != GhostState.Waiting) this.mapGhost(ghost)
            while (this.queue.length > 0) {
                const from = this.queue.removeAt(0)
                const cell = this.cellOf(from)
                const exits = this.game.paths.exits(cell, false) & ~this.barred[from]
                for (let dir = 0; dir < 4; dir++) {
                    if (!has(exits, dir)) continue
                    const to = this.beside(from, dir)
                    const distance = this.danger[from] + this.tilesBetween(cell, this.cellOf(to))
                    if (distance >= this.danger[to]) continue
                    this.danger.setUint8(to, distance)
                    if (distance < SAFE_TILES) this.queue.push(to)
                }
            }
        }

        /** Notes a ghost at the crossing that it is coming to. */
        private mapGhost(ghost: Actor): void {
            const game = this.game
            let cell = ghost.state == GhostState.Leaving ? course.PORCH : ghost.cell
            let tiles = 0
            if (ghost.along > 0 && ghost.state == GhostState.Roaming) {
                cell = game.maze.beside(cell, ghost.dir)
                tiles++
            }
            let ahead = this.crossingAt(cell)
            for (; ahead < 0 && tiles < 4; tiles++) {
                cell = game.maze.beside(cell, ghost.dir)
                ahead = this.crossingAt(cell)
            }
            if (ahead < 0) return
            const back = opposite(ghost.dir)
            if (ghost.frightened && game.power > 40) {
                if (ghost.state != GhostState.Roaming) return
                this.prey[ahead] |= 1 << back
                this.prey[this.beside(ahead, back)] |= 1 << ghost.dir
                return
            }
            this.barred[ahead] |= 1 << back
            if (tiles < this.danger[ahead]) this.danger.setUint8(ahead, tiles)
            // A follower goes only where Pac has been.
            if (ghost.personality != FOLLOWER) this.queue.push(ahead)
        }

        /** What leaving by this street is worth: the best prize if the way is safe, or else just room to run. */
        private worth(start: number, first: Dir): number {
            const game = this.game
            const distances = this.distances
            const wantedTrain = this.gathers ? Math.min(LONGEST_TRAIN, 3 + game.level) : 0
            const wantsPellet = game.power < 60 && this.rules.train.followers.length >= wantedTrain
            let prize = NO_LURE
            let farthest = 0
            let room = Math.min(this.danger[this.beside(start, first)], 3)
            distances.fill(UNSEEN)
            distances.setUint8(start, 0)
            this.queue.push(start)
            while (this.queue.length > 0) {
                const from = this.queue.removeAt(0)
                const here = distances[from]
                if (farthest >= SAFE_TILES)
                    if (prize > (wantsPellet || game.power > 0 ? PELLET_LURE : 0) - here) continue
                const cell = this.cellOf(from)
                const exits = (from == start ? 1 << first : game.paths.exits(cell, false)) & ~this.barred[from]
                for (let dir = 0; dir < 4; dir++) {
                    if (!has(exits, dir)) continue
                    const to = this.beside(from, dir)
                    if (distances[to] < here) continue
                    const end = this.cellOf(to)
                    const distance = here + this.tilesBetween(cell, end)
                    // A ghost covers four tiles while Pac covers five.
                    if (5 * this.danger[to] <= 4 * distance + 5) if (this.danger[to] <= SAFE_TILES) continue
                    if (has(this.prey[from], dir)) if (8 * here < game.power) prize = Math.max(prize, PREY_LURE - here)
                    const food = this.foodOn(cell, dir, end)
                    if (food == Tile.Dot) prize = Math.max(prize, -here)
                    for (const item of game.items) if (item.cell == end) prize = Math.max(prize, FRUIT_LURE - here)
                    if (food == Tile.PowerPellet) {
                        // It ends a chase, so the way is safe. Nothing beyond it is worth wasting it for.
                        farthest = SAFE_TILES
                        if (wantsPellet) prize = Math.max(prize, PELLET_LURE - here)
                    } else if (distance < distances[to]) {
                        distances.setUint8(to, distance)
                        room += 4
                        farthest = Math.max(farthest, distance)
                        this.queue.push(to)
                    }
                }
            }
            return farthest >= SAFE_TILES ? 5000 + prize : room
        }

        /** A dot or a power pellet on a street or at its end, or else floor. */
        private foodOn(cell: number, dir: Dir, end: number): Tile {
            const tiles = this.game.maze.tiles
            const step = course.stepOf(dir)
            // The street through a tunnel has nothing of its own.
            if (end > cell != step > 0) cell = end - step
            for (let at = cell + step; at != end + step; at += step) {
                if (tiles[at] == Tile.Dot || tiles[at] == Tile.PowerPellet) return tiles[at]
            }
            return Tile.Floor
        }
    }
}
