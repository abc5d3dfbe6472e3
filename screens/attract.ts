// What the title screen shows when it is left alone: the bot at play, and then the scores.
namespace pocket.attract {
    const DEMO_TICKS = 20 * TICKS_PER_SECOND
    const SCORES_TICKS = 6 * TICKS_PER_SECOND

    let turn = 0

    /** The games with a side panel take turns. */
    export function showDemo(): void {
        const games = modes.filter(mode => mode.scores !== undefined && mode.footer == 0)
        if (games.length == 0) return title.showNext()
        const mode = games[turn++ % games.length]
        const game = new Game(newRules(mode), 1, play.newSeed())
        if (firstFault(game.maze, true) != "") return title.showNext()
        const bot = new Bot(game)
        panel.best = scores.scoreAt(mode.scores as saves.Record, 0)
        shell.show(
            () => {
                view.open(game, Zoom.BesidePanel, 0)
                box(board.PANEL_X + 4, 112, 44, 5, Colour.Night)
                label("DEMO", board.PANEL_X + 4, 104, Colour.Yellow)
                label("PRESS A", board.PANEL_X + 4, 112, Colour.Yellow)
            },
            title.open,
            () => view.draw(nothing),
            () => {
                game.tick(bot.input())
                view.tick()
                if (game.ticks < DEMO_TICKS && game.phase != Phase.Cleared) return
                scores.open(mode, -1, title.open, () => {
                    if (shell.idleTicks > SCORES_TICKS) title.showNext()
                })
            }
        )
    }
}
