// Three dungeons, with keys, doors and lava. Put this in place of main.ts.
pac.onEvent(pac.Event.LevelStarted, function () {
    if (pac.level() == 1) {
        pac.say("You fell into a dungeon! Find the keys, and get to the exit.")
    } else if (pac.level() == 2) {
        pac.say("Two doors need two keys. Mind the lava!")
    } else {
        pac.say("Magic boots! They let you run over lava, but only for 6 seconds.")
    }
})
pac.onEvent(pac.Event.GameWon, function () {
    pac.say("Daylight at last! You are free.")
})
pac.onTileEntered(pacTiles.boots, function () {
    pac.shield(6)
})
pac.setTitle("Lava Dungeon")
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0f000900000000000000000000000000000000000102030204000302020302020500000202060602000200000200000200000302060602070202060606020800000202020302000200000200000200000000000000000302020302020400000902030206000000020000000000000602020203020702020302000000000000000000000000000000000000`, img`
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . .
`, [pacTiles.dungeonWall, pacTiles.pacStart, pacTiles.dungeonFloor, pacTiles.coin, pacTiles.key, pacTiles.powerPellet, pacTiles.lava, pacTiles.door, pacTiles.ghostStart, pacTiles.exit], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`13000b000000000000000000000000000000000000000000010203020004040404040404000203020100000200000200040203050302040002000002000002000002000402040404020400020000020000060203020202020404040202020203020600000200000200040204040402040002000002000002020302000402020302020400020302020000000000000004040402040404000000000000000703080308020203020302020202040303000000000000000202020902020204020203040000000000000000000000000000000000000000`, img`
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
    . . . . . . . . . . . . . . . . . . .
`, [pacTiles.dungeonWall, pacTiles.key, pacTiles.dungeonFloor, pacTiles.coin, pacTiles.lava, pacTiles.powerPellet, pacTiles.ghostStart, pacTiles.exit, pacTiles.door, pacTiles.pacStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`15000d00000000000000000000000000000000000000000000000102030204000505050505050500030206020100000200020002000505030103050500020002000200000302060203000505050505050500020207020200000200020002000505050505050500020002000200000202070202000505050505050500040203020300000000020000000505050505050500000000000000000302020202030202020802020203020202020600000200000500000205050205050200000500000200000302020202020302020902020302020202020300000000000000000000000a00000000000000000000000b0305050505080a030a00000000000000000000000000000000000000000000000000000000000000`, img`
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
`, [pacTiles.dungeonWall, pacTiles.key, pacTiles.dungeonFloor, pacTiles.coin, pacTiles.teleporter, pacTiles.lava, pacTiles.ghostStart, pacTiles.powerPellet, pacTiles.boots, pacTiles.pacStart, pacTiles.door, pacTiles.exit], TileScale.Sixteen)))
pac.setTileMeaning(pacTiles.coin, pac.Meaning.Dot)
pac.moveOnlyWhileHeld(true)
pac.setSpeed(pac.Actor.Pac, 75)
pac.setSpeed(pac.Actor.AllGhosts, 40)
pac.startGame(pac.Rules.Classic)
