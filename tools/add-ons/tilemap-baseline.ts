// A maze game as Arcade's tutorials would have it: a tilemap, five sprites with physics, and the stock score.
// It is only a yardstick, so its ghosts just bounce from side to side.
namespace pocket.tilemapBaseline {
    const SIDE = 8
    const GHOSTS = 4
    const HEADER_BYTES = 4
    /** The colour that marks a wall in a tilemap's layer of walls. */
    const SOLID = 2

    const enum Picture {
        Floor,
        Wall,
        Dot
    }

    function drawPictures(): Image[] {
        const pictures = [image.create(SIDE, SIDE), image.create(SIDE, SIDE), image.create(SIDE, SIDE)]
        pictures[Picture.Wall].drawRect(0, 0, SIDE, SIDE, 8)
        pictures[Picture.Dot].fillRect(3, 3, 2, 2, 1)
        return pictures
    }

    function pictureOf(tile: Tile): Picture {
        if (tile >= Tile.Gate && tile < Tile.Teleporter) return Picture.Wall
        return tile == Tile.Dot || tile == Tile.PowerPellet ? Picture.Dot : Picture.Floor
    }

    function setTilemap(width: number, height: number, cells: Buffer, pictures: Image[]): void {
        const data = Buffer.create(HEADER_BYTES + cells.length)
        data.setNumber(NumberFormat.UInt16LE, 0, width)
        data.setNumber(NumberFormat.UInt16LE, 2, height)
        const walls = image.create(width, height)
        for (let cell = 0; cell < cells.length; cell++) {
            const picture = pictureOf(cells[cell])
            data[HEADER_BYTES + cell] = picture
            if (picture == Picture.Wall) walls.setPixel(cell % width, Math.idiv(cell, width), SOLID)
        }
        tiles.setCurrentTilemap(tiles.createTilemap(data, walls, pictures, TileScale.Eight))
    }

    /** The first cell from `from` on that holds this tile, or `from` if none does. */
    function find(cells: Buffer, tile: Tile, from: number): number {
        for (let cell = from; cell < cells.length; cell++) if (cells[cell] == tile) return cell
        return from
    }

    function addSprite(kind: number, colour: number, cell: number, width: number): Sprite {
        const square = image.create(SIDE, SIDE)
        square.fill(colour)
        const sprite = sprites.create(square, kind)
        tiles.placeOnTile(sprite, tiles.getTileLocation(cell % width, Math.idiv(cell, width)))
        return sprite
    }

    export function start(width: number, height: number, cells: Buffer): void {
        const pictures = drawPictures()
        setTilemap(width, height, cells, pictures)

        const player = addSprite(SpriteKind.Player, 5, find(cells, Tile.PacStart, 0), width)
        controller.moveSprite(player, 60, 60)
        scene.cameraFollowSprite(player)
        for (let i = 0; i < GHOSTS; i++) {
            const cell = find(cells, Tile.Dot, Math.idiv(i * cells.length, 2 * GHOSTS))
            const ghost = addSprite(SpriteKind.Enemy, 2 + i, cell, width)
            ghost.vx = 56
            ghost.setBounceOnWall(true)
        }

        info.setScore(0)
        info.setLife(3)
        scene.onOverlapTile(SpriteKind.Player, pictures[Picture.Dot], (_player, place) => {
            tiles.setTileAt(place, pictures[Picture.Floor])
            info.changeScoreBy(10)
        })
        // Looking for overlaps is the cost. Losing a life would end the game, and the measuring with it.
        sprites.onOverlap(SpriteKind.Player, SpriteKind.Enemy, () => {})
    }
}
