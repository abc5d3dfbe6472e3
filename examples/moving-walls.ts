// Every three seconds, one pair of doors opens and another pair shuts. Put this in place of main.ts.
let shut = false
function setDoors(across: number, down: number): void {
    pac.setTile(4, 7, across)
    pac.setTile(10, 7, across)
    pac.setTile(7, 4, down)
    pac.setTile(7, 10, down)
}
pac.every(3, function () {
    shut = !shut
    if (shut) {
        setDoors(pac.Tile.Wall, pac.Tile.Floor)
    } else {
        setDoors(pac.Tile.Floor, pac.Tile.Wall)
    }
    music.playTone(196, 80)
})
pac.addPictureMaze(img`
    8 8 8 8 8 8 8 8 8 8 8 8 8
    8 2 1 1 1 1 1 1 1 1 1 3 8
    8 1 8 8 8 8 1 8 8 8 8 1 8
    8 1 8 8 8 8 . 8 8 8 8 1 8
    8 1 8 8 1 1 1 1 1 8 8 1 8
    8 1 8 8 1 8 1 8 1 8 8 1 8
    8 1 1 . 1 1 5 1 1 . 1 1 8
    8 1 8 8 1 8 1 8 1 8 8 1 8
    8 1 8 8 1 1 1 1 1 8 8 1 8
    8 1 8 8 8 8 . 8 8 8 8 1 8
    8 1 8 8 8 8 1 8 8 8 8 1 8
    8 7 1 1 1 1 1 1 1 1 1 7 8
    8 8 8 8 8 8 8 8 8 8 8 8 8
`)
pac.startGame(pac.Rules.Classic)
