// Writes a maze as text. What a format cannot hold is replaced by the nearest thing that it can, and listed.
namespace pocket {
    export class Writing {
        /** Undefined when the format cannot hold the maze at all. The one loss then says why. */
        text: string | undefined
        /** A sentence for each thing that the text does not hold as it was. */
        losses: string[]

        constructor() {
            this.text = undefined
            this.losses = []
        }
    }

    /** The maze as an img literal. Its tiles must be in the picture key. */
    function pictureText(maze: Maze): string {
        return "img`\n" + rowsText(maze, pictureLegend(), "    ", " ") + "`\n"
    }

    /** The same on the console, a row at a time: a handheld has no heap for all of it at once. It takes little flash. */
    export function printPicture(maze: Maze): void {
        const legend = pictureLegend()
        console.log("img`")
        for (let row = 0; row < maze.height; row++) console.log("    " + rowText(maze, row, legend, " "))
        console.log("`")
    }

    function rowText(maze: Maze, row: number, legend: string, gap: string): string {
        let line = ""
        for (let column = 0; column < maze.width; column++) {
            line += (column ? gap : "") + legend[maze.tiles[row * maze.width + column]]
        }
        return line
    }

    function rowsText(maze: Maze, legend: string, indent: string, gap: string): string {
        let text = ""
        for (let row = 0; row < maze.height; row++) text += indent + rowText(maze, row, legend, gap) + "\n"
        return text
    }

    export function writeMaze(original: Maze, format: Format): Writing {
        const writing = new Writing()
        const refusal = refusalOf(original, format)
        const losses = writing.losses
        if (refusal) {
            losses.push(refusal)
            return writing
        }
        let maze = original.copy()
        if (format == "pacpac") gatherGhosts(maze, losses)
        else placeGhosts(maze, format, losses)
        if (format == "picture") reletterTeleporters(maze)
        replaceUnheld(maze, legendOf(format), losses)
        if (format != "console" && maze.level != 1) losses.push(`The level number, ${maze.level}, is left out`)
        if (maze.secondStart !== undefined) {
            const isFree = maze.tiles[maze.secondStart] == Tile.Floor
            if (format == "lay" && isFree) maze.tiles.setUint8(maze.secondStart, Tile.PacStart)
            else losses.push("Player 2's start is left out")
        }

        if (format == "console") {
            maze = padForConsole(maze, losses)
            if ([0, 1, 2, 3].some(who => maze.findAll(Tile.RedStart + who).length != 1)) {
                losses.push("pacman4console always plays one ghost of each colour, and this maze does not have that")
            }
            writing.text = `${rowsText(maze, legendOf(format), "", " ")}${maze.level}\n`
        } else if (format == "lay") writing.text = layText(maze, losses)
        else if (format == "pacpac") writing.text = rowsText(maze, legendOf(format), "", " ")
        else writing.text = pictureText(maze)
        return writing
    }

    function refusalOf(maze: Maze, format: Format): string {
        const size = `The maze is ${maze.width} x ${maze.height} tiles`
        if (format == "console" && (maze.width > CONSOLE_WIDTH || maze.height > CONSOLE_HEIGHT)) {
            return `${size}, and a console maze is 28 x 29`
        }
        if (format != "pacpac") return ""
        if (Math.min(maze.width, maze.height) < PACPAC_LEAST_SIDE) return `${size}, and a PacPac maze is at least 4 x 4`
        return ghostStarts(maze).length ? "" : "The maze has no ghosts, and a PacPac maze always has four"
    }

    function counted(count: number, thing: string): string {
        return `${count} ${thing}${count == 1 ? "" : "s"}`
    }

    /** PacPac has a start for Blinky alone: the others begin in the house. */
    function gatherGhosts(maze: Maze, losses: string[]): void {
        const ghosts = ghostStarts(maze)
        let moved = 0
        for (let cell = 0; cell < maze.tiles.length; cell++) {
            const tile = maze.tiles[cell]
            if (tile < Tile.RedStart || tile > Tile.OrangeStart || cell == ghosts[0].cell) continue
            maze.tiles.setUint8(cell, Tile.House)
            moved++
        }
        maze.tiles.setUint8(ghosts[0].cell, Tile.RedStart)
        if (ghosts[0].personality != Personality.Blinky) losses.push("The first ghost becomes Blinky")
        if (moved)
            losses.push(`Only Blinky has a start of his own: ghost house replaces ${counted(moved, "ghost start")}`)
        if (ghosts.length != 4) losses.push(`A PacPac maze always has four ghosts, and this one had ${ghosts.length}`)
    }

    /** Gives a start of its own to each ghost that would otherwise go missing with the house, or with PacPac's rule. */
    function placeGhosts(maze: Maze, format: Format, losses: string[]): void {
        const hasHouse = maze.find(Tile.House) >= 0
        if (hasHouse && format == "picture") return
        let dropped = 0
        let moved = 0
        for (const ghost of ghostStarts(maze)) {
            const start = Tile.RedStart + ghost.personality
            if (maze.tiles[ghost.cell] == start) continue
            const cell = nearestFreeCell(maze, ghost.cell)
            if (cell < 0) dropped++
            else maze.tiles.setUint8(cell, start)
            if (cell >= 0 && cell != ghost.cell) moved++
        }
        if (hasHouse) losses.push("There is no ghost house in this format, so its ghosts get starts of their own")
        if (moved) losses.push(`Ghosts cannot share a start: the nearest free tiles take ${counted(moved, "ghost")}`)
        if (dropped)
            losses.push(`Ghosts cannot share a start, and there is no free tile for ${counted(dropped, "ghost")}`)
    }

    /** The nearest floor or house that a ghost can walk to, or NOWHERE. */
    function nearestFreeCell(maze: Maze, from: number): number {
        const paths = new Paths(maze, nothing)
        const route = plainRoute(paths, maze.findAll(Tile.Floor).concat(maze.findAll(Tile.House)), from)
        if (route[from] == NO_WAY) return NOWHERE
        while (route[from] != ARRIVED) from = paths.step(from, route[from])
        return from
    }

    /** The picture key has the first three letters, and which letter a pair has makes no difference to play. */
    function reletterTeleporters(maze: Maze): void {
        if (!maze.tiles.toArray(NumberFormat.UInt8LE).some(tile => tile > Tile.Teleporter + 2)) return
        let free = Tile.Teleporter
        for (let tile = Tile.Teleporter; tile < Tile.Teleporter + TELEPORTERS; tile++) {
            const ends = maze.findAll(tile)
            for (const cell of ends) maze.tiles.setUint8(cell, free)
            if (ends.length) free++
        }
    }

    function replaceUnheld(maze: Maze, legend: string, losses: string[]): void {
        const replace = (first: Tile, last: Tile, substitute: Tile, name: string): void => {
            let count = 0
            for (let cell = 0; cell < maze.tiles.length; cell++) {
                const tile = maze.tiles[cell]
                if (tile < first || tile > last || (tile < legend.length && legend[tile] != UNHELD)) continue
                maze.tiles.setUint8(cell, substitute)
                count++
            }
            if (count)
                losses.push(`${substitute == Tile.Wall ? "Plain wall" : "Floor"} replaces ${counted(count, name)}`)
        }
        replace(Tile.House, Tile.House, Tile.Floor, "ghost house tile")
        replace(Tile.Gate, Tile.Gate, Tile.Floor, "ghosts-only wall")
        replace(Tile.HouseWall, Tile.BorderWall, Tile.Wall, "house or border wall")
        replace(Tile.Teleporter, Tile.Teleporter + TELEPORTERS, Tile.Floor, "teleporter end")
    }

    /** Centres a small maze in walls. A way round the border is carried on through them, so that it still wraps. */
    function padForConsole(maze: Maze, losses: string[]): Maze {
        if (maze.width == CONSOLE_WIDTH && maze.height == CONSOLE_HEIGHT) return maze
        losses.push(`A console maze is 28 x 29, so walls are added round these ${maze.width} x ${maze.height} tiles`)
        const padded = new Maze(CONSOLE_WIDTH, CONSOLE_HEIGHT)
        padded.level = maze.level
        for (let cell = 0; cell < CONSOLE_TILES; cell++) {
            const x = padded.column(cell) - ((CONSOLE_WIDTH - maze.width) >> 1)
            const y = padded.row(cell) - ((CONSOLE_HEIGHT - maze.height) >> 1)
            const inColumns = x >= 0 && x < maze.width
            const inRows = y >= 0 && y < maze.height
            let tile = Tile.Wall
            if (inColumns && inRows) tile = maze.tiles[y * maze.width + x]
            else if (inRows && wraps(maze, y * maze.width, Dir.Left)) tile = Tile.Floor
            else if (inColumns && wraps(maze, x, Dir.Up)) tile = Tile.Floor
            padded.tiles.setUint8(cell, tile)
        }
        return padded
    }

    function wraps(maze: Maze, cell: number, dir: Dir): boolean {
        return !isWall(maze.tiles[cell]) && !isWall(maze.tiles[maze.beside(cell, dir)])
    }

    function layText(maze: Maze, losses: string[]): string {
        let ghosts = 0
        let inTurn = true
        let isOpen = false
        for (let cell = 0; cell < maze.tiles.length; cell++) {
            const tile = maze.tiles[cell]
            if (tile >= Tile.RedStart && tile <= Tile.OrangeStart && tile != Tile.RedStart + (ghosts++ & 3))
                inTurn = false
            if (!maze.column(cell) && wraps(maze, cell, Dir.Left)) isOpen = true
            if (!maze.row(cell) && wraps(maze, cell, Dir.Up)) isOpen = true
        }
        if (isOpen) losses.push("The ways round the border work in Pocket Pac, but the lay format has no wrap-around")
        // G is the usual mark, and is read as each colour in turn. Numbers keep any other order.
        const legend = legendOf("lay")
        return rowsText(maze, inTurn ? legend.replace("1234", "GGGG") : legend, "", "")
    }
}
