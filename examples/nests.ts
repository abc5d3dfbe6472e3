// Nests hatch wasps, and the bear's bombs destroy both. Put this in place of main.ts.
pac.onButton(pac.Button.A, function () {
    pac.addBomb(pac.column(pac.Actor.Pac), pac.row(pac.Actor.Pac), 2, 1.5)
})
pac.every(0.5, function () {
    pac.showCounter("nests", pac.countTiles(pacTiles.nest))
    pac.forEachTile(pacTiles.nest, function (column, row) {
        if (pac.ghostCount() <= pac.level() && Math.percentChance(5)) {
            pac.spawnGhost(5, pac.Personality.Chaser, column, row)
        }
    })
    if (pac.countTiles(pacTiles.nest) == 0) {
        pac.clearLevel()
    }
})
pac.setTitle("Bomb Bear")
pac.say("Blow up every wasp nest! A drops a bomb. Then hide round a corner.")
pac.moveOnlyWhileHeld(true)
pac.setSpeed(pac.Actor.AllGhosts, 30)
pac.setPicture(pac.Actor.Pac, img`
    . . f f f . . . . . f f f . . .
    . f 1 1 1 f f f f f 1 1 1 f . .
    . f 1 3 1 1 1 1 1 1 1 3 1 f . .
    . . f 1 1 1 1 1 1 1 1 1 f . . .
    . f 1 1 1 1 f 1 1 1 f 1 1 f . .
    . f 1 1 1 1 f 1 1 1 f 1 1 f . .
    . f 1 1 1 1 1 d f f d 1 1 f . .
    . f 1 1 1 1 1 d d d d 1 1 f . .
    . . f f 1 1 1 1 2 2 1 f f . . .
    . f 1 f 2 2 2 2 2 2 2 f 1 f . .
    f 1 1 1 f 2 2 2 2 2 f 1 1 1 f .
    . f f 1 1 1 1 2 2 1 d 1 f f . .
    . . f 1 1 1 1 1 1 1 d 1 f . . .
    . . f 1 1 1 f f f 1 1 1 f . . .
    . . f 1 1 1 1 f . f 1 1 1 f . .
    . . . f f f f . . . f f f . . .
`)
pac.setPicture(pac.Actor.AllGhosts, img`
    . . . 9 9 9 . . 9 9 9 . . . . .
    . . 9 1 1 1 9 9 1 1 1 9 . . . .
    . . 9 1 1 1 1 9 1 1 1 9 . 5 . 5
    . . . 9 1 1 1 9 1 9 . . . 5 . 5
    . . . . 9 9 9 9 9 . . . 5 5 5 .
    . . . 5 5 f 5 5 f 5 . 5 5 5 5 5
    . . 5 5 5 f 5 5 f f 5 5 1 2 5 1
    . f 5 5 5 f 5 5 f f 5 5 2 2 5 2
    1 f 5 5 5 f 5 5 f f 5 5 5 5 5 5
    . f 4 4 4 f 4 4 f f 4 5 5 5 5 4
    . . 4 4 4 f 4 4 f 4 . 4 4 4 4 .
    . . . 4 4 f 4 4 f 4 . . . . . .
    . . . . . 4 . . 4 . . . . . . .
    . . . . 4 . . 4 . . . . . . . .
    . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . .
`)
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0b0007000000000000000000000000000102020203020202040000020002000300020002000002020203020202020200000200030002000200030000040202020202030204000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2
    2 . . . . . . . . . 2
    2 . 2 . 2 . 2 . 2 . 2
    2 . . . . . . . . . 2
    2 . 2 . 2 . 2 . 2 . 2
    2 . . . . . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.hiveWall, pacTiles.pacStart, pacTiles.hiveFloor, pacTiles.crate, pacTiles.nest], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0d000900000000000000000000000000000001020202030202020202040000020002000200030002000200000202020302020203020202000003000200040002000200030000020202020203020202020200000200030002000200030002000004020202020302020203040000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2 2 2
    2 . . . . . . . . . . . 2
    2 . 2 . 2 . 2 . 2 . 2 . 2
    2 . . . . . . . . . . . 2
    2 . 2 . 2 . 2 . 2 . 2 . 2
    2 . . . . . . . . . . . 2
    2 . 2 . 2 . 2 . 2 . 2 . 2
    2 . . . . . . . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.hiveWall, pacTiles.pacStart, pacTiles.hiveFloor, pacTiles.crate, pacTiles.nest], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0f000b00000000000000000000000000000000000102030202020102020203020100000200020003000200030002000200000202020302020202020302020200000300020002000200020002000300000202040402020502020404020200000300020002000200020002000300000202020302020202020302020200000200020003000200030002000200000102030202020102020203020100000000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 . . . . . . . . . . . . . 2
    2 . 2 . 2 . 2 . 2 . 2 . 2 . 2
    2 . . . . . . . . . . . . . 2
    2 . 2 . 2 . 2 . 2 . 2 . 2 . 2
    2 . . . . . . . . . . . . . 2
    2 . 2 . 2 . 2 . 2 . 2 . 2 . 2
    2 . . . . . . . . . . . . . 2
    2 . 2 . 2 . 2 . 2 . 2 . 2 . 2
    2 . . . . . . . . . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.hiveWall, pacTiles.nest, pacTiles.hiveFloor, pacTiles.crate, pacTiles.mud, pacTiles.pacStart], TileScale.Sixteen)))
pac.startGame(pac.Rules.OwnMazes)
