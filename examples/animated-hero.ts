// A frog of your own, whose croak (B, three a level) frightens the ghosts. Put this in place of main.ts.
let croaks = 0
pac.onEvent(pac.Event.LevelStarted, function () {
    croaks = 3
})
pac.onButton(pac.Button.B, function () {
    if (croaks > 0) {
        croaks += -1
        pac.frightenGhosts(2)
        music.playTone(131, 200)
    }
})
pac.setAnimation(pac.Actor.Pac, [img`
        . . 7 7 7 . .
        . 7 7 1 7 7 .
        7 7 7 7 f 7 7
        7 7 7 7 7 7 7
        7 7 7 2 2 2 2
        . 7 7 7 7 7 7
        . 7 . . . 7 .
    `, img`
        . . 7 7 7 . .
        . 7 7 1 7 7 .
        7 7 7 7 f 7 7
        7 7 7 7 2 2 2
        7 7 7 2 2 . .
        . 7 7 7 2 2 2
        . . 7 . 7 . .
    `, img`
        . . 7 7 7 7 .
        . 7 7 1 7 . .
        7 7 7 7 f . .
        7 7 7 2 2 . .
        7 7 7 2 . . .
        . 7 7 7 2 . .
        . . 7 7 7 7 7
    `, img`
        . . 7 7 7 . .
        . 7 7 1 7 7 .
        7 7 7 7 f 7 7
        7 7 7 7 2 2 2
        7 7 7 2 2 . .
        . 7 7 7 2 2 2
        . . 7 . 7 . .
    `], 90)
pac.setWallColors(6, 8)
pac.startGame(pac.Rules.Classic)
