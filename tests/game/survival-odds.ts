// How hard Survival is, over many games.
namespace pocket {
    check("over 20 seeds standing still never wins, and the bot wins at least once", () => {
        let wins = 0
        for (let seed = 1; seed <= 20; seed++) {
            const idle = stageGame(1, seed)
            runUntil(idle, 0, () => idle.phase >= Phase.Won, "the end")
            expectEqual(idle.phase, Phase.Lost, `seed ${seed}`)
            if (wins == 0 && botPlays(stageGame(1, seed), 300, () => false).phase == Phase.Won) wins++
        }
        expectEqual(wins, 1, "the bot's first win")
    })

    check("deaths a minute, standing still, rise with each stage", () => {
        const rates = [1, 2, 3, 4].map(stage => {
            let deaths = 0
            for (let seed = 1; seed <= 20; seed++) {
                const game = stageGame(stage, seed)
                game.lives = 1000
                runUntil(game, 0, () => game.phase == Phase.Cleared, "the stage ends")
                deaths += 1000 - game.lives
            }
            return deaths / 20
        })
        console.log(rates.join(", "))
        for (let i = 1; i < 4; i++) expect(rates[i] > rates[i - 1], rates.join(", "))
    })
}
