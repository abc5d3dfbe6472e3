namespace pocket {
    /** The columns of levels.arcadeSpeeds. */
    const enum Speed {
        Pac = 1,
        PacInPower,
        Ghost,
        Frightened,
        Tunnel,
        Elroy1,
        Elroy2
    }

    /** The columns of levels.arcadeLevels. */
    const enum Column {
        FrightSeconds = 1,
        ElroyDots,
        FruitScore,
        FruitPicture
    }

    const HOUSE_SPEED = 40
    const EYES_SPEED = 150
    const FREEZE_TICKS = 60

    /** The rules of the 1980 machine, for any maze. The figures are in levels.ts. */
    export class ArcadeRules extends Rules {
        house: GhostHouse = null as never
        private tunnels: Route = null as never
        private speeds: number[] = null as never
        private figures: number[] = null as never
        private switches: number[] = null as never
        /** The ticks of scatter and chase so far, and the switch that comes next. Scatter has the odd ones. */
        private modeTicks = 0
        private nextSwitch = 0
        /** 0, or 1 or 2 while Blinky is Cruise Elroy. */
        private elroy = 0
        private elroyWaits = false
        private eatingTicks = 0
        private fruitTicks = 0

        constructor() {
            super(levels.arcadeMazes())
            this.dotScore = 10
            this.pelletScore = 50
            this.ghostScore = 200
            this.extraLifeAt = 10000
            this.needsPellets = this.cutsCorners = true
        }

        endLevel(): void {
            this.house = this.tunnels = null as never
        }

        startLevel(): void {
            const game = this.game
            this.speeds = tableRow(levels.arcadeSpeeds(), game.level)
            this.switches = tableRow(levels.arcadeSwitches(), game.level)
            this.figures = tableRow(levels.arcadeLevels(), game.level)
            this.house = new GhostHouse(game)
            this.tunnels = game.paths.tunnels()
            game.fruit = this.figures[Column.FruitPicture]
        }

        startLife(afterDeath: boolean): void {
            this.modeTicks = this.eatingTicks = this.elroy = 0
            this.nextSwitch = 1
            this.status = "SCATTER"
            this.elroyWaits = afterDeath
            this.house.startLife(afterDeath)
        }

        tick(): void {
            const game = this.game
            if (game.power == 0) {
                if (this.modeTicks++ === this.switches[this.nextSwitch]) {
                    this.status = ++this.nextSwitch & 1 ? "SCATTER" : "CHASE"
                    this.reverseAll()
                }
            }
            this.house.tick()

            if (this.elroyWaits) this.elroyWaits = this.house.firstWaiting(Personality.Clyde) !== undefined
            else {
                const dots = scaleDots(game, this.figures[Column.ElroyDots])
                if (game.dotsLeft <= dots) this.elroy = game.dotsLeft <= dots >> 1 ? 2 : 1
            }

            if (game.fruitCell == game.pac.cell) {
                game.award(this.figures[Column.FruitScore], Happened.Fruit)
                this.fruitTicks = 1
            }
            if (--this.fruitTicks == 0) game.fruitCell = NOWHERE
        }

        private reverseAll(): void {
            for (const ghost of this.game.ghosts) ghost.mustReverse = true
        }

        speed(actor: Actor): number {
            const state = actor.state
            let column = Speed.Ghost
            if (actor == this.game.pac) {
                if (this.eatingTicks-- > 0) return 0
                column = this.game.power > 0 ? Speed.PacInPower : Speed.Pac
            } else if (state == GhostState.Waiting) return 0
            else if (state != GhostState.Roaming) return (state == GhostState.Eyes ? EYES_SPEED : HOUSE_SPEED) * PERCENT
            else if (this.tunnels.at(actor.cell) != NO_WAY) column = Speed.Tunnel
            else if (actor.frightened) column = Speed.Frightened
            else if (this.isElroy(actor)) column = Speed.Elroy1 - 1 + this.elroy
            return this.speeds[column] * PERCENT
        }

        private isElroy(ghost: Actor): boolean {
            return ghost.personality == Personality.Blinky ? this.elroy > 0 : false
        }

        aim(ghost: Actor): void {
            aimAsInArcade(this.game, ghost, this.nextSwitch & 1 ? this.isElroy(ghost) : true)
        }

        steer(ghost: Actor): Dir {
            const game = this.game
            if (ghost.state != GhostState.Roaming) {
                const step = this.house.steer(ghost)
                if ((ghost.state as GhostState) != GhostState.Roaming) return step
            }
            if (ghost.mustReverse) {
                ghost.mustReverse = false
                if (has(game.paths.exits(ghost.cell, false), ghost.dir ^ 2)) return ghost.dir ^ 2
            }
            const choices = ghostChoices(game, ghost, false)
            if (ghost.frightened) return clockwiseFrom(game.random.below(4), choices)
            this.aim(ghost)
            return towardTarget(game, ghost, choices, 1)
        }

        ate(tile: Tile): void {
            const game = this.game
            this.house.countDot()
            this.eatingTicks = 1
            if (tile == Tile.PowerPellet) {
                this.eatingTicks = 3
                game.chain = 0
                game.frighten(this.figures[Column.FrightSeconds] * TICKS_PER_SECOND)
                this.reverseAll()
            }
            const eaten = game.dots - game.dotsLeft
            if (eaten == scaleDots(game, 70) || eaten == scaleDots(game, 170)) this.showFruit()
            if (game.dotsLeft == 0) game.clearLevel()
        }

        /** On the first tile under the house that Pac can reach, or else on his start. */
        private showFruit(): void {
            const game = this.game
            game.fruitCell = game.pac.start
            this.fruitTicks = 9 * TICKS_PER_SECOND + game.random.below(TICKS_PER_SECOND)
            if (this.house.cell < 0) return
            for (let cell = this.house.cell; cell < game.maze.tiles.length; cell += game.maze.width) {
                if (game.paths.pacReaches(cell)) {
                    game.fruitCell = cell
                    return
                }
            }
        }

        ateGhost(ghost: Actor): void {
            ghost.state = GhostState.Eyes
            ghost.frightened = false
            this.game.enter(Phase.Frozen, FREEZE_TICKS)
        }
    }
}
