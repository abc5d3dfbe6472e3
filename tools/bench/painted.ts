// One scrolling tilemap of the gallery's tiles, as a painted maze and as stock Arcade plays it.
import { readProject, withFiles, type Project } from "../makecode/project.ts"
import { isWall, newMaze } from "../mazes/core/core.ts"
import { isGhostStart, TILE } from "../mazes/maze.ts"
import { packageDir } from "../paths.ts"

const TILESET = ["dungeonFloor", "dot", "powerPellet", "pacStart", "ghostStart", "dungeonWall"]

/** The source of a tilemap of 27 x 31 tiles, with four ghosts. */
function tilemap(): string {
    const { width, height, tiles } = newMaze(1)
    const pictureOf = (tile: number): number => {
        if (isWall(tile)) return TILESET.indexOf("dungeonWall")
        if (isGhostStart(tile)) return TILESET.indexOf("ghostStart")
        return tile <= TILE.pacStart ? tile : TILESET.indexOf("dungeonFloor")
    }
    const data = Buffer.from([width, 0, height, 0, ...tiles.map(pictureOf)]).toString("hex")
    const walls = Array.from(tiles, (tile, cell) => (cell % width ? "" : "\n") + (isWall(tile) ? "2" : ".")).join("")
    const pictures = TILESET.map(name => `pacTiles.${name}`).join()
    return `tiles.createTilemap(hex\`${data}\`, img\`${walls}\`, [${pictures}], TileScale.Sixteen)`
}

const withMain = (main: string): Project => withFiles(readProject(packageDir), { "main.ts": main })

/** Pac turns at every side street, left and right in turn, so the view never stops scrolling. */
export function paintedGame(): Project {
    return withMain(`pac.addPaintedMaze(${tilemap()})
pac.shield(999)
let turn = 1
pac.onEvent(pac.Event.TileEntered, () => {
    const way = pac.direction(pac.Actor.Pac)
    const open = [way + turn, way, way - turn, way + 2].find(one => pac.canMove(pac.Actor.Pac, one & 3)) & 3
    if (open != way) turn = randint(0, 1) * 2 - 1
    pac.steer(open)
})
pac.startGame(pac.Rules.Classic)`)
}

export function stockPaintedGame(): Project {
    return withMain(`tiles.setCurrentTilemap(${tilemap()})
const player = sprites.create(pacTiles.pacStart, SpriteKind.Player)
tiles.placeOnRandomTile(player, pacTiles.pacStart)
controller.moveSprite(player, 90, 90)
scene.cameraFollowSprite(player)
for (const place of tiles.getTilesByType(pacTiles.ghostStart)) {
    const ghost = sprites.create(pacTiles.ghostStart, SpriteKind.Enemy)
    tiles.placeOnTile(ghost, place)
    ghost.follow(player, 60)
}
info.setScore(0)
info.setLife(3)
scene.onOverlapTile(SpriteKind.Player, pacTiles.dot, (_player, place) => {
    tiles.setTileAt(place, pacTiles.dungeonFloor)
    info.changeScoreBy(1)
})
sprites.onOverlap(SpriteKind.Player, SpriteKind.Enemy, () => {})`)
}
