// Snake: each apple makes you longer, and you must not bite your own tail. Put this in place of main.ts.
let apples = 0
pac.onEvent(pac.Event.LevelStarted, function () {
    apples = 15
    pac.showCounter("apples left", apples)
    pac.setTrail(pacTiles.snake, 2)
    pac.setSpeed(pac.Actor.Pac, 45 + 8 * pac.level())
})
pac.onEvent(pac.Event.DotEaten, function () {
    apples += -1
    pac.showCounter("apples left", apples)
    pac.setTrail(pacTiles.snake, 17 - apples)
    if (apples > 1) {
        pac.paintRandomTile(pacTiles.gardenFloor, pacTiles.apple)
    }
})
pac.setTitle("Snake")
pac.say("Eat 15 apples in each garden. Do not bite your own tail!")
pac.setTileMeaning(pacTiles.apple, pac.Meaning.Dot)
pac.waitForFirstPress(true)
pac.setPicture(pac.Actor.Pac, img`
    . . . f f f . . . . f f f . . .
    . . f 1 1 1 f f f f 1 1 1 f . .
    . f 1 1 1 1 1 a a 1 1 1 1 1 f .
    . f 1 1 f f 1 a a 1 1 f f 1 f .
    f a 1 1 f f 1 a a 1 1 f f 1 a f
    f a a 1 1 1 a a a a 1 1 1 a a f
    f a 3 a a a a a a a a a a a c f
    f a 3 a a a a a a a a a a a c f
    f a a a a a c a a c a a a a c f
    f a f a a a a a a a a a a f c f
    f a a f f f f f f f f f f a c f
    . f a a a 1 f 2 2 f 1 a a c f .
    . . f c c a a 2 2 a a c c f . .
    . . . f f f f 2 2 f f f f . . .
    . . . . . . 2 2 2 2 . . . . . .
    . . . . . 2 2 . . 2 2 . . . . .
`)
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0b0007000000000000000000000000000101010101010101010000010102010101010101000001010101010101030100000101010102010101010000010101010101010101000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2
    2 . . . . . . . . . 2
    2 . . . . . . . . . 2
    2 . . . . . . . . . 2
    2 . . . . . . . . . 2
    2 . . . . . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.gardenWall, pacTiles.gardenFloor, pacTiles.apple, pacTiles.pacStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0b0007000000000000010000000000000101010101010101010000010000010101020101000101010101010101030101000101020101010000010000010101010101010101000000000000010000000000`, img`
    2 2 2 2 2 . 2 2 2 2 2
    2 . . . . . . . . . 2
    2 . 2 2 . . . . . . 2
    . . . . . . . . . . .
    2 . . . . . . 2 2 . 2
    2 . . . . . . . . . 2
    2 2 2 2 2 . 2 2 2 2 2
`, [pacTiles.gardenWall, pacTiles.gardenFloor, pacTiles.apple, pacTiles.pacStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0b0007000000000000000000000000000101020101010101010000010103010101000101000101010101010104010101000101000101010301010000010101010101020101000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2
    2 . . . . . . . . . 2
    2 . . . . . . 2 . . 2
    . . . . . . . . . . .
    2 . . 2 . . . . . . 2
    2 . . . . . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.gardenWall, pacTiles.gardenFloor, pacTiles.apple, pacTiles.spikes, pacTiles.pacStart], TileScale.Sixteen)))
pac.startGame(pac.Rules.OwnMazes)
