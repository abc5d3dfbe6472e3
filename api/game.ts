// Starting and ending a game.
namespace pac {
    const MS_AFTER_DIALOG = 120
    let startsAt = 0

    /**
     * Start a game at once, with no title screen, and start it again whenever it ends.
     * @param rules the rules to play by
     */
    //% blockId=pac_start_game block="start Pac game with $rules rules"
    //% group="Game" weight=100
    //% help="github:Pocket Pac/docs/help/start-game"
    export function startGame(rules: Rules): void {
        if (!rules) return pocket.page.open("No rules", "startGame needs rules, such as pac.Rules.Classic.", game.reset)
        pocket.remix.join()
        pocket.remix.leaveGame(!!pocket.play.game || pocket.remix.isGameExpected())
        pocket.remix.isStartAsked = true
        if (pocket.remix.onStartAsked) pocket.remix.onStartAsked()
        game.addScenePopHandler(waitAfterDialog)
        pocket.simulatorOnly.fitScreen()
        startSoon(pocket.extras.offerTo(rules.addGame()))
    }

    /** The code that opened a dialog goes on only a moment after it has closed. */
    function waitAfterDialog(): void {
        startsAt = control.millis() + MS_AFTER_DIALOG
    }

    /** In the next tick, so that the lines after `startGame` count too. */
    function startSoon(mode: pocket.Mode): void {
        pocket.shell.clear().onTick = () => {
            if (control.millis() < startsAt) return
            pocket.shell.endAll()
            pocket.play.start(mode, 1, () => {
                pocket.remix.leaveGame(true)
                startSoon(mode)
            })
        }
    }

    /**
     * End the game that is being played, and show its results.
     * @param won true for a win, false for game over
     */
    //% blockId=pac_end_game block="end Pac game $won"
    //% won.shadow=toggleWinLose won.defl=true
    //% group="Actions" weight=75
    //% help="github:Pocket Pac/docs/help/end-game"
    export function endGame(won: boolean): void {
        const session = pocket.remix.current()
        if (session && session.isPlayed && pocket.remix.mayJudge(session)) pocket.remix.endGame(session, won)
    }

    /**
     * Stop the game and its timers, and leave the buttons to your own code, as for a story or a shop.
     * @param on true to hold the game, false to let it go on
     */
    //% blockId=pac_hold block="hold Pac game $on"
    //% on.shadow=toggleOnOff on.defl=true
    //% subcategory="Rules" color="#7a3fb8" group="Levels" weight=90
    //% help="github:Pocket Pac/docs/help/hold"
    export function hold(on: boolean): void {
        pocket.remix.hold(on)
    }

    /**
     * Give your game a name. It shows on the title screen, and as each game starts.
     * @param text up to 24 letters, eg: "My Pac Game"
     */
    //% blockId=pac_set_title block="set Pac title to $text"
    //% text.defl="My Pac Game"
    //% group="Game" weight=95
    //% help="github:Pocket Pac/docs/help/title"
    export function setTitle(text: string): void {
        pocket.remix.setTitle(text || "")
    }

    /** Add a green Pac for player 2. The two share the score and the lives, and each ghost hunts the nearer one. */
    //% blockId=pac_add_second_pac block="add a second Pac"
    //% subcategory="Moving" color="#0b7a85" group="Players" weight=95
    //% help="github:Pocket Pac/docs/help/second-pac"
    export function addSecondPac(): void {
        pocket.remix.useInEachLevel(bringSecondPac)
    }

    function bringSecondPac(session: pocket.remix.Session): void {
        const game = session.game
        if (game.secondPac || !game.rules.takesSecondPac()) return
        pocket.remix.applyTraits(game, pocket.addSecondPac(game))
        pocket.remix.hearPlayer2()
        // The close view gives way to the whole one.
        pocket.shell.redraw()
    }

    /** True while Pac and the ghosts are moving: not under READY, in a death, a hold, the pause or a menu. */
    //% blockId=pac_is_playing block="Pac is playing"
    //% subcategory="Rules" color="#7a3fb8" group="Levels" weight=85
    //% help="github:Pocket Pac/docs/help/is-playing"
    export function isPlaying(): boolean {
        return (
            pocket.remix.current() !== undefined && pocket.play.isMoving() && pocket.scenes.home == game.currentScene()
        )
    }
}
