// A few words in a box over the maze, and an arrow at what they are about. Both keep out of the way of play.
namespace pocket.host {
    const LINE_HEIGHT = 7
    /** Pixels between the places that the box may take. */
    const PLACE_STEP = 6
    /** The box moves when Pac comes this near, and then goes well away, so that it stays still long enough to be read. */
    const PAC_MARGIN = 10
    const NEW_PAC_MARGIN = 30
    /** A ghost is near if it is this many tiles from Pac, across and down together. */
    const NEAR_TILES = 7
    /** From the edge of a thing to the centre of the arrow, and from there to as far as the arrow bounces. */
    const ARROW_GAP = 7
    const ARROW_REACH = 5
    /** In choosing a place, what it costs to hide a thing, as pixels further from the subject. */
    const COST_OF_DOT = 4
    const COST_OF_GHOST = 40
    const COST_OF_FRUIT = 60
    /** The same for each pixel that it is nearer to Pac than it should be. */
    const COST_OF_CROWDING = 6

    /** A rectangle of the screen, by its centre and the pixels from there to its sides. */
    export class Area {
        constructor(
            public x: number,
            public y: number,
            public across: number,
            public down: number
        ) {}

        /** Pixels between the two, which is 0 or less if they overlap. */
        gapTo(other: Area): number {
            const sideways = Math.abs(this.x - other.x) - this.across - other.across
            return Math.max(sideways, Math.abs(this.y - other.y) - this.down - other.down)
        }

        countOverlaps(others: Area[]): number {
            return others.filter(other => this.gapTo(other) <= 0).length
        }

        isClearOf(others: Area[]): boolean {
            return this.countOverlaps(others) == 0
        }
    }

    export function squareAt(x: number, y: number, reach: number): Area {
        return new Area(x, y, reach, reach)
    }

    function areaOfCell(cell: number, reach: number): Area {
        return squareAt(camera.xOf(cell), camera.yOf(cell), reach)
    }

    export function isInSight(cell: number): boolean {
        return !camera.pinToEdge(camera.xOf(cell), camera.yOf(cell), rushEffects.SIGN_REACH)
    }

    /** In the close view, what is out of sight has a sign at the edge. */
    export function inSightOrAtEdge(cell: number): Area {
        if (isInSight(cell)) return areaOfCell(cell, rushEffects.SIGN_REACH)
        return squareAt(camera.edgeX, camera.edgeY, rushEffects.SIGN_REACH)
    }

    export function areaOfActor(actor: Actor): Area {
        actors.locate(actor)
        // With room for the nudge that keeps an actor whole in a tunnel's mouth.
        return squareAt(actors.x, actors.y, (board.skin.side >> 1) + 1)
    }

    export function tilesFromPac(game: Game, cell: number): number {
        const maze = game.maze
        const pac = game.pac.cell
        return Math.abs(maze.column(cell) - maze.column(pac)) + Math.abs(maze.row(cell) - maze.row(pac))
    }

    function isOverMaze(area: Area): boolean {
        if (area.x < area.across || area.x + area.across >= WIDTH) return false
        return area.y - area.down >= camera.areaTop && area.y + area.down < camera.areaBottom
    }

    export class Callout {
        private lines: string[]
        /** Where the box and the arrow were in the last frame. They stay there for as long as they can. */
        private place: Area | undefined
        private arrowDir: Dir

        constructor(words: string) {
            this.lines = words.split("\n")
            this.arrowDir = Dir.Down
        }

        /** The next frame chooses a place afresh. */
        forgetPlace(): void {
            this.place = undefined
        }

        /**
         * Gives false if there is no room for the words in this frame.
         * @param sleepers ghosts that are not among the game's
         * @param banners whatever else must stay in sight
         */
        draw(game: Game, subject: Area, sleepers: Actor[], banners: Area[]): boolean {
            const pac = areaOfActor(game.pac)
            const ghosts = game.ghosts.concat(sleepers)
            const near = ghosts.filter(ghost => tilesFromPac(game, ghost.cell) <= NEAR_TILES)
            const keptClear = banners.concat(near.map(areaOfActor)).concat([pac, subject])
            const last = this.place
            if (!last || last.gapTo(pac) < PAC_MARGIN || !last.isClearOf(keptClear)) {
                const withArrow = squareAt(subject.x, subject.y, subject.across + ARROW_GAP + ARROW_REACH)
                this.place = this.bestPlace(game, subject, ghosts.map(areaOfActor), keptClear.concat([withArrow]))
            }
            const place = this.place
            if (!place) return false
            keptClear.push(place)
            const bounce = (game.ticks >> 4) & 1
            const others = dotsIn(game).concat(ghosts.map(areaOfActor))
            if (!this.drawArrow(subject, keptClear.concat(others), bounce)) this.drawArrow(subject, keptClear, bounce)
            this.drawWords(place)
            // A ghost that is further off passes over the words, which would be hard to read if they moved for each.
            actors.drawAll(game, false)
            return true
        }

        /** On the first side of the subject that is free. Gives false if none is. */
        private drawArrow(subject: Area, keptClear: Area[], bounce: number): boolean {
            const gap = subject.across + ARROW_GAP
            for (let turns = 0; turns < 4; turns++) {
                const dir = (this.arrowDir + turns) & 3
                const room = squareAt(subject.x - gap * stepX(dir), subject.y - gap * stepY(dir), ARROW_REACH)
                if (!isOverMaze(room) || !room.isClearOf(keptClear)) continue
                this.arrowDir = dir
                stamp(arrowFacing(dir), room.x + bounce * stepX(dir), room.y + bounce * stepY(dir))
                return true
            }
            return false
        }

        /** Near the subject and far from Pac, over as little that matters as it can be. */
        private bestPlace(game: Game, subject: Area, ghosts: Area[], keptClear: Area[]): Area | undefined {
            const pac = areaOfActor(game.pac)
            const across = this.lines.reduce((most, line) => Math.max(most, halfWidth(line)), 0) + 3
            const down = ((LINE_HEIGHT * this.lines.length) >> 1) + 2
            const dots = dotsIn(game)
            const fruit = game.items.map(item => inSightOrAtEdge(item.cell))
            let best: Area | undefined = undefined
            let least = ENDLESS
            for (let y = camera.areaTop + down + 1; y + down < camera.areaBottom; y += PLACE_STEP) {
                for (let x = across + 1; x + across < WIDTH; x += PLACE_STEP) {
                    const place = new Area(x, y, across, down)
                    let cost = Math.abs(x - subject.x) + Math.abs(y - subject.y)
                    cost += COST_OF_CROWDING * Math.max(0, NEW_PAC_MARGIN - place.gapTo(pac))
                    if (cost >= least || place.gapTo(pac) < PAC_MARGIN || !place.isClearOf(keptClear)) continue
                    cost += COST_OF_DOT * place.countOverlaps(dots) + COST_OF_GHOST * place.countOverlaps(ghosts)
                    cost += COST_OF_FRUIT * place.countOverlaps(fruit)
                    if (cost >= least) continue
                    least = cost
                    best = place
                }
            }
            return best
        }

        private drawWords(place: Area): void {
            const top = place.y - place.down
            roundBox(place.x - place.across, top, 2 * place.across + 1, 2 * place.down, Colour.White, Colour.Night)
            this.lines.forEach((line, i) => centredLabel(line, place.x + 1, top + 3 + LINE_HEIGHT * i, Colour.White))
        }
    }

    function dotsIn(game: Game): Area[] {
        const dots: Area[] = []
        for (let cell = 0; cell < game.maze.cells; cell++) {
            const tile = game.maze.tiles[cell]
            if (tile == Tile.Dot || tile == Tile.PowerPellet) dots.push(areaOfCell(cell, 0))
        }
        return dots
    }

    function arrowFacing(dir: Dir): Image {
        const arrow = art.tipArrow.clone()
        if (dir >= Dir.Down) arrow.flipY()
        return isHorizontal(dir) ? arrow.transposed() : arrow
    }
}
