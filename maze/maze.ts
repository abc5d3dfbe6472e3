namespace pocket {
    /** In the order that breaks a ghost's ties. `dir ^ 2` is the opposite, and odd ones are horizontal. */
    export const enum Dir {
        Up,
        Left,
        Down,
        Right,
        None
    }

    /** Saved mazes hold these numbers, so they never change. Teleporter a is 16, and z is 41. */
    export const enum Tile {
        Floor,
        Dot,
        PowerPellet,
        PacStart,
        RedStart,
        PinkStart,
        CyanStart,
        OrangeStart,
        House,
        /** A gate or ghosts-only wall. */
        Gate,
        Wall,
        HouseWall,
        BorderWall,
        Teleporter = 16
    }

    export const enum Personality {
        Blinky,
        Pinky,
        Inky,
        Clyde
    }

    export const MAX_SIDE = 64
    export const MAX_GHOSTS = 16
    export const TELEPORTERS = 26
    /** In place of a cell: none. */
    export const NOWHERE = -1

    export function stepX(dir: Dir): number {
        return dir & 1 ? dir - 2 : 0
    }

    export function stepY(dir: Dir): number {
        return dir & 1 ? 0 : dir - 1
    }

    /** Whether a direction is among a set of them, which has one bit for each. */
    export function has(directions: number, dir: Dir): boolean {
        return ((directions >> dir) & 1) > 0
    }

    export function isWall(tile: Tile): boolean {
        return tile < Tile.Wall ? false : tile < Tile.Teleporter
    }

    export class GhostStart {
        constructor(
            public cell: number,
            public personality: Personality
        ) {}
    }

    /** A rectangle of tiles, as drawn or read from a file. A cell is `row * width + column`, from 0. */
    export class Maze {
        tiles: Buffer
        /** The level that it is played at on its own. */
        level = 1
        /** Has all four ghosts even with no house to hold them, as a PacPac file does. */
        fourGhosts = false
        /** Built-in mazes have a name, and colours for their walls' lines and insides. */
        name = ""
        lineColour = 8
        fillColour = 15
        /** Why it could not be read, if it stands in for one that could not. */
        mistake: string | undefined

        constructor(
            public width: number,
            public height: number
        ) {
            this.tiles = Buffer.create(width * height)
        }

        copy(): Maze {
            const maze = new Maze(this.width, this.height)
            maze.tiles.write(0, this.tiles)
            maze.level = this.level
            maze.fourGhosts = this.fourGhosts
            return maze
        }

        column(cell: number): number {
            return cell % this.width
        }

        row(cell: number): number {
            return Math.idiv(cell, this.width)
        }

        /** The cell beside this one, round the border if need be. */
        beside(cell: number, dir: Dir): number {
            const width = this.width
            if (dir == Dir.Left) return cell % width ? cell - 1 : cell + width - 1
            if (dir == Dir.Right) return ++cell % width ? cell : cell - width
            const cells = this.tiles.length
            return (cell + (dir == Dir.Up ? cells - width : width)) % cells
        }

        /** The directions in which a step from this cell crosses the border. */
        borders(cell: number): number {
            let directions = 0
            for (let dir = 0; dir < 4; dir++) {
                if (this.beside(cell, dir) != cell + stepX(dir) + stepY(dir) * this.width) directions |= 1 << dir
            }
            return directions
        }

        /** The first cell from `from` on that holds this tile, or NOWHERE. */
        find(tile: Tile, from = 0): number {
            const tiles = this.tiles
            const cells = tiles.length
            for (; from < cells; from++) if (tiles[from] == tile) return from
            return NOWHERE
        }

        /** Every cell that holds this tile. On a handheld, not for a tile that may fill the maze: the list takes heap. */
        findAll(tile: Tile): number[] {
            const cells: number[] = []
            for (let cell = this.find(tile); cell >= 0; cell = this.find(tile, cell + 1)) cells.push(cell)
            return cells
        }

        /** A ghost for each start, Blinky first. A house holds those of the other three that have no start. */
        ghostStarts(): GhostStart[] {
            const starts: GhostStart[] = []
            let house = 0
            for (let cell = this.find(Tile.House); cell >= 0; cell = this.find(Tile.House, cell + 1)) house++
            for (let who = 0; who < 4; who++) {
                const cells = this.findAll(Tile.RedStart + who)
                if (who && !cells.length) {
                    // Pinky has the middle of the house, with Inky and Clyde on either side.
                    const place = (house >> 1) + (who == Personality.Pinky ? 0 : who * 4 - 10)
                    let cell = NOWHERE
                    for (let i = Math.max(1, Math.min(house, place)); i > 0; i--) cell = this.find(Tile.House, cell + 1)
                    if (cell >= 0) cells.push(cell)
                    else if (this.fourGhosts && starts.length) cells.push(starts[0].cell)
                }
                for (const cell of cells) starts.push(new GhostStart(cell, who))
            }
            return starts
        }
    }

    /** The tile for each of the 16 colours. The key is at the top of levels.ts, and never changes. */
    export function pictureKey(): Buffer {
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
