// Your own maze. Put this in place of main.ts, then click the palette beside the picture and paint.
// 8 is a wall, 1 a dot, 7 a power pellet, 5 is Pac, 2 and 3 are ghosts, and b is a wall that only ghosts cross.
pac.addPictureMaze(img`
    8 8 8 8 8 8 . 8 8 8 8 8 8
    8 7 1 1 1 1 1 1 1 1 1 7 8
    8 1 8 8 8 1 8 1 8 8 8 1 8
    8 1 1 1 1 1 8 1 1 1 1 1 8
    8 1 8 1 8 8 8 8 8 1 8 1 8
    8 1 8 1 b 2 . 3 b 1 8 1 8
    . 1 8 1 8 8 8 8 8 1 8 1 .
    8 1 1 1 1 1 1 1 1 1 1 1 8
    8 1 8 8 8 1 8 1 8 8 8 1 8
    8 1 1 1 8 1 5 1 8 1 1 1 8
    8 8 8 1 8 1 8 1 8 1 8 8 8
    8 7 1 1 1 1 1 1 1 1 1 7 8
    8 8 8 8 8 8 . 8 8 8 8 8 8
`)
pac.setWallColors(7, 15)
pac.startGame(pac.Rules.Classic)
