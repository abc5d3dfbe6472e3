// A Spanish market and its shop. Coins (monedas) and boots (botas) are saved. Put this in place of main.ts.
pac.onEvent(pac.Event.DotEaten, function () {
    pac.remember("monedas", pac.recall("monedas") + 1)
})
pac.onTileBought(pacTiles.boots, 25, "monedas", function () {
    pac.remember("botas", Math.min(pac.recall("botas") + 1, 5))
    pac.setSpeed(pac.Actor.Pac, 70 + 10 * pac.recall("botas"))
})
pac.onTileBought(pacTiles.heart, 15, "monedas", function () {
    pac.changeLivesBy(1)
})
pac.setSpeed(pac.Actor.Pac, 70 + 10 * pac.recall("botas"))
pac.setTitle("El Mercado")
pac.say("¡Recoge monedas y huye de los toros! Luego compra botas para correr más, o vidas.")
pac.setWords("READY!|pause|go on|Paused|Resume|Start level again|Sound|On|Off|Quit|up/down|left/right|change|back|score|You win!|Game over|Best|Level|A new best score!|You are in the top five!|play again|Your initials|press key|rub out|DEL|OK|El Mercado scores|slow", "Listos|pausa|sigue|Pausa|Seguir|Repetir el nivel|Sonido|Sí|No|Salir|elige|izq/der|cambia|atrás|Puntos|¡Has ganado!|Fin del juego|Récord|Nivel|¡Nuevo récord!|¡Entre los 5 mejores!|otra vez|Tus iniciales|pulsa|borra|<-|sí|Los mejores|lento")
pac.setTileMeaning(pacTiles.coin, pac.Meaning.Dot)
pac.setSpeed(pac.Actor.AllGhosts, 50)
pac.setPicture(pac.Actor.Pac, img`
    . . . . . f f f f f f . . . . .
    . . . . f 8 8 8 8 8 8 f . . . .
    . . f f 8 8 8 8 8 8 8 8 f f . .
    . f 9 9 9 9 9 9 9 9 9 9 9 9 f .
    . . f f f e e e e e e f f f . .
    . . f f f e 1 f e 1 f e f . . .
    . f f f f e e e e e e e f . . .
    . f f f . f e e e 1 1 f . . . .
    . . f . f f 8 8 8 8 f f . . . .
    . . . f e 8 8 8 8 8 8 e f . . .
    . . f e f 8 8 8 8 8 8 f e f . .
    . . . f f 8 9 9 9 9 8 f f . . .
    . . . f 8 8 8 8 8 8 8 8 f . . .
    . . . f f f f f f f f f f . . .
    . . . . f e f . . f e f . . . .
    . . . . f f f f . f f f f . . .
`)
pac.setPicture(pac.Actor.AllGhosts, img`
    . . . . . . . . . . . . . . . .
    . . . . . . . f . . . . . . f .
    . . . . . . f 1 f . . . . f 1 f
    . . . . . . f 1 f f f f f f 1 f
    . . . . . . . f 1 c c c c 1 f .
    f . . . f f f f c c c c c c f .
    c f . f c c c f c 1 2 c 1 2 f .
    . c f c c c c f c c c c c c f .
    . f c c c c c f c c 3 3 3 3 f .
    . f c c c c c c f c 3 f 3 f f .
    . f c c c c c c c f 3 3 3 3 f .
    . f c c c c c c c c f 5 5 f . .
    . f c c c f f f f c c f f . . .
    . f c c f . . . f c c f . . . .
    . f c c f . . . f c c f . . . .
    . f f f f . . . f f f f . . . .
`)
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0b0007000000000000000000000000000101010203020101010000010000010001000001000001010101010101010100000100000100010000010000010101020402010101000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2
    2 . . . . . . . . . 2
    2 . 2 2 . 2 . 2 2 . 2
    2 . . . . . . . . . 2
    2 . 2 2 . 2 . 2 2 . 2
    2 . . . . . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.marketWall, pacTiles.coin, pacTiles.marketFloor, pacTiles.ghostStart, pacTiles.pacStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0b0007000000000000000000000000000000000000000000000000000001000000020000000000000300000003000000000403030303030303050000000000000000000000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2
    2 2 2 . 2 2 2 . 2 2 2
    2 2 2 . 2 2 2 . 2 2 2
    2 . . . . . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.marketWall, pacTiles.boots, pacTiles.heart, pacTiles.marketFloor, pacTiles.pacStart, pacTiles.exit], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0f000900000000000000000000000000000000000102030303030003030303020100000300000003030303030000000300000303030003000000030003030300000000030303030203030303000000000303030003000000030003030300000300000003000000030000000300000303030303020402030303030300000000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 . . . . . . 2 . . . . . . 2
    2 . 2 2 2 . . . . . 2 2 2 . 2
    2 . . . 2 . 2 2 2 . 2 . . . 2
    2 2 2 . . . . . . . . . 2 2 2
    2 . . . 2 . 2 2 2 . 2 . . . 2
    2 . 2 2 2 . 2 2 2 . 2 2 2 . 2
    2 . . . . . . . . . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.marketWall, pacTiles.ghostStart, pacTiles.marketFloor, pacTiles.coin, pacTiles.pacStart], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0b0007000000000000000000000000000000000000000000000000000001000000020000000000000300000003000000000403030303030303050000000000000000000000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2
    2 2 2 . 2 2 2 . 2 2 2
    2 2 2 . 2 2 2 . 2 2 2
    2 . . . . . . . . . 2
    2 2 2 2 2 2 2 2 2 2 2
    2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.marketWall, pacTiles.boots, pacTiles.heart, pacTiles.marketFloor, pacTiles.pacStart, pacTiles.exit], TileScale.Sixteen)))
pac.addPaintedMaze(tiles._tilemapEditor(tiles.createTilemap(hex`0f000a00000000000000000000000000000000000102020202020002020202020100000200000200020202000200000200000202020200000200000202020200000200020202020102020202000200030200020000020002000002000203000202020202020202020202020200000200000200020002000200000200000202020200030403000202020200000000000000000000000000000000`, img`
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
    2 . . . . . . 2 . . . . . . 2
    2 . 2 2 . 2 . . . 2 . 2 2 . 2
    2 . . . . 2 2 . 2 2 . . . . 2
    2 . 2 . . . . . . . . . 2 . 2
    . . 2 . 2 2 . 2 . 2 2 . 2 . .
    2 . . . . . . . . . . . . . 2
    2 . 2 2 . 2 . 2 . 2 . 2 2 . 2
    2 . . . . 2 . . . 2 . . . . 2
    2 2 2 2 2 2 2 2 2 2 2 2 2 2 2
`, [pacTiles.marketWall, pacTiles.ghostStart, pacTiles.coin, pacTiles.marketFloor, pacTiles.pacStart], TileScale.Sixteen)))
pac.startGame(pac.Rules.OwnMazes)
