// A maze as a picture, with one pixel for each tile.
namespace pocket {
    /** The tile for each of the 16 colours. The key is at the top of levels.ts, and never changes. */
    export function pictureKey(): Buffer {
        // Floor, dot, red, pink, orange, Pac, teleporter a, pellet, wall, cyan, b, gate, house, its wall, c, border.
        return hex`00 01 04 05 07 03 10 02 0a 06 11 09 08 0b 12 0c`
    }

    /** Reads a picture with one pixel for each tile. */
    export function mazeFromPicture(picture: Image): Maze {
        const maze = new Maze(picture.width, picture.height)
        const key = pictureKey()
        let cell = 0
        for (let y = 0; y < maze.height; y++) {
            for (let x = 0; x < maze.width; x++) maze.tiles.setUint8(cell++, key[picture.getPixel(x, y)])
        }
        return maze
    }
}
