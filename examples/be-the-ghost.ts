// You are the ghost, and the computer is Pac. Take all nine of his lives. Put this in place of main.ts.
pac.onEvent(pac.Event.LifeLost, function () {
    pac.changeScoreBy(pac.dotsLeft())
    if (pac.lives() == 0) {
        pac.endGame(true)
    } else if (pac.lives() % 3 == 0) {
        pac.goToLevel(pac.level() + 1)
    }
})
pac.onEvent(pac.Event.LevelCleared, function () {
    pac.endGame(false)
})
pac.setTitle("Ghost Cop")
pac.say("You are the ghost! Catch Pac 3 times before he eats every dot. Only you can cross the barriers.")
pac.setController(pac.Actor.Pac, pac.Controller.Computer)
pac.setController(pac.Actor.RedGhost, pac.Controller.Player1)
pac.setSpeed(pac.Actor.Pac, 54)
pac.setSpeed(pac.Actor.RedGhost, 80)
pac.setLives(9)
pac.setPoints(pac.Prize.Dot, 0)
pac.setPicture(pac.Actor.RedGhost, img`
    . . . . . . f 2 2 f . . . . . .
    . . . f f f f 2 2 f f f f . . .
    . . f 8 8 8 8 8 8 8 8 8 8 f . .
    . . f 8 8 8 8 5 5 8 8 8 8 f . .
    . . f 8 8 8 8 5 5 8 8 8 f f f .
    . . f f f f f f f f f f 9 9 9 f
    . . f 1 1 1 1 1 1 1 1 1 1 f f .
    . f 1 1 1 1 f f 1 1 f f 1 1 f .
    . f 1 1 1 1 f f 1 1 f f 1 1 f .
    . f 1 1 1 1 1 1 1 1 1 1 1 1 f .
    f 1 1 1 1 1 1 1 1 f f 1 1 1 1 f
    f 1 9 1 1 1 1 1 1 1 1 1 1 9 1 f
    . f 9 1 1 1 1 1 1 5 5 1 1 1 f .
    . f 9 1 1 1 1 1 1 5 5 1 1 1 f .
    . f 9 1 f 9 1 1 f 9 1 1 f 1 f .
    . . f f . f f f . f f f . f . .
`)
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0f000700000000000000000000000000000000000101020101010101010103010100000100040001000400010004000100000101010101010101010101010100000100040001000400010004000100000101010101010101010101010100000000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 . . . . . . . . . . . . . 2
    2 . 2 . 2 . 2 . 2 . 2 . 2 . 2
    2 . . . . . . . . . . . . . 2
    2 . 2 . 2 . 2 . 2 . 2 . 2 . 2
    2 . . . . . . . . . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.cityWall, pacTiles.dot, pacTiles.ghostStart, pacTiles.pacStart, pacTiles.ghostWall], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`13000900000000000000000000000000000000000000000001010201010101010001010101010101030000010000040000010101010100000400000100000101010101010100040001010101010101000001000400010001010101010001000400010000010101010100010004000100010101010100000100000001010101010101010100000001000001010101010000000000000001010101010000000000000000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 . . . . . . . . 2 . . . . . . . . 2
    2 . 2 2 . 2 2 . . . . . 2 2 . 2 2 . 2
    2 . . . . . . . 2 . 2 . . . . . . . 2
    2 . 2 . 2 . 2 . . . . . 2 . 2 . 2 . 2
    2 . . . . . 2 . 2 . 2 . 2 . . . . . 2
    2 . 2 2 2 . . . . . . . . . 2 2 2 . 2
    2 . . . . . 2 2 2 2 2 2 2 . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.cityWall, pacTiles.dot, pacTiles.ghostStart, pacTiles.pacStart, pacTiles.ghostWall], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`13000b000000000000000000000000000000000000000000010102010101010100010101010101010300000100000100000001000100000001000001000001010101010101010101010101010101010000010000010001000004000001000100000100000101010100010101000101010001010101000001000001000000010001000000010000010000010101010101010101010101010101010100000100000400000100000001000004000001000001010101010101010101010101010101010000000000000000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 . . . . . . . . 2 . . . . . . . . 2
    2 . 2 2 . 2 2 2 . 2 . 2 2 2 . 2 2 . 2
    2 . . . . . . . . . . . . . . . . . 2
    2 . 2 2 . 2 . 2 2 . 2 2 . 2 . 2 2 . 2
    2 . . . . 2 . . . 2 . . . 2 . . . . 2
    2 . 2 2 . 2 2 2 . 2 . 2 2 2 . 2 2 . 2
    2 . . . . . . . . . . . . . . . . . 2
    2 . 2 2 . 2 2 . 2 2 2 . 2 2 . 2 2 . 2
    2 . . . . . . . . . . . . . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.cityWall, pacTiles.dot, pacTiles.ghostStart, pacTiles.pacStart, pacTiles.ghostWall], TileScale.Sixteen)))
pac.startGame(pac.Rules.OwnMazes)
