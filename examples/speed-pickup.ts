// Each lightning bolt makes Pac fast for five seconds. Put this in place of main.ts.
let bolts = 0
let bolt = img`
    . . . 5 5 5 .
    . . 5 5 5 . .
    . 5 5 5 . . .
    5 5 5 5 5 5 .
    . . 5 5 5 . .
    . 5 5 5 . . .
    . 5 . . . . .
`
pac.onEvent(pac.Event.GameStarted, function () {
    bolts = 0
    pac.setSpeed(pac.Actor.Pac, 100)
})
pac.onItemEaten("bolt", function () {
    bolts += 1
    pac.setSpeed(pac.Actor.Pac, 180)
    pac.after(5, function () {
        bolts += -1
        if (bolts == 0) {
            pac.setSpeed(pac.Actor.Pac, 100)
        }
    })
})
pac.addItem("bolt", bolt, 8, 17)
pac.every(6, function () {
    pac.addItem("bolt", bolt, randint(2, 26), randint(14, 23))
})
pac.startGame(pac.Rules.Classic)
