// Watching a run, with a way to pause, to seek, and to take over.
namespace pocket.host {
    /** How far left and right seek. */
    const SKIP_TICKS = 5 * TICKS_PER_SECOND
    /** The page is told the time in steps of this, so that it is not told in every frame. */
    const TOLD_TICKS = 15

    export class Watch {
        /** 1 is the speed of play. */
        speed = 1
        private isHeld = false
        /** The tick of play at which the viewer took over, if they have. */
        private takenOverAt: number | undefined

        constructor(private replay: Replay) {}

        feed(): number {
            if (this.isPractice()) return buttons.steering()
            shell.runAt(this.speed * TICKS_PER_SECOND)
            return this.isHeld || this.isAtEnd() ? play.HOLD : this.replay.inputs[play.game.ticks]
        }

        isPractice(): boolean {
            return this.takenOverAt !== undefined
        }

        /** Going on from the end starts again, and going on from practice goes back to where that began. */
        hold(isHeld: boolean): void {
            if (!isHeld && this.isPractice()) this.seek(this.takenOverAt as number)
            else if (!isHeld && this.isAtEnd()) this.seek(0)
            else if (!isHeld && !play.isOnView()) play.resume()
            this.isHeld = isHeld
        }

        /** A game cannot go backwards, so an earlier moment is reached by playing it again from the start. */
        seek(wanted: number): void {
            shell.clear()
            if (wanted <= play.game.playTicks || this.isPractice()) this.rewind()
            const playTicks = wanted < this.replay.playTicks() ? wanted : ENDLESS
            while (!this.isAtEnd() && play.game.playTicks < playTicks) this.tick()
            play.resume()
        }

        /** The viewer plays on from here. A game that is over has nothing left to play, so that goes back a little. */
        takeOver(): void {
            const game = play.game
            const isOver = game.lives == 0 || (game.phase >= Phase.Cleared && game.level >= game.rules.lastLevel())
            if (this.isPractice()) this.seek(this.takenOverAt as number)
            else if (isOver) this.seek(game.playTicks - SKIP_TICKS)
            this.takenOverAt = play.game.playTicks
            play.getReady()
            play.resume()
        }

        /** Gives true if the press opens the pause menu. */
        press(button: Button): boolean {
            if (button == Button.B || this.isPractice()) return button == Button.B
            if (button == Button.A) this.hold(!this.isStill())
            else if (isHorizontal(button as number)) {
                this.seek(play.game.playTicks + SKIP_TICKS * stepX(button as number))
            }
            return false
        }

        /** The run's last picture is left as the player saw it, and no tag hides a dot from someone who is playing. */
        draw(): void {
            if (!this.isPractice() && !this.isAtEnd()) drawTag(this.isHeld ? "PAUSED" : "REPLAY", Colour.Cyan)
        }

        /** The Watching of tools/web/protocol.ts. */
        state(): object {
            const playTicks = this.isPractice() ? (this.takenOverAt as number) : play.game.playTicks
            return {
                playTicks: this.isAtEnd() ? playTicks : playTicks - (playTicks % TOLD_TICKS),
                isStill: this.isStill(),
                isPractice: this.isPractice(),
                speed: this.speed,
                hasTargets: play.game.rules.ghostMode != GhostMode.None,
                showsTargets: options.isOn(Option.ShowTargets)
            }
        }

        private isStill(): boolean {
            return this.isHeld || this.isAtEnd() || this.isPractice() || !play.isOnView()
        }

        private isAtEnd(): boolean {
            return play.game.ticks >= this.replay.inputs.length
        }

        private tick(): void {
            tickUnseen(play.game, this.replay.inputs[play.game.ticks])
        }

        private rewind(): void {
            play.game = this.replay.setup.newGame()
            this.takenOverAt = undefined
            // A game's tune starts again when it hears the first tick.
            this.tick()
            this.replay.setup.mode.playSounds(play.game)
        }
    }

    export let watching: Watch | undefined

    export function watch(replay: Replay): void {
        openMenuOf(replay, 0)
        const watched = new Watch(replay)
        const showedTargets = options.isOn(Option.ShowTargets)
        watching = watched
        play.pauses = button => watched.press(button)
        shell.begin(() => {
            watching = play.pauses = undefined
            showTargets(showedTargets)
        }, nothing)
        const mode = variantOf(replay.setup.mode)
        mode.showResults = (game, leave) => (watched.isPractice() ? showPracticeResults(watched, game) : leave())
        drawOverVariant(mode, (game, drawUsual) => {
            watched.draw()
            // The tag hides nobody.
            actors.drawAll(game, !play.isMoving())
            drawUsual(game)
        })
        beginVariant(mode, replay)
        play.feedFrom(() => watched.feed())
    }

    export function stopWatching(): void {
        if (watching) play.leave()
    }

    /** The saved option stays as it is. */
    export function showTargets(on: boolean): void {
        options.setForNow(Option.ShowTargets, on)
    }

    function showPracticeResults(watched: Watch, game: Game): void {
        const drawStill = (): void => {
            page.heading("Practice")
            centred("You reached " + game.score + ".", 44, Colour.White)
            page.noteAt(64, Colour.Plum, "Practice earns no score.\nRace for a real one!")
            page.hints("A:TRY AGAIN  B:WATCH")
        }
        shell.show(drawStill, button => {
            if (button == Button.A) watched.takeOver()
            else if (button == Button.B) watched.hold(false)
        })
    }
}
