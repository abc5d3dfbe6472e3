// A maze that keeps the picture of each of its tiles.
namespace pocket.painted {
    /** A cell's art is one byte. */
    const MOST_STACKS = 255
    /** The guide, the terrain, the tilemaps' own objects and Pac's outlined pictures. */
    const PAINTING_BYTES = 2000
    const STACK_BYTES = 40
    const PICTURE_BYTES = 60

    /** One picture of a maze's tilemap. */
    export class Picture {
        /** Some of it is transparent, but not all, so it is drawn over a floor. */
        hasGaps: boolean
        isBlank: boolean
        /** Wherever the tilemap has it, it is marked as a wall. So it is a wall where it is painted later, too. */
        isAlwaysWall = false
        /** A copy at the size that is on view. */
        fitted: Image | undefined
        /** For the ghosts that were painted with it. */
        look: remix.Look | undefined

        constructor(
            public image: Image,
            public meaning: pac.Meaning
        ) {
            this.isBlank = isBlank(image)
            const filled = image.clone()
            filled.replace(0, 1)
            this.hasGaps = !this.isBlank && !filled.equals(image)
        }
    }

    /** What is on a tile: a picture, and the stack that lies under it. A crate on a button on a floor is three deep. */
    export class Stack {
        /** How it is to walk on: a dot on ice is ice. */
        ground = pac.Meaning.Floor
        /** Something that is taken away can leave this behind. */
        isFloor = false

        /** @param under is a place in the maze's stacks, or NOWHERE */
        constructor(
            public picture: Picture,
            public meaning: pac.Meaning,
            public under: number,
            below: Stack | undefined
        ) {
            this.settle(below)
        }

        /** Works out what follows from its meaning. */
        settle(below: Stack | undefined): void {
            const meaning = this.meaning
            const isSoft = meaning == pac.Meaning.Ice || meaning == pac.Meaning.Mud
            this.isFloor = !this.picture.hasGaps && (meaning == pac.Meaning.Floor || isSoft)
            this.ground = below && (leavesFloor(meaning) || meaning == pac.Meaning.Floor) ? below.ground : meaning
        }
    }

    export class PaintedMaze extends Maze {
        /** For each cell, a place in `stacks`. */
        art: Buffer
        stacks: Stack[] = []
        pictures: Picture[] = []
        /** The same pictures, as a list that can be searched. */
        images: Image[] = []
        /** The stack of the commonest floor, for a tile that has none beside it. */
        usualFloor = 0
        /** The side of a tile in the tilemap, in pixels. */
        side = 16
        /** It is drawn as the game's own mazes are. */
        isNeon = false
        /** The heap that its pictures take at another size than their own. */
        fittedBytes = 0
        /** The keys that Pac holds. */
        keys = 0
        /** The tile that `mistake` is about, or NOWHERE. */
        faultyCell = NOWHERE
        /** What to tell the player as the level starts. */
        advice = ""
        /** The Pac who is pushing a crate, and the cell that it is sliding to. */
        pusher: Actor | undefined
        slidingTo = NOWHERE

        constructor(width: number, height: number) {
            super(width, height)
            this.art = Buffer.create(this.cells)
            this.exits = 0
        }
    }

    export function paintedMazeOf(game: Game | undefined): PaintedMaze | undefined {
        return game && game.maze instanceof PaintedMaze ? (game.maze as PaintedMaze) : undefined
    }

    export function countExits(maze: PaintedMaze, change: number): void {
        maze.exits = (maze.exits || 0) + change
    }

    /** The engine eats a dot without a word to the painting, so its picture is taken off here. */
    export function stackAt(maze: PaintedMaze, cell: number): Stack {
        const stack = maze.stacks[maze.art[cell]]
        if (stack.meaning > pac.Meaning.PowerPellet || stack.meaning == pac.Meaning.Floor) return stack
        if (maze.tiles[cell] == (stack.meaning as number)) return stack
        maze.art[cell] = stack.under
        return maze.stacks[stack.under]
    }

    /** The maze's Picture for an image, if it has one. */
    export function knownPicture(maze: PaintedMaze, image: Image): Picture | undefined {
        return maze.pictures[findPicture(maze.images, image)]
    }

    export function addPicture(maze: PaintedMaze, image: Image, meaning: pac.Meaning): Picture {
        const picture = new Picture(image, meaning)
        maze.pictures.push(picture)
        maze.images.push(image)
        return picture
    }

    /** The place of this stack, which is added if it is new; or NOWHERE if the maze has too many. */
    export function stackFor(maze: PaintedMaze, picture: Picture, meaning: pac.Meaning, under: number): number {
        const stacks = maze.stacks
        // The newest is the likeliest.
        for (let i = stacks.length - 1; i >= 0; i--) {
            const stack = stacks[i]
            if (stack.picture == picture) if (stack.meaning == meaning && stack.under == under) return i
        }
        if (stacks.length >= MOST_STACKS) return NOWHERE
        stacks.push(new Stack(picture, meaning, under, stacks[under]))
        return stacks.length - 1
    }

    export function needsFloor(picture: Picture, meaning: pac.Meaning): boolean {
        return picture.hasGaps || leavesFloor(meaning)
    }

    /** The floor that is most common on the eight tiles round a cell. With `isFirm`, ice and mud do not count. */
    export function floorAround(maze: PaintedMaze, cell: number, isFirm: boolean): number {
        const floors: number[] = []
        let covered = 0
        const column = maze.column(cell)
        for (let near = cell - maze.width; near <= cell + maze.width; near += maze.width) {
            if (near < 0 || near >= maze.cells) continue
            for (let x = column > 0 ? -1 : 0; x <= (column < maze.width - 1 ? 1 : 0); x++) {
                const place = maze.art[near + x]
                const stack = maze.stacks[place]
                if (stack.isFloor && (!isFirm || stack.meaning == pac.Meaning.Floor)) floors.push(place)
                else if (near + x != cell && leavesFloor(stack.meaning)) covered++
            }
        }
        let best = maze.usualFloor
        let most = 0
        for (const floor of floors) {
            let count = 0
            for (const other of floors) if (other == floor) count++
            if (count > most || (count == most && floor == maze.usualFloor)) best = floor
            most = Math.max(most, count)
            if (2 * most > floors.length) break
        }
        // Otherwise a puddle would spread under the first of each row of dots.
        return maze.stacks[best].meaning == pac.Meaning.Mud && most <= covered ? maze.usualFloor : best
    }

    /** The heap that a level's painting takes, beyond what any maze does. */
    export function weighPainting(session: remix.Session | undefined): number {
        const maze = paintedMazeOf(session ? session.game : undefined)
        if (!maze) return PAINTING_BYTES
        const artBytes = maze.cells + STACK_BYTES * maze.stacks.length + PICTURE_BYTES * maze.pictures.length
        return PAINTING_BYTES + artBytes + maze.fittedBytes
    }
}
