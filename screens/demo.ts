// What the title screen shows when it is left alone: the bot at play, and then the high scores.
namespace pocket.demo {
    const DEMO_TICKS = 20 * TICKS_PER_SECOND
    const SCORES_TICKS = 6 * TICKS_PER_SECOND
    /** On a larger maze the bot would slow a handheld down, and leave no room for the stock menu. */
    const MOST_CELLS = 40 * 40
    const LEFT = camera.PANEL_X + 4

    let turn = 0

    /** What comes before the bot's game, if anything. It ends by calling `after`. */
    export let opening: ((after: Action) => void) | undefined

    export function show(): void {
        if (opening) opening(showGame)
        else showGame()
    }

    /** The games take turns. */
    function showGame(): void {
        const games = mazeGames().filter(mode => mode.playsInDemo)
        if (games.length == 0) return title.showNext()
        const mode = games[turn++ % games.length]
        const game = newGame(mode, 1, newSeed())
        if (game.phase == Phase.Refused) return title.showNext()
        if (game.maze.cells > MOST_CELLS) return title.showNext()
        // The bot plays alone.
        game.secondPac = undefined
        const bot = new Bot(game)
        shell.show({
            drawStill: () => {
                playView.open(game, Zoom.BesidePanel, 0, highScores.scoreAt(mode, 0))
                box(LEFT, 112, 44, 5, Colour.Night)
                label("DEMO", LEFT, 104, Colour.Yellow)
                label("PRESS A", LEFT, 112, Colour.Yellow)
            },
            onPress: title.open,
            drawFrame: () => playView.draw(mode.updateFooter, false),
            onTick: () => {
                game.tick(bot.input())
                playView.tick()
                if (game.phase == Phase.Cleared) showScores(mode)
                else if (game.ticks >= DEMO_TICKS) showScores(mode)
            },
            onLeave: playView.close
        })
    }

    function showScores(mode: Mode): void {
        highScores.open(mode, -1, title.open).onTick = () => {
            if (shell.idleTicks > SCORES_TICKS) title.showNext()
        }
    }
}
