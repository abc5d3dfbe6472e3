// A match of Versus, from the first briefing to the results and the rematch.
namespace pocket.versus {
    let match: Match
    /** The matches that each player has won since Versus was chosen. */
    let wins: number[]
    /** A ghost can turn only at junctions, so its player's last press stands until the next. */
    let ghostWants: Dir
    /** The ghost's player has made the latest catch. */
    let caught: boolean

    export function open(): void {
        wins = [0, 0]
        startMatch(0)
    }

    function startMatch(firstPac: number): void {
        match = new Match(firstPac, newSeed())
        brief()
    }

    function brief(): void {
        const isFirst = match.turns == 0
        twoPlayers.brief({
            title: isFirst ? "Versus: turn 1 of 2" : "Swap! Turn 2 of 2",
            aim: "A catch is " + CATCH_POINTS + " points.\nGhosts cannot turn back.",
            ghost: match.ghostPlayer(),
            captions: [0, 1].map(player => (isFirst ? adviceFor(player) : "Score " + match.total(player))),
            start: startTurn,
            back: isFirst ? gameMenu.reopen : () => question.ask("End the match?", gameMenu.reopen, brief)
        })
    }

    function adviceFor(player: number): string {
        return player == match.pacPlayer() ? "Eat dots" : "Catch Pac"
    }

    function startTurn(): void {
        const pacColour = twoPlayers.colourOf(match.pacPlayer())
        const ghostColour = twoPlayers.colourOf(match.ghostPlayer())
        const makeRules = (): Rules => new VersusRules(pacColour, ghostColour)
        const mode = twoPlayers.newMode("Versus", makeRules, game => drawOver(game, match, caught))
        mode.showResults = endTurn
        ghostWants = Dir.None
        caught = false
        shell.clear()
        play.begin(mode, newGame(mode, gameMenu.level, match.seed), gameMenu.reopen)
        play.feedFrom(nextInput)
    }

    /** Runs between each two ticks. */
    function nextInput(): number {
        const game = play.game
        match.follow(game)
        if (game.events & Happened.Caught) {
            caught = (game.rules as VersusRules).playerCaught()
            if (caught) match.asGhost[match.ghostPlayer()] += CATCH_POINTS
            ghostWants = Dir.None
        }
        const pressed = wantedDir(twoPlayers.steering(match.ghostPlayer()), Slot.FirstChoice)
        if (pressed != Dir.None) ghostWants = pressed
        return twoPlayers.steering(match.pacPlayer()) + inputFor(Slot.Player2, ghostWants)
    }

    function endTurn(game: Game, leave: Action): void {
        const wasQuit = game.phase < Phase.Won
        match.follow(game)
        leave()
        if (wasQuit) return showResults()
        match.turns++
        if (!match.isOver()) return brief()
        if (match.winner() >= 0) wins[match.winner()]++
        sound.play(sounds.win, 1)
        showResults()
    }

    function showResults(): void {
        const winner = match.winner()
        const verdict =
            winner >= 0 ? twoPlayers.nameOf(winner) + " wins!" : match.isOver() ? "A draw!" : "Match stopped"
        const drawStill = (): void => {
            page.heading(verdict)
            twoPlayers.drawTable("POINTS", [
                { name: "Eating", figures: match.asPac },
                { name: "Life bonus", figures: match.forLives },
                { name: "Catching", figures: match.asGhost },
                { name: "Total", figures: [match.total(0), match.total(1)], isTotal: true }
            ])
            if (winner >= 0) twoPlayers.drawCrown(winner)
            centred("Matches won: " + wins[0] + " - " + wins[1], 97, Colour.Cream)
            twoPlayers.hints("A:REMATCH  B:BACK")
        }
        const onPress = (button: Button): void => {
            // Being Pac last is an edge, as the score to beat is known. So the order changes.
            if (button == Button.A) startMatch(1 - match.first)
            else if (button == Button.B) gameMenu.reopen()
        }
        shell.show(drawStill, onPress)
    }
}
