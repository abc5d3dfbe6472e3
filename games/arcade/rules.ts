namespace pocket {
    /** The columns of levels.arcadeSpeeds. */
    const enum SpeedColumn {
        Pac = 1,
        PacInPower,
        Ghost,
        Frightened,
        Tunnel,
        Elroy1,
        Elroy2,
        House,
        Eyes
    }

    /** The columns of levels.arcadeLevels. */
    const enum LevelColumn {
        PowerSeconds = 1,
        ElroyDots,
        FruitScore,
        FruitPicture
    }

    /** The columns of levels.arcadeFruit. */
    const enum FruitColumn {
        FirstDots = 1,
        SecondDots,
        Seconds
    }

    const FREEZE_TICKS = 60
    /** Pac stands still for so many ticks to eat. */
    const DOT_TICKS = 1
    const PELLET_TICKS = 3

    function reverseAll(game: Game): void {
        for (const ghost of game.ghosts) ghost.mustReverse = true
    }

    /** The first tile that Pac can reach under the house where this ghost lives, or else his start. */
    function placeForFruit(game: Game, resident: Actor | undefined): number {
        for (let cell = resident ? resident.start : ENDLESS; cell < game.maze.cells; cell += game.maze.width) {
            if (game.paths.pacReaches(cell)) return cell
        }
        return game.pac.start
    }

    /** The rules of the 1980 machine, for any maze. Its numbers are in levels.ts. */
    export class ArcadeRules extends Rules {
        house: GhostHouse = null as never
        /** This level's row of each table. */
        private speeds: number[] = null as never
        private switches: number[] = null as never
        private levelRow: number[] = null as never
        private fruit: number[] = null as never
        /** The ticks of scatter and chase so far, and the column of the switch that comes next. */
        private ticksInMode = 0
        private nextSwitch = 0
        /** 0, or 1 or 2 while Blinky is Cruise Elroy. */
        private elroy = 0
        private elroyWaits = false
        private shownFruit: Item = null as never

        constructor() {
            super(levels.arcadeMazes())
            readScores(this, levels.arcadeScores())
            this.needsPellets = this.cutsCorners = true
        }

        startLevel(): void {
            const game = this.game
            this.speeds = levels.arcadeSpeeds(game.level)
            this.switches = levels.arcadeSwitches(game.level)
            this.levelRow = levels.arcadeLevels(game.level)
            this.fruit = levels.arcadeFruit(game.level)
            this.powerTicks = this.levelRow[LevelColumn.PowerSeconds] * TICKS_PER_SECOND
            this.house = new GhostHouse(game)
            markTunnels(game.paths)
            game.fruit = this.levelRow[LevelColumn.FruitPicture]
        }

        startLife(afterDeath: boolean): void {
            this.game.items.removeElement(this.shownFruit)
            this.ticksInMode = this.elroy = 0
            this.nextSwitch = 1
            this.ghostMode = GhostMode.Scatter
            this.elroyWaits = afterDeath
            this.house.startLife(afterDeath)
        }

        tick(): void {
            const game = this.game
            if (game.power == 0) {
                if (this.ticksInMode++ === this.switches[this.nextSwitch]) {
                    this.nextSwitch++
                    this.ghostMode = this.ghostMode == GhostMode.Chase ? GhostMode.Scatter : GhostMode.Chase
                    reverseAll(game)
                }
            }
            this.house.tick()

            if (this.elroyWaits) this.elroyWaits = firstWaiting(this.game, Personality.Clyde) !== undefined
            else {
                const dots = scaleDots(game, this.levelRow[LevelColumn.ElroyDots])
                if (game.dotsLeft <= dots) this.elroy = game.dotsLeft <= dots >> 1 ? 2 : 1
            }
        }

        speed(actor: Actor): number {
            const state = actor.state
            let column = SpeedColumn.Ghost
            if (actor.isPac) column = this.game.power > 0 ? SpeedColumn.PacInPower : SpeedColumn.Pac
            else if (state == GhostState.Waiting) return 0
            else if (state != GhostState.Roaming)
                column = state == GhostState.Eyes ? SpeedColumn.Eyes : SpeedColumn.House
            else if (this.game.paths.marks[actor.cell] & Mark.Tunnel) column = SpeedColumn.Tunnel
            else if (actor.frightened) column = SpeedColumn.Frightened
            else if (this.isElroy(actor)) column = this.elroy == 1 ? SpeedColumn.Elroy1 : SpeedColumn.Elroy2
            return this.speeds[column] * PERCENT
        }

        private isElroy(ghost: Actor): boolean {
            return ghost.personality == Personality.Blinky ? this.elroy > 0 : false
        }

        aim(ghost: Actor): void {
            aimByPersonality(this.game, ghost, this.ghostMode == GhostMode.Chase ? true : this.isElroy(ghost))
        }

        steer(ghost: Actor): Dir {
            const game = this.game
            if (ghost.state != GhostState.Roaming) {
                const step = this.house.steer(ghost)
                if ((ghost.state as GhostState) != GhostState.Roaming) return step
            }
            if (ghost.mustReverse) {
                ghost.mustReverse = false
                const back = opposite(ghost.dir)
                if (has(game.paths.exits(ghost.cell, false), back)) return back
            }
            const choices = ghostChoices(game, ghost, false)
            if (ghost.frightened) return clockwiseFrom(game.random.below(4), choices)
            this.aim(ghost)
            return towardTarget(game, ghost, choices, 1)
        }

        ate(pac: Actor, tile: Tile): void {
            const game = this.game
            this.house.countDot()
            pac.stillTicks = Math.max(pac.stillTicks, tile == Tile.Dot ? DOT_TICKS : PELLET_TICKS)
            if (tile == Tile.PowerPellet) {
                game.chain = 0
                reverseAll(game)
            }
            const eaten = game.dots - game.dotsLeft
            if (eaten == scaleDots(game, this.fruit[FruitColumn.FirstDots])) this.showFruit()
            else if (eaten == scaleDots(game, this.fruit[FruitColumn.SecondDots])) this.showFruit()
            if (game.dotsLeft == 0) game.clearLevel()
        }

        private showFruit(): void {
            const game = this.game
            const cell = placeForFruit(game, this.house.resident)
            const ticks = this.fruit[FruitColumn.Seconds] * TICKS_PER_SECOND + game.random.below(TICKS_PER_SECOND)
            game.items.removeElement(this.shownFruit)
            this.shownFruit = new Item("fruit", cell, ticks, () => {
                game.award(this.levelRow[LevelColumn.FruitScore], cell)
                game.report(Happened.Fruit)
            })
            game.items.push(this.shownFruit)
        }

        ateGhost(ghost: Actor): void {
            this.sendHome(ghost)
            this.game.enter(Phase.Frozen, FREEZE_TICKS)
        }

        sendHome(ghost: Actor): void {
            ghost.state = GhostState.Eyes
            ghost.way = []
            ghost.frightened = false
            ghost.stillTicks = 0
        }
    }
}
