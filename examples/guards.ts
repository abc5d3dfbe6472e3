// Steal the gems from a museum. A guard who sees you charges down his corridor. Put this in place of main.ts.
pac.onPacSeen(function () {
    scene.cameraShake(3, 300)
    pac.setSpeed(pac.Actor.ThisGhost, 90 + 20 * pac.level())
    pac.after(1.5, function () {
        pac.setSpeed(pac.Actor.ThisGhost, 40)
    })
})
pac.onEvent(pac.Event.DotEaten, function () {
    if (pac.dotsLeft() == 0) {
        pac.replaceTiles(pacTiles.door, pacTiles.museumFloor)
    }
})
pac.setTitle("Gem Thief")
pac.say("Take every gem to open the way out. Hide until the guards look away!")
pac.setTileMeaning(pacTiles.gem, pac.Meaning.Dot)
pac.moveOnlyWhileHeld(true)
pac.setBehavior(pac.Actor.AllGhosts, pac.Behavior.Patrol)
pac.setSpeed(pac.Actor.AllGhosts, 40)
pac.setPicture(pac.Actor.Pac, img`
    . . . . . . f f f f f f . . . .
    . . . . . f 2 2 2 2 2 2 f . . .
    . . . . f 2 2 2 2 2 2 2 2 f . .
    . . . . f d d d d d d d d f . .
    . . f f f f f f 1 f f 1 f f . .
    . f 4 4 f f f f 1 f f 1 f f . .
    f 4 4 4 4 f d d d d d d d f . .
    f 4 5 4 4 4 f d d d e e f . . .
    f 4 4 4 4 f 1 1 1 1 1 1 1 f . .
    f 4 4 4 4 f f f f f f f d f . .
    . f 4 4 e f 1 1 1 1 1 1 1 f . .
    . . f f f f f f f f f f f f . .
    . . . . . f 1 1 1 1 1 1 f . . .
    . . . . . f f f f f f f f . . .
    . . . . . f f f . . f f f . . .
    . . . . f f f f . . f f f f . .
`)
pac.setPicture(pac.Actor.AllGhosts, img`
    . . . . f f f f f f f . . . . .
    . . . f 9 9 9 9 5 9 9 f . . . .
    . . . f 9 9 9 9 9 9 9 9 f f . .
    . . . f f f f f f f f f f f . .
    . . . f e d d f d d f d f . . .
    . . . f e d d d d d d d f . . .
    . . . f d d d e e e e d f . . .
    . . . . f d d d d d d f . . . .
    . . f f 9 9 9 9 1 9 9 9 f f . f
    . f 9 9 9 9 9 9 1 9 5 9 9 f f 5
    . f 9 f 9 9 9 9 1 9 9 9 d d 1 5
    . f d f 9 9 9 9 1 9 9 9 f f f 5
    . . f f f f f 5 5 f f f f . . f
    . . . f 8 8 8 f f 8 8 8 f . . .
    . . . f 8 8 f . . f 8 8 f . . .
    . . . f f f f . . f f f f f . .
`)
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0b0007000000000000000000000000000100000002000000030000040004040404050006000004040400000004040400000200040404040400020000000000000200000000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2
    2 . 2 2 2 . 2 2 2 . 2
    2 . 2 . . . . . 2 . 2
    2 . . . 2 2 2 . . . 2
    2 . 2 . . . . . 2 . 2
    2 2 2 2 2 . 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.museumWall, pacTiles.pacStart, pacTiles.gem, pacTiles.exit, pacTiles.museumFloor, pacTiles.ghostStart, pacTiles.door], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0f000900000000000000000000000000000000000000010000000100000001000000000202020202020202020202020300000000000200000000000200000000000402020200000100000202050600000000000200000200000200000000000302020202020202020202020200000001000000010001000000010000000000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 . 2 2 2 . 2 2 2 . 2 2 2
    2 . . . . . . . . . . . . . 2
    2 2 2 2 . 2 2 2 2 2 . 2 2 2 2
    2 . . . . 2 2 . 2 2 . . . . 2
    2 2 2 2 . 2 2 . 2 2 . 2 2 2 2
    2 . . . . . . . . . . . . . 2
    2 2 . 2 2 2 . 2 . 2 2 2 . 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.museumWall, pacTiles.gem, pacTiles.museumFloor, pacTiles.ghostStart, pacTiles.pacStart, pacTiles.door, pacTiles.exit], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`11000c00000000000000000000000000000000000000000000000100000000000100000000000000000202020203000202020203000000000000020000000200020000000200000000040202020100020202000102020201000000000200000002000200000002000000000000020202020200020202020200000000000000000200000000000200000000000003020202020202020202020202020200000001000000000005000000000001000000000000000000000600000000000000000000000000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 . 2 2 2 2 2 . 2 2 2 2 2
    2 2 2 . . . . . 2 . . . . . 2 2 2
    2 2 2 . 2 2 2 . 2 . 2 2 2 . 2 2 2
    2 . . . . . 2 . . . 2 . . . . . 2
    2 2 2 . 2 2 2 . 2 . 2 2 2 . 2 2 2
    2 2 2 . . . . . 2 . . . . . 2 2 2
    2 2 2 2 2 . 2 2 2 2 2 . 2 2 2 2 2
    2 . . . . . . . . . . . . . . . 2
    2 2 . 2 2 2 2 2 . 2 2 2 2 2 . 2 2
    2 2 2 2 2 2 2 2 . 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.museumWall, pacTiles.gem, pacTiles.museumFloor, pacTiles.ghostStart, pacTiles.pacStart, pacTiles.door, pacTiles.exit], TileScale.Sixteen)))
pac.startGame(pac.Rules.OwnMazes)
