// A puzzle: the penguin slides until something stops it. Put this in place of main.ts.
pac.onEvent(pac.Event.LevelStarted, function () {
    if (pac.level() == 1) {
        pac.say("Slide over every gem. Only walls and snow can stop you!")
    } else if (pac.level() == 3) {
        pac.say("Look out for the spikes!")
    }
})
pac.onEvent(pac.Event.GameWon, function () {
    pac.say("You are the richest penguin at the Pole!")
})
pac.setTitle("Gem Glacier")
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000101010100010201000000010101010101010000010101010101010000000101010103010401000001010201010101010000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.snowWall, pacTiles.ice, pacTiles.gem, pacTiles.pacStart, pacTiles.snowFloor], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000102020202020202000000020202020302020000000202020202000200000402040200020204000002020202000202020000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.snowWall, pacTiles.snowFloor, pacTiles.ice, pacTiles.pacStart, pacTiles.gem], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000001010101010201000001010103010101010000010100010101000100000000010104010305000001010103010101010000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.snowWall, pacTiles.ice, pacTiles.snowFloor, pacTiles.gem, pacTiles.spikes, pacTiles.pacStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000102010100020100000001010100010101010000000103010101040100000100010102010100000005010401010101010000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.snowWall, pacTiles.ice, pacTiles.gem, pacTiles.snowFloor, pacTiles.teleporter, pacTiles.pacStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000101020101000101000001000101030101010000010101000101010300000101000101010000000003040305010401010000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.snowWall, pacTiles.ice, pacTiles.snowFloor, pacTiles.gem, pacTiles.spikes, pacTiles.pacStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000102010101030101000004010506010101020000010100010001050000000101050101000101000001000101000101050000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.snowWall, pacTiles.ice, pacTiles.teleporter, pacTiles.snowFloor, pacTiles.pacStart, pacTiles.gem, pacTiles.spikes], TileScale.Sixteen)))
pac.setTileMeaning(pacTiles.gem, pac.Meaning.Dot)
pac.setPoints(pac.Prize.Dot, 100)
pac.setLives(9)
pac.moveOnlyWhileHeld(true)
pac.setPicture(pac.Actor.Pac, img`
    . . . . f f f f f . . . .
    . . . f f f f f f f . . .
    . . . f f f 1 1 1 f . . .
    . . . f f f 1 f 1 4 4 4 .
    . . . f f f 1 1 1 4 4 . .
    . . f 2 2 2 2 2 2 2 f . .
    . 2 2 2 2 2 2 2 2 f f . .
    . 2 f f f 1 1 1 1 1 f f .
    . f f f f 1 1 1 1 1 f f .
    . f f f f 1 1 1 1 1 f . .
    . . f f f 1 1 1 1 1 f . .
    . . . f f f 1 1 1 f . . .
    . . . 4 4 4 . 4 4 4 4 . .
`)
pac.startGame(pac.Rules.Classic)
