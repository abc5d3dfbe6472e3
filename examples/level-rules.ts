// Each level has faster ghosts, one more of them, and less power. A new game starts afresh. Put this in place of main.ts.
pac.onEvent(pac.Event.LevelStarted, function () {
    pac.setSpeed(pac.Actor.AllGhosts, 60 + 10 * pac.level())
    pac.setPowerTime(9 - pac.level())
    pac.setPoints(pac.Prize.Dot, 10 * pac.level())
    pac.setWallColors(2 + (pac.level() % 8), 15)
    if (pac.level() > 1) {
        pac.addGhost(7, pac.Personality.Ambusher)
    }
})
pac.addPictureMaze(img`
    8 8 8 8 8 8 8 8 8 8 8 8 8
    8 1 1 1 1 1 1 1 1 1 1 1 8
    8 1 8 8 . 8 b 8 . 8 8 1 8
    8 1 . . . 8 2 8 . . . 1 8
    8 . 8 8 . 8 8 8 . 8 8 . 8
    . . . . . . 5 . . . . . .
    8 . 8 8 . 8 8 8 . 8 8 . 8
    8 7 1 1 1 1 1 1 1 1 1 1 8
    8 8 8 8 8 8 8 8 8 8 8 8 8
`)
pac.startGame(pac.Rules.Arcade)
