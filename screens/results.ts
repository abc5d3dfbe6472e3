namespace pocket.results {
    /** The game-over or victory screen, and then the initials if the score is in the top five. */
    export function open(mode: Mode, game: Game, ranked: boolean, then: Action): void {
        const rank = ranked ? scores.enter(mode.scores as saves.Record, game.score) : -1
        const won = game.phase == Phase.Won
        if (won) sound.play(Sound.Start, 1)
        shell.show(
            () => {
                page.heading(won ? "You win!" : "Game over")
                if (mode.drawResults) mode.drawResults()
                else {
                    frame(28, 41, 104, 50, Colour.Blue, Colour.Night)
                    row("Score", "" + game.score, 48)
                    row("Best", "" + Math.max(panel.best, ranked ? game.score : 0), 62)
                    row("Level", "" + game.level, 76)
                }
                if (rank >= 0) centred(rank == 0 ? "A new best score!" : "You are in the top five!", 101, Colour.Green)
                page.hints("A:GO ON")
            },
            button => {
                if (button < Button.A) return
                if (rank < 0) then()
                else scores.askInitials(mode, rank, then)
            },
            () => {
                showBackdrop()
                drawChase(24, won)
            },
            nothing
        )
    }

    function row(name: string, value: string, y: number): void {
        text(name, 36, y, Colour.Cyan)
        text(value, 125 - 6 * value.length, y, Colour.White)
    }

    /** Ghosts run after Pac across the screen; or, with `turned`, he runs after them. */
    export function drawChase(y: number, turned: boolean): void {
        const gone = shell.ticks & 255
        const x = turned ? gone - 76 : WIDTH + 8 - gone
        if (!turned) for (let dot = 4; dot < x; dot += 8) box(dot, y, 1, 1, Colour.Cream)
        stamp(smallSkin.pac(turned ? Dir.Right : Dir.Left, gone), x, y)
        for (let who = 0; who < 4; who++) {
            const colour = turned ? Colour.Blue : hex`02 03 09 04`[who]
            smallSkin.drawGhost(
                x + 24 + 11 * who,
                y,
                colour,
                turned ? Frame.FrightenedFace : Frame.Eyes + Dir.Left,
                gone
            )
        }
    }
}
