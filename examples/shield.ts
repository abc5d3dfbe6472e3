// Pick up shields, and press A to use one: no ghost can catch Pac for five seconds. Put this in place of main.ts.
let shields = 0
let shield = img`
    7 7 7 7 7 7 7
    7 7 7 1 7 7 7
    7 7 1 1 1 7 7
    7 7 7 1 7 7 7
    . 7 7 1 7 7 .
    . . 7 7 7 . .
    . . . 7 . . .
`
pac.onEvent(pac.Event.GameStarted, function () {
    shields = 0
    pac.setColor(pac.Actor.Pac, 5)
})
pac.onItemEaten("shield", function () {
    shields += 1
    pac.setColor(pac.Actor.Pac, 7)
})
pac.onButton(pac.Button.A, function () {
    if (shields > 0) {
        shields += -1
        pac.shield(5)
        pac.addItem("shield", shield, randint(2, 26), randint(14, 23))
    }
    if (shields == 0) {
        pac.setColor(pac.Actor.Pac, 5)
    }
})
pac.addItem("shield", shield, 8, 17)
pac.addItem("shield", shield, 14, 5)
pac.startGame(pac.Rules.Classic)
