// How hard Survival is, over many games.
namespace pocket {
    check("over 20 seeds standing still never wins", () => {
        for (let seed = 1; seed <= 20; seed++) {
            const idle = stageGame(1, seed)
            runUntil(idle, 0, () => idle.phase >= Phase.Won, "the end")
            expectEqual(idle.phase, Phase.Lost, `seed ${seed}`)
        }
    })

    /** The bot's mean score for a stage, with each stage in turn. One that does not see the fruit only keeps away. */
    function meanScore(seesFruit: boolean) {
        let total = 0
        let wins = 0
        for (let seed = 1; seed <= 20; seed++) {
            const game = stageGame(1 + (seed % 4), seed)
            const bot = new Bot(game)
            while (game.phase < Phase.Cleared) {
                const items = game.items
                if (!seesFruit) game.items = []
                const input = bot.input()
                game.items = items
                step(game, input)
            }
            total += game.score
            if (game.phase == Phase.Cleared) wins++
        }
        console.log(`A mean of ${total / 20} ${seesFruit ? "collecting" : "keeping away"}, and ${wins} stages lasted`)
        expectBetween(wins, 15, 20, "stages lasted")
        return total / 20
    }

    check("over 20 seeds a bot that collects scores 1.5 times as much as one that only keeps away", () =>
        expect(meanScore(true) >= 1.5 * meanScore(false), "it does not")
    )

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
