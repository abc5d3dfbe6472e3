/*
 * One tick of maze play: an input goes in, the state changes, and `events` says what happened.
 *
 * Play is a pure function of the maze, the rules, the seed and one input a tick. It uses whole numbers only, and
 * knows nothing of the screen, the clock or the buttons, so a player, the bot, a recording and a test are all alike
 * to it. What differs between the games is in their Rules.
 *
 * An input is three fields of three bits: player 1's first choice, their second, and player 2's choice. A field is
 * `dir ^ 4`, which makes 0 no direction.
 */
namespace pocket {
    export const TICKS_PER_SECOND = 60
    export const READY_TICKS = 110
    export const DYING_TICKS = 110
    export const CLEARED_TICKS = 110
    const PAC_COLOUR = 5
    const POPUP_TICKS = 60
    const MOST_POINTS = 9999999

    export const enum Phase {
        Playing,
        /** A moment in which only eyes move. */
        Frozen,
        Ready,
        Dying,
        Cleared,
        Won,
        Lost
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
        NewLevel = 128
    }

    export class Game {
        maze: Maze = null as never
        paths: Paths = null as never
        pac: Actor = null as never
        ghosts: Actor[] = null as never
        random: Random

        phase: Phase = Phase.Ready
        /** Ticks until the phase ends, if it is not Playing. */
        phaseLeft = 0
        ticks = 0
        /** The ticks spent in the Playing phase. */
        playTicks = 0
        input = 0
        events = 0

        score = 0
        lives: number
        /** The dots that the level began with and still has. Those out of reach do not count. */
        dots = 0
        dotsLeft = 0
        /** Ticks of fright left. */
        power = 0
        /** The ghosts eaten in this chain. */
        chain = 0
        /** Ticks left in which no ghost can catch Pac. */
        safe = 0
        /** Which bonus fruit this level has, if any, and where it lies. */
        fruit = -1
        fruitCell = NOWHERE
        /** The latest points that are shown in the maze, where, and until which tick. */
        popup = 0
        popupCell = 0
        popupUntil = 0

        /** With `ownMaze`, that is played in place of the rule set's mazes. */
        constructor(
            public rules: Rules,
            public level: number,
            seed: number,
            public ownMaze?: Maze
        ) {
            this.random = new Random(seed)
            this.lives = rules.lives
            rules.game = this
            this.startLevel()
        }

        tick(input: number): void {
            this.input = input
            this.events = 0
            this.ticks++
            const phase = this.phase
            if (phase == Phase.Playing) return this.play()
            if (phase == Phase.Frozen) this.moveGhosts()
            if (--this.phaseLeft != 0) return
            if (phase <= Phase.Ready) this.phase = Phase.Playing
            else if (phase == Phase.Dying) {
                if (this.lives > 0) this.startLife(true)
                else this.phase = Phase.Lost
            } else if (this.level >= this.rules.lastLevel()) this.phase = Phase.Won
            else {
                this.level++
                this.startLevel()
            }
        }

        enter(phase: Phase, ticks: number): void {
            this.phase = phase
            this.phaseLeft = ticks
        }

        clearLevel(): void {
            this.events |= Happened.Cleared
            this.enter(Phase.Cleared, CLEARED_TICKS)
        }

        addScore(points: number): void {
            const rules = this.rules
            this.score = Math.clamp(0, MOST_POINTS, this.score + points)
            while (this.score >= rules.extraLifeAt) {
                rules.extraLifeAt = rules.extraLifeAt * rules.extraLifeFactor || 0x3fffffff
                this.lives++
                this.events |= Happened.ExtraLife
            }
        }

        /** Adds points, and shows them where Pac is. */
        award(points: number, event: Happened): void {
            this.addScore(points)
            this.events |= event
            this.popup = points
            this.popupCell = this.pac.cell
            this.popupUntil = this.ticks + POPUP_TICKS
        }

        /** Frightens every ghost but eyes for this many ticks. With 0, ends fright. */
        frighten(ticks: number): void {
            this.power = ticks
            if (ticks == 0) this.chain = 0
            for (const ghost of this.ghosts) ghost.frightened = ghost.state == GhostState.Eyes ? false : ticks > 0
        }

        private startLevel(): void {
            const rules = this.rules
            // Let go of the last level's tables first: on a handheld two large sets do not fit.
            this.paths = this.maze = null as never
            rules.endLevel()
            const maze = (this.maze = this.ownMaze ? this.ownMaze.copy() : rules.maze(this.level))
            this.paths = new Paths(maze)
            this.pac = new Actor(maze.find(Tile.PacStart), 0)
            this.pac.colour = PAC_COLOUR
            this.ghosts = []
            for (const start of maze.ghostStarts()) this.ghosts.push(new Actor(start.cell, start.personality))
            this.dots = 0
            for (let cell = maze.tiles.length - 1; cell >= 0; cell--) {
                if (this.counts(maze.tiles[cell])) if (this.paths.pacReaches(cell)) this.dots++
            }
            this.dotsLeft = this.dots
            rules.cast()
            if (rules.onCast) rules.onCast()
            rules.startLevel()
            this.startLife(false)
            this.events |= Happened.NewLevel
        }

        private counts(tile: Tile): boolean {
            return tile == Tile.PowerPellet ? this.rules.needsPellets : tile == Tile.Dot
        }

        private startLife(afterDeath: boolean): void {
            this.pac.backToStart()
            for (const ghost of this.ghosts) ghost.backToStart()
            this.frighten(0)
            this.fruitCell = NOWHERE
            this.enter(Phase.Ready, READY_TICKS)
            this.rules.startLife(afterDeath)
        }

        private play(): void {
            this.playTicks++
            if (this.power > 0) if (--this.power == 0) this.frighten(0)
            this.rules.tick()
            if (this.phase != Phase.Playing) return
            this.movePac()
            this.moveGhosts()
            if (this.safe > 0) this.safe--
        }

        private movePac(): void {
            const pac = this.pac
            // Between two centres he can turn round; where the rules allow it, he can also cut a corner.
            let open = 5 << (pac.dir & 1)
            if (this.rules.cutsCorners) if (pac.cell == pac.lands) open = this.paths.exits(pac.cell, false)
            if (pac.along != 0) pac.face(this.wish(open))
            this.move(pac)

            const tile = this.maze.tiles[pac.cell]
            if (tile > Tile.PowerPellet) return
            if (tile == Tile.Floor) return
            this.maze.tiles.setUint8(pac.cell, Tile.Floor)
            this.addScore(tile == Tile.Dot ? this.rules.dotScore : this.rules.pelletScore)
            this.events |= tile == Tile.Dot ? Happened.Dot : Happened.PowerPellet
            if (this.counts(tile)) this.dotsLeft--
            this.rules.ate(tile)
        }

        /** The first of the player's two choices that is open, or else straight on. */
        private wish(open: number): Dir {
            for (let shift = 0; shift < 6; shift += 3) {
                const dir = ((this.input >> shift) & 7) ^ 4
                if (has(open, dir)) return dir
            }
            return this.pac.dir
        }

        /** Each ghost is checked before and after its move, so none can swap tiles with Pac unnoticed. */
        private moveGhosts(): void {
            const ghosts = this.ghosts
            const pacCell = this.pac.cell
            const count = ghosts.length
            for (let i = 0; i < count; i++) {
                const ghost = ghosts[i]
                if (ghost.cell == pacCell) this.meet(ghost)
                if (this.phase == Phase.Playing) {
                    this.move(ghost)
                    if (ghost.cell == pacCell) this.meet(ghost)
                } else if (ghost.state == GhostState.Eyes) this.move(ghost)
            }
        }

        private meet(ghost: Actor): void {
            if (this.phase > Phase.Frozen) return
            if (ghost.state == GhostState.Eyes) return
            if (ghost.frightened) {
                if (ghost.spared) return
                this.award(this.rules.ghostScore << Math.min(this.chain++, 9), Happened.GhostEaten)
                this.rules.ateGhost(ghost)
            } else if (this.safe == 0) {
                this.lives--
                this.events |= Happened.Caught
                this.enter(Phase.Dying, DYING_TICKS)
            }
        }

        /** Speeds are under half a tile, so a tick passes one centre or one tile's edge, never both. */
        private move(actor: Actor): void {
            let speed = this.rules.speed(actor)
            if (actor.pace != 100) speed = Math.min(Math.idiv(speed * actor.pace, 100), HALF_TILE - 1)
            if (actor.aside != 0) actor.aside -= Math.clamp(-speed, speed, actor.aside)
            let along = actor.along + speed
            if (along > 0 && along <= speed) {
                actor.along = 0
                actor.cell = actor.lands
                const dir = this.turnAtCentre(actor)
                if (dir == Dir.None) return
                actor.dir = dir
            } else if (along >= HALF_TILE) {
                along -= TILE
                actor.lands = this.paths.step(actor.cell, actor.dir)
                actor.cell = this.maze.beside(actor.cell, actor.dir)
            }
            actor.along = along
            actor.strides++
        }

        private turnAtCentre(actor: Actor): Dir {
            if (actor == this.pac) {
                const open = this.paths.exits(actor.cell, false)
                const wish = this.wish(open)
                return has(open, wish) ? wish : Dir.None
            }
            const dir = this.rules.steer(actor)
            return actor.driver ? actor.driver(dir) : dir
        }
    }
}
