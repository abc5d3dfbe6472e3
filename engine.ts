/*
 * One tick of maze play: an input goes in, the state changes, and `events` says what happened.
 *
 * Play is a pure function of the maze, the rules, the seed and one input a tick. It uses whole numbers only, and
 * knows nothing of the screen, the clock or the buttons, so a player, the bot, a recording and a test are all alike
 * to it. What differs between the games is in their Rules. docs/tour.md follows a tick from the button to the pixel.
 */
namespace pocket {
    export const READY_TICKS = 110
    export const DYING_TICKS = 110
    export const CLEARED_TICKS = 110
    const POPUP_TICKS = 60
    const MOST_POINTS = 9999999

    /** In order: up to Frozen someone moves, and from Won on the game is over. */
    export const enum Phase {
        Playing,
        /** A moment in which only eyes move. */
        Frozen,
        Ready,
        Dying,
        Cleared,
        /** The game waits for its caller to free what it holds of this level, and call `nextLevel`. */
        BetweenLevels,
        Won,
        Lost,
        /** The level cannot be played, and `mistake` says why. */
        Refused
    }

    /** The bits of `Game.events`. */
    export const enum Happened {
        Dot = 1,
        PowerPellet = 2,
        GhostEaten = 4,
        Fruit = 8,
        ExtraLife = 16,
        Caught = 32,
        Cleared = 64,
        NewLevel = 128,
        /** An item that a remix has added. */
        Item = 256,
        /** In Survival, Pac has got away from a ghost that was close. */
        NearMiss = 512
    }

    function isCounted(rules: Rules, tile: Tile): boolean {
        return tile == Tile.PowerPellet ? rules.needsPellets : tile == Tile.Dot
    }

    /** Adds points, and shows them at a cell. */
    export function award(game: Game, points: number, cell: number): void {
        game.addScore(points)
        game.popup = points
        game.popupCell = cell
        game.popupUntil = game.ticks + POPUP_TICKS
    }

    export function endLevel(game: Game): void {
        game.report(Happened.Cleared)
        game.enter(Phase.Cleared, CLEARED_TICKS)
    }

    /** `ghost` is the one that caught Pac, if one did. */
    export function loseLife(game: Game, ghost?: Actor): void {
        game.lives--
        game.report(Happened.Caught, ghost)
        game.enter(Phase.Dying, DYING_TICKS)
    }

    export class Game {
        maze: Maze = null as never
        paths: Paths = null as never
        pac: Actor = null as never
        /** Player 2's. The two share the score and the lives. */
        secondPac: Actor | undefined
        ghosts: Actor[] = null as never
        items: Item[] = null as never
        random: Random
        /** The Pac that a ghost hunts. */
        preyOf: (ghost: Actor) => Actor
        /** Moves each actor in place of the usual way, for a remix with painted tiles or other controls. */
        guide: ((actor: Actor) => void) | undefined
        /** Told of each tile that has changed, so that a picture of the maze can follow. */
        onTileChanged: ((cell: number, before: Tile) => void) | undefined

        phase: Phase = Phase.Ready
        /** Ticks until the phase ends, if it is not Playing. */
        phaseLeft = 0
        ticks = 0
        /** The ticks spent in the Playing phase. */
        playTicks = 0
        input = 0
        events = 0
        mistake = ""

        score = 0
        lives: number
        private nextExtraLife: number
        /** The level's dots, and those not yet eaten. A dot counts from when it first comes within Pac's reach. */
        dots = 0
        dotsLeft = 0
        /** Ticks of fright left. */
        power = 0
        /** The ghosts eaten in this chain. */
        chain = 0
        /** Ticks left in which no ghost can catch Pac. */
        safe = 0
        /** Which bonus fruit this level has, if any. */
        fruit = -1
        /** The latest points that are shown in the maze, where, and until which tick. */
        popup = 0
        popupCell = 0
        popupUntil = 0

        /** `newGame` in screens/new-game.ts is the one place that makes a game. */
        constructor(
            public rules: Rules,
            public level: number,
            public seed: number,
            public mod?: Mod
        ) {
            this.random = new Random(seed)
            this.lives = Math.clamp(1, MOST_LIVES, rules.scores[Scores.Lives])
            this.nextExtraLife = rules.scores[Scores.ExtraLife] || ENDLESS
            this.preyOf = () => this.pac
            rules.game = this
            this.startLevel()
        }

        tick(input: number): void {
            this.input = input
            this.events = 0
            this.ticks++
            if (this.phase == Phase.Playing) this.play()
            else this.wait()
            if (this.mod) this.mod.endTick()
        }

        nextLevel(): void {
            this.level++
            this.startLevel()
        }

        private wait(): void {
            const phase = this.phase
            if (phase == Phase.Frozen) this.moveGhosts()
            if (--this.phaseLeft != 0) return
            if (phase <= Phase.Ready) this.phase = Phase.Playing
            else if (phase == Phase.Dying) {
                if (this.lives > 0) this.startLife(true)
                else this.phase = Phase.Lost
            } else this.phase = this.level >= this.rules.lastLevel() ? Phase.Won : Phase.BetweenLevels
        }

        enter(phase: Phase, ticks: number): void {
            this.phase = phase
            this.phaseLeft = ticks
        }

        /** `actor` is the ghost that was eaten, or that caught Pac. */
        report(event: Happened, actor?: Actor): void {
            this.events |= event
            if (this.mod) this.mod.afterEvent(event, actor)
        }

        /** Changes a tile in play. A change of walls has more to do first: see changeTile. */
        setTile(cell: number, tile: Tile): void {
            const before = this.maze.tiles[cell]
            this.maze.tiles.setUint8(cell, tile)
            if (this.paths.pacReaches(cell)) {
                if (isCounted(this.rules, before)) this.dotsLeft--
                this.countDot(tile, 1)
            }
            if (this.onTileChanged) this.onTileChanged(cell, before)
        }

        /** The rules are done with the level. That is not enough in a maze that has an exit. */
        clearLevel(): void {
            if (!this.maze.exits) endLevel(this)
        }

        addScore(points: number): void {
            this.score = Math.clamp(0, MOST_POINTS, this.score + points)
            while (this.score >= this.nextExtraLife) {
                const factor = this.rules.scores[Scores.Times]
                this.nextExtraLife = factor > 1 ? this.nextExtraLife * factor : ENDLESS
                if (this.lives < MOST_LIVES) this.lives++
                this.report(Happened.ExtraLife)
            }
        }

        /** Frightens every ghost but eyes for this many ticks. With 0, ends fright. */
        frighten(ticks: number): void {
            this.power = ticks
            if (ticks == 0) this.chain = 0
            for (const ghost of this.ghosts) ghost.frightened = ghost.state == GhostState.Eyes ? false : ticks > 0
        }

        private startLevel(): void {
            const rules = this.rules
            // Let go of the last maze first: on a handheld two large ones do not fit.
            this.paths = this.maze = null as never
            const maze = (this.maze = rules.maze(this.level))
            // The checks come first, since a maze with a mistake may ask for more memory than there is.
            const fault = firstFault(maze, rules.needsDots)
            this.enter(Phase.Refused, 0)
            if (fault) {
                this.mistake = "The maze of level " + this.level + " cannot be played.\n\n" + fault + "."
                return
            }
            this.dots = this.dotsLeft = 0
            this.paths = new Paths(maze, cell => this.countDot(maze.tiles[cell], 1))
            this.pac = newPac(maze.find(Tile.PacStart), Slot.FirstChoice)
            this.secondPac = undefined
            this.items = []
            this.ghosts = []
            for (const start of ghostStarts(maze)) this.ghosts.push(new Actor(start.cell, start.personality))
            rules.startLevel()
            this.mistake = tableMistake
            if (tableMistake) return
            this.startLife(false)
            if (this.mod) this.mod.startLevel(this)
            this.report(Happened.NewLevel)
        }

        /** A tile has come within Pac's reach, or with -1 is about to come again. */
        countDot(tile: Tile, change: number): void {
            if (isCounted(this.rules, tile)) {
                this.dots += change
                this.dotsLeft += change
            }
        }

        private startLife(afterDeath: boolean): void {
            this.pac.backToStart()
            if (this.secondPac) this.secondPac.backToStart()
            for (const ghost of this.ghosts) ghost.backToStart()
            this.frighten(0)
            this.enter(Phase.Ready, READY_TICKS)
            this.rules.startLife(afterDeath)
        }

        private play(): void {
            this.playTicks++
            if (this.power > 0) if (--this.power == 0) this.frighten(0)
            this.rules.tick()
            if (this.phase != Phase.Playing) return
            if (this.items.length > 0) tickItems(this)
            this.moveAndEat(this.pac)
            if (this.secondPac) this.moveAndEat(this.secondPac)
            this.moveGhosts()
            if (this.safe > 0) this.safe--
        }

        private moveAndEat(pac: Actor): void {
            advance(this, pac)
            const tile = this.maze.tiles[pac.cell]
            if (tile > Tile.PowerPellet) return
            if (tile == Tile.Floor) return
            this.setTile(pac.cell, Tile.Floor)
            this.addScore(tile == Tile.Dot ? this.rules.dotPoints() : this.rules.scores[Scores.Pellet])
            this.report(tile == Tile.Dot ? Happened.Dot : Happened.PowerPellet)
            if (tile == Tile.PowerPellet) this.frighten(this.rules.powerTicks)
            this.rules.ate(pac, tile)
        }

        /** Each ghost is checked before and after its move, so none can swap tiles with Pac unnoticed. */
        private moveGhosts(): void {
            const ghosts = this.ghosts
            const pacCell = this.pac.cell
            const secondCell = this.secondPac ? this.secondPac.cell : NOWHERE
            const count = ghosts.length
            for (let i = 0; i < count; i++) {
                const ghost = ghosts[i]
                if (ghost.cell == pacCell) this.collide(ghost)
                else if (ghost.cell == secondCell) this.collide(ghost)
                if (this.phase == Phase.Playing) {
                    advance(this, ghost)
                    if (ghost.cell == pacCell) this.collide(ghost)
                    else if (ghost.cell == secondCell) this.collide(ghost)
                } else if (ghost.state == GhostState.Eyes) advance(this, ghost)
            }
        }

        private collide(ghost: Actor): void {
            if (this.phase > Phase.Frozen) return
            if (ghost.state == GhostState.Eyes) return
            if (ghost.frightened) {
                if (ghost.respawning) return
                this.chain++
                award(this, this.rules.ghostPoints(), ghost.cell)
                this.report(Happened.GhostEaten, ghost)
                this.rules.ateGhost(ghost)
            } else if (this.safe == 0) loseLife(this, ghost)
        }
    }
}
