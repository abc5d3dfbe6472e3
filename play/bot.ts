namespace pocket {
    /** A way is safe when Pac can walk this many tiles along it, always ahead of every ghost. */
    const HORIZON = 14
    /** The same where there are no dots. In Survival's open arena, a longer way would never be safe near a fruit. */
    const NEAR_HORIZON = 5
    /** In `danger`, beside a ghost's distance: no ghost is near, and a frightened one is here. */
    const CLEAR = 255
    const PREY = 254

    /** Straight on, the two turns, and then back. The first wins a tie, so that Pac does not dither. */
    function preferredDir(facing: Dir, rank: number): Dir {
        return facing ^ hex`00 01 03 02`[rank]
    }

    function horizonOf(game: Game): number {
        return game.dotsLeft > 0 ? HORIZON : NEAR_HORIZON
    }

    /** Queues the cells beyond these exits that have no distance on the map yet, and gives them this one. */
    function spread(paths: Paths, queue: CellQueue, map: Buffer, cell: number, exits: number, distance: number): void {
        for (let dir = 0; dir < 4; dir++) {
            if (((exits >> dir) & 1) == 0) continue
            const next = paths.step(cell, dir)
            if (map[next] < PREY) continue
            map.setUint8(next, distance < PREY ? distance : PREY - 1)
            queue.add(next)
        }
    }

    /** Plays through the ordinary input: it seeks dots and items, keeps away from ghosts and hunts frightened ones. */
    export class Bot {
        private danger: Buffer
        private steps: Buffer
        private decidedAt = NOWHERE
        private choice = Dir.None

        constructor(private game: Game) {
            const cells = game.maze.cells
            this.danger = Buffer.create(cells)
            this.steps = Buffer.create(cells)
        }

        /** The input for the coming tick, under any rules. A bot serves one level, since its maps are the size of the maze. */
        input(): number {
            const own = this.game.rules.botInput()
            return own >= 0 ? own : this.usualInput()
        }

        /** The same, for rules that have no bot of their own. A program that calls only this spends no flash on such bots. */
        usualInput(): number {
            const game = this.game
            const cell = game.pac.cell
            if (game.phase != Phase.Playing) this.decidedAt = NOWHERE
            else if (cell != game.pac.arrival) return NO_INPUT
            else if (cell != this.decidedAt || game.pac.along == 0) {
                this.decidedAt = cell
                mapDanger(game, this.danger)
                let best = -1
                for (let turns = 0; turns < 4; turns++) {
                    const dir = preferredDir(game.pac.dir, turns)
                    const worth = has(game.paths.exits(cell, false), dir)
                        ? worthOf(game, dir, this.danger, this.steps)
                        : -1
                    if (worth > best) {
                        best = worth
                        this.choice = dir
                    }
                }
            }
            return inputFor(Slot.FirstChoice, this.choice)
        }
    }

    /** Fills `danger` with each cell's distance from the nearest ghost. */
    function mapDanger(game: Game, danger: Buffer): void {
        const horizon = horizonOf(game)
        danger.fill(CLEAR)
        const queue = new CellQueue()
        for (const ghost of game.ghosts) {
            if (ghost.state >= GhostState.Waiting) continue
            const isPrey = game.power > 45 ? ghost.frightened : false
            if (isPrey) danger.setUint8(ghost.cell, ghost.respawning ? CLEAR : PREY)
            else {
                danger.setUint8(ghost.cell, 0)
                spread(game.paths, queue, danger, ghost.arrival, ghostChoices(game, ghost, true), 1)
            }
        }
        for (let cell = queue.take(); cell >= 0; cell = queue.take()) {
            if (danger[cell] <= horizon)
                spread(game.paths, queue, danger, cell, game.paths.exits(cell, true), danger[cell] + 1)
        }
    }

    /** What going this way is worth: near food if the way is safe, or else just room to run. */
    function worthOf(game: Game, dir: Dir, dangers: Buffer, steps: Buffer): number {
        const first = game.paths.step(game.pac.cell, dir)
        steps.fill(CLEAR)
        steps.setUint8(game.pac.cell, 0)
        const queue = new CellQueue()
        spread(game.paths, queue, steps, game.pac.cell, 1 << dir, 1)
        let room = Math.min(dangers[first], 3)
        const horizon = horizonOf(game)
        // The newest item has the most time left.
        const itemCell = game.items.length > 0 ? game.items[game.items.length - 1].cell : NOWHERE
        let food = 0
        let farthest = 0
        for (let cell = queue.take(); cell >= 0; cell = queue.take()) {
            const distance = steps[cell]
            const danger = dangers[cell]
            if (danger <= distance + 1) if (danger <= horizon + 1) continue
            if (farthest >= horizon) if (food > 0) break
            room++
            if (distance > farthest) farthest = distance
            const tile = game.maze.tiles[cell]
            let bonus = -1000
            if (tile == Tile.Dot) bonus = 0
            else if (tile == Tile.PowerPellet) {
                // It ends a chase, and is wasted at other times.
                farthest = horizon
                if (game.rules.needsPellets) bonus = 0
                if (dangers[first] < 8) bonus = 0
            } else if (horizon == NEAR_HORIZON) {
                // Each tile is worth as much as it is near the item, or else his start. So the search ends early.
                bonus = -squaredDistance(game.maze, cell, itemCell < 0 ? game.pac.start : itemCell)
            }
            if (cell == itemCell) bonus = 10
            if (danger == PREY) if (distance * 20 < game.power) bonus = 20
            const value = 500 + bonus - distance
            if (value > food) food = value
            spread(game.paths, queue, steps, cell, game.paths.exits(cell, false), distance + 1)
        }
        // A dead end will do if he can be out again before a ghost comes.
        if (farthest < horizon) if (dangers[game.pac.cell] <= 2 * farthest + 2) return room
        return food > 0 ? 5000 + food : room
    }
}
