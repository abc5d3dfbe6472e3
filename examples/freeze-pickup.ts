// The ghosts are fast, but a snowflake freezes them for four seconds. Put this in place of main.ts.
let snowflake = img`
    9 . . 9 . . 9
    . 9 . 9 . 9 .
    . . 9 1 9 . .
    9 9 1 1 1 9 9
    . . 9 1 9 . .
    . 9 . 9 . 9 .
    9 . . 9 . . 9
`
pac.onItemEaten("snowflake", function () {
    pac.freeze(pac.Actor.AllGhosts, 4)
    pac.setWallColors(8, 12)
    pac.after(4, function () {
        pac.setWallColors(6, 15)
        pac.addItem("snowflake", snowflake, randint(2, 26), randint(14, 23))
    })
})
pac.onEvent(pac.Event.LevelStarted, function () {
    pac.setWallColors(6, 15)
    pac.addItem("snowflake", snowflake, 8, 17)
    pac.addItem("snowflake", snowflake, 14, 5)
})
pac.setSpeed(pac.Actor.AllGhosts, 115)
pac.startGame(pac.Rules.Classic)
