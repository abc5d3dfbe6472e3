namespace pocket {
    /** In the order that breaks a ghost's ties. Even ones are vertical, and odd ones horizontal. */
    export const enum Dir {
        Up,
        Left,
        Down,
        Right,
        None
    }

    /**
     * Saved mazes hold these numbers, so they never change. Their order is used too: below Gate everyone can walk, from
     * Wall up to Teleporter nobody can, and teleporters a to z are 16 to 41.
     */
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

    /** More than any score, level or distance, and the most that a handheld holds without using its heap. */
    export const ENDLESS = 0x3fffffff

    export function nothing(): void {}

    export function opposite(dir: Dir): Dir {
        return dir ^ 2
    }

    export function isHorizontal(dir: Dir): boolean {
        return (dir & 1) == 1
    }

    export function stepX(dir: Dir): number {
        return dir & 1 ? dir - 2 : 0
    }

    export function stepY(dir: Dir): number {
        return dir & 1 ? 0 : dir - 1
    }

    /** What a step adds to a place in a grid of this width, if it stays within the grid. */
    export function stepIn(width: number, dir: Dir): number {
        return stepX(dir) + stepY(dir) * width
    }

    /** Whether a direction is among a set of them, which has one bit for each. */
    export function has(directions: number, dir: Dir): boolean {
        return ((directions >> dir) & 1) > 0
    }

    /** The place beside this one in a grid of any size, round the edge if need be. */
    export function stepInGrid(place: number, dir: Dir, columns: number, places: number): number {
        if (dir == Dir.Left) return place % columns == 0 ? place + columns - 1 : place - 1
        if (dir == Dir.Right) return ++place % columns == 0 ? place - columns : place
        return (place + (dir == Dir.Up ? places - columns : columns)) % places
    }

    export function isWall(tile: Tile): boolean {
        return tile < Tile.Wall ? false : tile < Tile.Teleporter
    }

    /** A rectangle of tiles, as drawn or read from a file. A cell is `row * width + column`, from 0. */
    export class Maze {
        /** Its width times its height. */
        cells: number
        tiles: Buffer
        /** The level that it is played at on its own. */
        level = 1
        /** Has all four ghosts even with no house to hold them, as a PacPac file does. */
        fourGhosts = false
        /** The cell where player 2 starts, if the maze's file names one. */
        secondStart: number | undefined
        /** The directions in which its edge stops everyone, as bits. Any other edge leads round. */
        closedEdges = 0
        /** Built-in mazes have a name, and colours for their walls' lines and insides. */
        name = ""
        lineColour = 8
        fillColour = 15
        /** Why it could not be read, if it stands in for one that could not. */
        mistake: string | undefined
        /** How many exits a painted maze has. With any, only an exit clears it. No painted maze needs dots. */
        exits: number | undefined

        constructor(
            public width: number,
            public height: number
        ) {
            // Refused before its tiles take any memory.
            if (Math.max(width, height) > MAX_SIDE) {
                this.mistake = "It is " + width + " x " + height + " tiles, and the limit is 64 x 64"
                this.width = this.height = 1
            }
            this.cells = this.width * this.height
            this.tiles = newBlock(Block.Tiles, this.cells)
        }

        copy(): Maze {
            const maze = new Maze(this.width, this.height)
            maze.tiles.write(0, this.tiles)
            maze.level = this.level
            maze.fourGhosts = this.fourGhosts
            maze.secondStart = this.secondStart
            maze.closedEdges = this.closedEdges
            maze.name = this.name
            maze.lineColour = this.lineColour
            maze.fillColour = this.fillColour
            maze.mistake = this.mistake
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
            return stepInGrid(cell, dir, this.width, this.cells)
        }

        /** The first cell from `from` on that holds this tile, or NOWHERE. */
        find(tile: Tile, from = 0): number {
            const tiles = this.tiles
            const cells = this.cells
            for (; from < cells; from++) if (tiles[from] == tile) return from
            return NOWHERE
        }
    }

    /** The cells that hold this tile, but no more than `most`. A list of all 4,096 does not fit a handheld. */
    export function cellsWith(maze: Maze, tile: Tile, most = 4096): number[] {
        const cells: number[] = []
        for (let cell = maze.find(tile); cell >= 0 && cells.length < most; cell = maze.find(tile, cell + 1)) {
            cells.push(cell)
        }
        return cells
    }

    /** The directions in which a step from this cell crosses the border. */
    export function bordersAt(maze: Maze, cell: number): number {
        let directions = 0
        for (let dir = 0; dir < 4; dir++) {
            if (maze.beside(cell, dir) != cell + stepIn(maze.width, dir)) directions |= 1 << dir
        }
        return directions
    }
}
