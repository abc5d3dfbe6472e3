namespace pocket {
    check("over 20 seeds, a bot that gathers a train scores more than one that does not", () => {
        let gathered = 0
        let grabbed = 0
        let better = 0
        for (let seed = 1; seed <= 20; seed++) {
            const patient = botRush(seed, true).score
            const hasty = botRush(seed, false).score
            if (patient > hasty) better++
            gathered += patient
            grabbed += hasty
        }
        console.log(`${gathered / 20} against ${grabbed / 20} in the mean; more for ${better} seeds`)
        expect(gathered > grabbed, `gathering scores ${gathered}, and grabbing ${grabbed}`)
    })

    check("over 50 courses of Rush, a person's limits cost points", () => compareRushPlayers(false))
    check("over 50 courses of Gentle Rush, a person's limits cost points", () => compareRushPlayers(true))
}
