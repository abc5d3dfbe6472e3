// A giant ghost that has to be eaten three times. It shrinks, and gets angrier. Put this in place of main.ts.
let hits = 0
pac.onEvent(pac.Event.GameStarted, function () {
    hits = 0
    pac.setSize(pac.Actor.RedGhost, 220)
    pac.setSpeed(pac.Actor.RedGhost, 90)
})
pac.onEvent(pac.Event.GhostEaten, function () {
    hits += 1
    scene.cameraShake(6, 500)
    pac.setSize(pac.Actor.RedGhost, 220 - 40 * hits)
    pac.setSpeed(pac.Actor.RedGhost, 90 + 20 * hits)
    pac.frightenGhosts(0)
    if (hits == 3) {
        pac.endGame(true)
    }
})
pac.onEvent(pac.Event.DotEaten, function () {
    pac.setTile(randint(2, 12), 5 + 4 * randint(0, 1), pac.Tile.Dot)
})
pac.every(8, function () {
    pac.setTile(2 + 10 * randint(0, 1), 2 + 10 * randint(0, 1), pac.Tile.PowerPellet)
})
pac.addPictureMaze(img`
    8 8 8 8 8 8 8 8 8 8 8 8 8
    8 7 . . . . . . . . . . 8
    8 . 8 8 . 8 8 8 . 8 8 . 8
    8 . 8 8 . . 2 . . 8 8 . 8
    8 . . . . . . . . . . . 8
    8 . 8 8 . 8 . 8 . 8 8 . 8
    . . . . . . . . . . . . .
    8 . 8 8 . 8 . 8 . 8 8 . 8
    8 1 1 1 1 1 1 1 1 1 1 1 8
    8 . 8 8 . 8 8 8 . 8 8 . 8
    8 . 8 8 . . . . . 8 8 . 8
    8 . . . . . 5 . . . . 7 8
    8 8 8 8 8 8 8 8 8 8 8 8 8
`)
pac.startGame(pac.Rules.Classic)
