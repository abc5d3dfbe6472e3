// Together: two Pacs clear Arcade's mazes as a team, with a top five of their own.
namespace pocket.together {
    let mode: Mode

    function makeMode(): void {
        if (mode) return
        mode = twoPlayers.newMode("Together", () => new TogetherRules(), drawOver)
        mode.showResults = showResults
        mode.highScores = new saves.Record(mode.id, highScores.TABLE_BYTES)
    }

    /** Arcade's Scores. A turns from one player's top five to the teams', and back. */
    export function showScores(): void {
        makeMode()
        showTable(arcade.add(), mode)
    }

    function showTable(shown: Mode, other: Mode): void {
        const table = highScores.open(shown, -1, gameMenu.reopen)
        const drawTable = table.drawStill
        table.drawStill = () => {
            drawTable()
            page.hints("A:" + other.title.toUpperCase() + "  B:BACK")
        }
        table.onPress = button => (button == Button.B ? gameMenu.reopen() : showTable(other, shown))
    }

    export function open(): void {
        makeMode()
        mode.interlude = arcade.add().interlude
        twoPlayers.brief({
            title: "Together",
            aim: "Eat the dots as a team.\nBest team score: " + highScores.scoreAt(mode, 0),
            ghost: -1,
            captions: [0, 1].map(player => (twoPlayers.hasArrows(player) ? "Arrows" : "I J K L")),
            start,
            back: gameMenu.reopen
        })
    }

    function start(): void {
        play.start(mode, gameMenu.level, gameMenu.reopen)
        play.feedFrom(() => twoPlayers.steering(0) + (twoPlayers.steering(1) << Slot.Player2))
    }

    /** Whenever the game waits for them, it shows who is who. */
    function drawOver(game: Game): void {
        if (game.phase > Phase.Ready || game.phase == Phase.Frozen || play.isMoving()) return
        twoPlayers.drawBadge(game.pac, 0)
        twoPlayers.drawBadge(game.secondPac as Actor, 1)
    }

    function showResults(game: Game, leave: Action): void {
        const rules = game.rules as TogetherRules
        const rank = highScores.enter(mode, game.score)
        const goOn = (next: Action): void => {
            leave()
            if (rank < 0) next()
            else highScores.askInitials(mode, rank, next)
        }
        const drawStill = (): void => {
            page.heading("Team score " + game.score)
            twoPlayers.drawTable("EATEN", [
                { name: "Dots", figures: rules.dotsEaten },
                { name: "Ghosts", figures: rules.ghostsEaten }
            ])
            centred("You reached level " + game.level, 75, Colour.Cream)
            centred("Best team score " + highScores.scoreAt(mode, 0), 86, Colour.Cream)
            if (rank >= 0) centred(rank == 0 ? "A new best score!" : "You are in the top five!", 99, Colour.Green)
            twoPlayers.hints(rank >= 0 ? "A:GO ON" : "A:AGAIN  B:BACK")
        }
        const onPress = (button: Button): void => {
            if (button >= Button.A) goOn(button == Button.A ? open : gameMenu.reopen)
        }
        shell.show(drawStill, onPress)
    }
}
