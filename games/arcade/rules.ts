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
    /** Ticks that Pac stands still to eat. */
    const DOT_TICKS = 1
    const PELLET_TICKS = 3

    /** The first tile that Pac can reach under the house where this ghost lives, or else his start. */
    function placeForFruit(game: Game, resident: Actor | undefined): number {
        for (let cell = resident ? resident.start : ENDLESS; cell < game.maze.cells; cell += game.maze.width) {
            if (game.paths.pacReaches(cell)) return cell
        }
        return game.pac.start
    }

    function turnToEyes(ghost: Actor): void {
        ghost.state = GhostState.Eyes
        ghost.way = []
        ghost.frightened = false
        ghost.stillTicks = 0
    }

    /** The rules of the 1980 machine, for any maze. Its numbers are in levels.ts. */
    export class ArcadeRules extends Rules {
        house: GhostHouse = null as never
        /** This level's row of each table. */
        private speeds: number[] = null as never
        private switches: number[] = null as never
        levelRow: number[] = null as never
        fruitRow: number[] = null as never
        /** The ticks of scatter and chase so far, and the column of the switch that comes next. */
        private scatterChaseTicks = 0
        private nextSwitch = 0
        /** Any ghost's, until the dots run low and he becomes Cruise Elroy. */
        private blinkySpeed = SpeedColumn.Ghost
        private elroyWaits = false
        bonusFruit: Item = null as never

        constructor() {
            super(levels.arcadeMazes(), levels.arcadeScores())
            this.needsPellets = this.cutsCorners = true
        }

        startLevel(): void {
            const game = this.game
            this.speeds = levels.arcadeSpeeds(game.level)
            this.switches = levels.arcadeSwitches(game.level)
            this.levelRow = levels.arcadeLevels(game.level)
            this.fruitRow = levels.arcadeFruit(game.level)
            this.powerTicks = this.levelRow[LevelColumn.PowerSeconds] * TICKS_PER_SECOND
            this.house = new GhostHouse(game)
            markTunnels(game.paths)
            game.fruit = this.levelRow[LevelColumn.FruitPicture]
        }

        startLife(afterDeath: boolean): void {
            this.game.items.removeElement(this.bonusFruit)
            this.scatterChaseTicks = 0
            this.blinkySpeed = SpeedColumn.Ghost
            this.nextSwitch = 1
            this.ghostMode = GhostMode.Scatter
            this.elroyWaits = afterDeath
            fillHouse(this.house, afterDeath)
        }

        tick(): void {
            const game = this.game
            if (game.power == 0) {
                if (this.scatterChaseTicks++ === this.switches[this.nextSwitch]) {
                    this.nextSwitch++
                    this.ghostMode = this.ghostMode == GhostMode.Chase ? GhostMode.Scatter : GhostMode.Chase
                    reverseGhosts(game)
                }
            }
            releaseWhenDue(this.house)

            if (this.elroyWaits) this.elroyWaits = firstWaiting(this.game, Personality.Clyde) !== undefined
            else {
                const dots = scaleDots(game, this.levelRow[LevelColumn.ElroyDots])
                if (game.dotsLeft <= dots >> 1) this.blinkySpeed = SpeedColumn.Elroy2
                else if (game.dotsLeft <= dots) this.blinkySpeed = SpeedColumn.Elroy1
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
            else if (actor.personality == Personality.Blinky) column = this.blinkySpeed
            return this.speeds[column] * PERCENT
        }

        aim(ghost: Actor): void {
            const isElroy = ghost.personality == Personality.Blinky ? this.blinkySpeed != SpeedColumn.Ghost : false
            aimByPersonality(this.game, ghost, this.ghostMode == GhostMode.Chase ? true : isElroy)
        }

        steer(ghost: Actor): Dir {
            if (ghost.state != GhostState.Roaming) {
                const step = steerHomeOrOut(this.house, ghost)
                if ((ghost.state as GhostState) != GhostState.Roaming) return step
            }
            return steerByTarget(this.game, ghost)
        }

        ate(pac: Actor, tile: Tile): void {
            const game = this.game
            countForHouse(this.house)
            pac.stillTicks = Math.max(pac.stillTicks, tile == Tile.Dot ? DOT_TICKS : PELLET_TICKS)
            if (tile == Tile.PowerPellet) {
                game.chain = 0
                reverseGhosts(game)
            }
            const eaten = game.dots - game.dotsLeft
            if (eaten == scaleDots(game, this.fruitRow[FruitColumn.FirstDots])) showFruit(this)
            else if (eaten == scaleDots(game, this.fruitRow[FruitColumn.SecondDots])) showFruit(this)
            if (game.dotsLeft == 0) game.clearLevel()
        }

        ateGhost(ghost: Actor): void {
            turnToEyes(ghost)
            this.game.enter(Phase.Frozen, FREEZE_TICKS)
        }

        sendHome(ghost: Actor): void {
            turnToEyes(ghost)
        }
    }

    function showFruit(rules: ArcadeRules): void {
        const game = rules.game
        const cell = placeForFruit(game, rules.house.resident)
        const ticks = rules.fruitRow[FruitColumn.Seconds] * TICKS_PER_SECOND + game.random.below(TICKS_PER_SECOND)
        game.items.removeElement(rules.bonusFruit)
        rules.bonusFruit = new Item(cell, ticks, () => {
            award(game, rules.levelRow[LevelColumn.FruitScore], cell)
            game.report(Happened.Fruit)
        })
        game.items.push(rules.bonusFruit)
    }
}
