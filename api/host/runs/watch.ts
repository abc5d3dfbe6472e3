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
        /** The recorded inputs that are yet to come, or undefined once they have all been played. */
        private player: (() => number | undefined) | undefined
        /** The tick of play at which the viewer took over, if they have. */
        private takenOverAt: number | undefined

        constructor(private replay: Replay) {
            this.player = replayer(replay.inputs)
        }

        feed(): number {
            if (this.isPractice()) return buttons.steering()
            shell.runAt(this.speed * TICKS_PER_SECOND)
            if (this.isHeld || !this.player) return play.HOLD
            const input = this.nextInput()
            return input === undefined ? play.HOLD : input
        }

        isPractice(): boolean {
            return this.takenOverAt !== undefined
        }

        /** Going on from the end starts again, and going on from practice goes back to where that began. */
        hold(isHeld: boolean): void {
            if (!isHeld && this.isPractice()) this.seek(this.takenOverAt as number)
            else if (!isHeld && !this.player) this.seek(0)
            else if (!isHeld && !play.isOnView()) play.resume()
            this.isHeld = isHeld
        }

        /** A game cannot go backwards, so an earlier moment is reached by playing it again from the start. */
        seek(wanted: number): void {
            shell.clear()
            if (wanted <= play.game.playTicks || this.isPractice()) this.rewind()
            const playTicks = wanted < this.replay.playTicks() ? wanted : ENDLESS
            while (this.player && play.game.playTicks < playTicks) {
                const input = this.nextInput()
                if (input !== undefined) tickUnseen(play.game, input)
            }
            play.resume()
        }

        /** The viewer plays on from here. At the very end there is nothing left to play, so that starts a little earlier. */
        takeOver(): void {
            const playTicks = this.isPractice() ? (this.takenOverAt as number) : play.game.playTicks
            const isSpent = play.game.lives == 0 || play.game.phase >= Phase.Cleared
            if (this.isPractice()) this.seek(playTicks)
            else if (isSpent && playTicks == this.replay.playTicks()) this.seek(playTicks - SKIP_TICKS)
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

        /** The run's last picture is left as the player saw it. */
        draw(): void {
            if (this.isPractice()) drawTag("PRACTICE", Colour.Green)
            else if (this.player) drawTag(this.isHeld ? "PAUSED" : "REPLAY", Colour.Cyan)
        }

        /** The Watching of tools/web/protocol.ts. */
        state(): object {
            const playTicks = play.game.playTicks
            return {
                playTicks: this.player ? playTicks - (playTicks % TOLD_TICKS) : playTicks,
                isStill: this.isStill(),
                isPractice: this.isPractice(),
                speed: this.speed,
                hasTargets: play.game.rules.ghostMode != GhostMode.None,
                showsTargets: options.isOn(Option.ShowTargets)
            }
        }

        private isStill(): boolean {
            return this.isHeld || !this.player || this.isPractice() || !play.isOnView()
        }

        private nextInput(): number | undefined {
            const input = play.game.phase < Phase.Won && this.player ? this.player() : undefined
            if (input === undefined) this.player = undefined
            return input
        }

        private rewind(): void {
            play.game = this.replay.setup.newGame()
            this.player = replayer(this.replay.inputs)
            this.takenOverAt = undefined
            // A game's tune starts again when it hears the first tick.
            tickUnseen(play.game, this.nextInput() || NO_INPUT)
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
        playView.drawOverActors = () => watched.draw()
        shell.begin(() => {
            watching = play.pauses = playView.drawOverActors = undefined
            showTargets(showedTargets)
        }, nothing)
        const mode = variantOf(replay.setup.mode)
        mode.showResults = (game, leave) => (watched.isPractice() ? showPracticeResults(watched, game) : leave())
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
            page.noteAt(64, Colour.Plum, "Practice earns no score. Race for one that counts!")
            page.hints("A:TRY AGAIN  B:WATCH")
        }
        shell.show(drawStill, button => {
            if (button == Button.A) watched.takeOver()
            else if (button == Button.B) watched.hold(false)
        })
    }
}
