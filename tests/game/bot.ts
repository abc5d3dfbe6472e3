namespace pocket {
    function clears(game: Game, seconds: number) {
        return botPlays(game, seconds, () => game.phase == Phase.Cleared).phase == Phase.Cleared
    }

    check("the bot clears Classic's level 1 for at least 8 of 10 seeds", () => {
        let wins = 0
        for (let seed = 1; seed <= 10; seed++)
            if (clears(new Game(new ClassicRules(levels.classicMazes()), 1, seed), 300)) wins++
        console.log(`${wins} of 10`)
        expectBetween(wins, 8, 10, "wins")
    })

    check("the bot gets past Arcade's level 1 within 240 s for at least 7 of 10 seeds", () => {
        let wins = 0
        for (let seed = 1; seed <= 10; seed++) if (clears(new Game(new ArcadeRules(), 1, seed), 240)) wins++
        console.log(`${wins} of 10`)
        expectBetween(wins, 7, 10, "wins")
    })

    check("the bot runs from a ghost, and hunts a frightened one", () => {
        const drawing = "###########/#.  1  P  #/# ####### #/#         #/###########"
        const wary = classicOn(drawing)
        wary.ghosts[0].dir = Dir.Right
        expectEqual(new Bot(wary).input(), RIGHT, "its input")
        const hunter = classicOn("###########/#   1  P .#/# ####### #/#        .#/###########")
        hunter.frighten(600)
        expect(
            happened(
                botPlays(hunter, 9, () => hunter.score >= 20),
                Happened.GhostEaten
            ),
            "it ate no ghost"
        )
    })
}
