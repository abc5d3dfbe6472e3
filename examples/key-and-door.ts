// The key opens the purple door to the treasure room. Put this in place of main.ts.
pac.onItemEaten("key", function () {
    pac.setTile(7, 5, pac.Tile.Floor)
})
pac.addPictureMaze(img`
    8 8 8 8 8 8 8 8 8 8 8 8 8
    8 1 1 1 8 7 1 7 8 1 1 1 8
    8 1 8 1 8 1 1 1 8 1 8 1 8
    8 1 1 1 8 1 1 1 8 1 1 1 8
    8 8 1 8 8 8 d 8 8 8 1 8 8
    8 1 1 1 1 1 1 1 1 1 1 1 8
    8 1 8 8 8 1 8 1 8 8 8 1 8
    8 1 1 2 8 1 8 1 8 3 1 1 8
    8 8 1 8 8 1 8 1 8 8 1 8 8
    8 1 1 1 1 1 1 1 1 1 1 1 8
    8 1 8 8 8 1 8 1 8 8 8 1 8
    8 1 1 1 1 1 5 1 1 1 1 1 8
    8 8 8 8 8 8 8 8 8 8 8 8 8
`)
pac.addItem("key", img`
    . . . . . . .
    4 4 4 . . . .
    4 . 4 4 4 4 4
    4 . 4 . 4 . 4
    4 4 4 . 4 . 4
    . . . . . . .
    . . . . . . .
`, 2, 2)
pac.startGame(pac.Rules.Classic)
