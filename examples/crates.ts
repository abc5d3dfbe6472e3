// A puzzle: push a crate on to every button. Put this in place of main.ts.
pac.onEvent(pac.Event.TileEntered, function () {
    // A button that is under a crate is not counted.
    pac.showCounter("buttons", pac.countTiles(pacTiles.button))
    if (pac.countTiles(pacTiles.button) == 0) {
        pac.changeScoreBy(100 * pac.level())
        pac.clearLevel()
    }
})
pac.onButton(pac.Button.A, function () {
    pac.goToLevel(pac.level())
})
pac.setTitle("Crate Crew")
pac.say("Push a crate on to every button. Stuck? Press A to start the room again.")
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000001010101010100000001010201030101040000010101000001010100000401010301010101000000010101010101000000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.warehouseWall, pacTiles.warehouseFloor, pacTiles.pacStart, pacTiles.crate, pacTiles.button], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000000010202020000000000020202000202000000000202020202020000000002030004020200000000000202020200000000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.warehouseWall, pacTiles.pacStart, pacTiles.warehouseFloor, pacTiles.button, pacTiles.crate], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000102020000020202000002030202020202020000020202000002020400000002000000000202000000010202020302020000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.warehouseWall, pacTiles.button, pacTiles.warehouseFloor, pacTiles.crate, pacTiles.pacStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000001010100000000000000010001020101000000030201010000010100000104000101010101000000000003010100000000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.warehouseWall, pacTiles.warehouseFloor, pacTiles.crate, pacTiles.button, pacTiles.pacStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000101000001010200000001010203040100010000000103000201010100000101010001000301000001010101010001010000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.warehouseWall, pacTiles.warehouseFloor, pacTiles.button, pacTiles.crate, pacTiles.pacStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0a00070000000000000000000000000000000101000000000002010101010301000000010001030001010400000101030100010101000000000101010202000000000000000000000000`, img`
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
    . . . . . . . . . .
`, [pacTiles.warehouseWall, pacTiles.warehouseFloor, pacTiles.button, pacTiles.crate, pacTiles.pacStart], TileScale.Sixteen)))
pac.moveOnlyWhileHeld(true)
pac.setSpeed(pac.Actor.Pac, 80)
pac.setPicture(pac.Actor.Pac, img`
    . . . . f f f f f . . . .
    . . . f 5 5 1 5 5 f . . .
    . . f 5 5 5 5 5 5 5 f f .
    . . f 5 5 5 5 5 5 5 5 5 f
    . . f f e d d f d f f f .
    . . . f e d d d d d f . .
    . . . f f d d d d f . . .
    . . f 8 8 7 7 7 8 8 f f .
    . . f 8 7 7 7 7 7 d d f .
    . . f 8 8 8 8 8 8 f f f .
    . . . f 8 8 8 8 8 f . . .
    . . . f 8 8 f 8 8 f . . .
    . . . f e e f e e e f . .
`)
pac.startGame(pac.Rules.Classic)
