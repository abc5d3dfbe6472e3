// Eat every dot in a factory of belts and one-way doors. Put this in place of main.ts.
pac.onTileEntered(pacTiles.button, function () {
    // To swap two tiles, one of them waits as mud.
    pac.replaceTiles(pacTiles.beltLeft, pacTiles.mud)
    pac.replaceTiles(pacTiles.beltRight, pacTiles.beltLeft)
    pac.replaceTiles(pacTiles.mud, pacTiles.beltRight)
    pac.replaceTiles(pacTiles.beltUp, pacTiles.mud)
    pac.replaceTiles(pacTiles.beltDown, pacTiles.beltUp)
    pac.replaceTiles(pacTiles.mud, pacTiles.beltDown)
    scene.cameraShake(3, 300)
})
pac.setTitle("Dot Factory")
pac.say("Eat all the dots! A red button turns every belt round.")
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`1000070000000000000000000000000000000000000102030404030303030305050303000003000300000300060003000003030000030003070703000000030000030800000300030000030303090300000303000003030305050303030303070703030000000000000000000000000000000000`, img`
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
`, [pacTiles.factoryWall, pacTiles.pacStart, pacTiles.factoryFloor, pacTiles.dot, pacTiles.beltRight, pacTiles.beltLeft, pacTiles.button, pacTiles.oneWayLeft, pacTiles.powerPellet, pacTiles.ghostStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`13000a0000000000000000000000000000000000000000000102030304040403030303030404030303000003000003000000030005000300000300030000030303030606060303070303000003080300000009000000000000090000000000000a0000000009000000000000090000000000000a0000000308030606030303030303030b0b0303030000030003000003000003000003000003050300000303030606030303070303030c0c0303030000000000000000000000000000000000000000`, img`
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . .
`, [pacTiles.factoryWall, pacTiles.pacStart, pacTiles.factoryFloor, pacTiles.dot, pacTiles.beltLeft, pacTiles.button, pacTiles.beltRight, pacTiles.ghostStart, pacTiles.powerPellet, pacTiles.oneWayUp, pacTiles.beltUp, pacTiles.oneWayRight, pacTiles.oneWayLeft], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`14000f0000000000000000000000000000000000000000000001010102020101010101010202010103010100000104010000010000000001000001000000010000010101050501010106010100000101010101000000070000000000080000000000000008000000000007000000000008000000000000000800000000010301020201010109010101050501010101000001000100000100000a00000100000100000100000101010b0b010101010101010b0b0101060100000008000000000000000c000000000000080000000008000000000000000c000000000000080000000101010101020201010601010b0b01010101000001000400010000010003000100000100000100000101010101020201010101010d0d01010101000000000000000000000000000000000000000000`, img`
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . .
`, [pacTiles.factoryWall, pacTiles.dot, pacTiles.beltRight, pacTiles.powerPellet, pacTiles.button, pacTiles.oneWayRight, pacTiles.ghostStart, pacTiles.oneWayDown, pacTiles.beltDown, pacTiles.factoryFloor, pacTiles.pacStart, pacTiles.beltLeft, pacTiles.beltUp, pacTiles.oneWayLeft], TileScale.Sixteen)))
pac.setLives(5)
pac.waitForFirstPress(true)
pac.setSpeed(pac.Actor.Pac, 75)
pac.setSpeed(pac.Actor.AllGhosts, 40)
pac.setPicture(pac.Actor.AllGhosts, img`
    . . . . . f 5 f . . . . .
    . . f f f f 4 f f f f . .
    . f 4 4 4 4 4 4 4 4 4 f .
    . f 4 f f f f f f f 4 f .
    . f 4 f 2 2 f 2 2 f 4 f .
    . f 4 f f f f f f f 4 f .
    . f 4 4 1 4 1 4 1 4 4 f .
    . . f f f f f f f f f . .
    f b f 4 4 4 4 4 4 4 f b f
    f b f 4 4 5 5 5 4 4 f b f
    . f f f f f f f f f f f .
    . f b d b d b d b d b f .
    . . f f f f f f f f f . .
`)
pac.startGame(pac.Rules.Classic)
