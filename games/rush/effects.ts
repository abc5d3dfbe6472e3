// What Rush draws in the maze besides the usual: the sweep, sleepers, pops, the shield, and the way to what is out of sight.
namespace pocket.rushEffects {
    /** The sweep passes a column in every two ticks. It begins with the middle's corridor, which walls reach into. */
    const SWEPT_COLUMNS = 16
    const BURST_TICKS = 16
    const POINTS_TICKS = 50
    /** A ring closes in on a new fruit for so long. */
    const HERALD_TICKS = 32
    /** Pac's speed lines are longest when his pace has gained so much. Power counts as a gain too. */
    const FULL_LINES_GAIN = 32
    const POWER_GAIN = 16

    /** Each view cuts its own pictures, so one of them tells that a view has opened, and drawn all of the maze. */
    let viewsPellet: Image
    /** For each side, how many columns the sweep has still to draw, and which half that is. */
    let unswept: number[]
    let shownPlaces: number[]

    /** Each half has a colour of its own: cyan, pink, purple, orange or grey. The middle keeps the maze's. */
    export function tint(cell: number, usual: Colour): Colour {
        const rules = playView.game && playView.game.rules
        if (!(rules instanceof RushRules)) return usual
        const side = cell % course.COLUMNS < course.HALF_COLUMNS ? course.Side.Left : course.Side.Right
        if (course.fromEdge(side, cell) >= course.HALF_COLUMNS) return usual
        return hex`09 03 0a 04 0b`[rules.halves[side].place % 5]
    }

    /** The columns that the latest sweep has not come to. It goes from the middle outwards. */
    function columnsAhead(rules: RushRules): number {
        return Math.max(0, SWEPT_COLUMNS - 1 - ((rules.game.ticks - rules.renewedAt) >> 1))
    }

    /** Brings the backdrop up to the sweep, which is a column or two in a frame. */
    export function sweep(): void {
        const rules = playView.game.rules as RushRules
        if (viewsPellet != board.skin.frames[Frame.Pellet]) {
            viewsPellet = board.skin.frames[Frame.Pellet]
            shownPlaces = [rules.halves[0].place, rules.halves[1].place]
            // The demo has written in the right half, as if there were a panel.
            unswept = [0, rules.game == play.game ? 0 : SWEPT_COLUMNS]
        }
        for (const half of rules.halves) {
            const side = half.side
            if (half.place != shownPlaces[side]) unswept[side] = SWEPT_COLUMNS
            shownPlaces[side] = half.place
            const ahead = side == rules.renewedSide ? columnsAhead(rules) : 0
            while (unswept[side] > ahead) board.drawColumn(course.onSide(side, --unswept[side]))
        }
    }

    export function draw(rules: RushRules): void {
        const game = rules.game
        if (game.phase >= Phase.Cleared) return
        const ahead = columnsAhead(rules)
        for (const sleeper of rules.train.sleepers) {
            if (course.fromEdge(rules.renewedSide, sleeper.cell) >= ahead) drawSleeper(game, sleeper)
        }
        if (ahead > 0) drawSweepFront(rules.renewedSide, ahead)
        for (const pop of rules.pops) drawBurst(pop, game.ticks - pop.tick)
        if (game.phase == Phase.Playing) {
            drawSpeedLines(rules)
            drawPac(game, rules.renewedAt + SHIELD_TICKS - game.ticks)
        }
        const heraldLeft = rules.fruitAt + HERALD_TICKS - game.ticks
        for (const item of game.items) {
            if (heraldLeft > 0) drawRing(item.cell, 5 + heraldLeft, 2, Colour.Yellow)
            drawSignpost(item.cell, hud.fruit[game.fruit & 7])
        }
        if (camera.scrolls()) for (const half of rules.halves) drawSignpost(rules.firstDot(half), art.trailSign())
        if (rules.pops.length > 0) drawPoints(game, rules.pops[0])
    }

    /** A bright edge, with sparks behind it. */
    function drawSweepFront(side: course.Side, ahead: number): void {
        const x = camera.xOf(course.onSide(side, ahead))
        const behind = 1 - 2 * side
        box(x - 2 * behind - 1, 0, 3, HEIGHT, Colour.White)
        for (let i = 0; i < 14; i++) box(x - 2 + behind * ((5 * i + 3 * ahead) % 11), 12 + 8 * i, 4, 1, Colour.Yellow)
    }

    function drawSleeper(game: Game, sleeper: Actor): void {
        const x = camera.xOf(sleeper.cell)
        const y = camera.yOf(sleeper.cell)
        const size = camera.tileSize
        if (sleeper.state == GhostState.Waiting) {
            if (board.skin.asText) board.skin.drawGhost(x, y, Colour.Teal, Frame.Eyes, 0)
            else stamp(size == 8 ? art.largeSleeper() : art.smallSleeper(), x, y)
            stamp(art.snore(), x + size + 1, y - size - ((game.ticks >> 5) & 1))
        } else {
            // It starts with a jump.
            const top = y - Math.max(0, (sleeper.stillTicks - 45) >> 2)
            board.skin.drawGhost(x, top, sleeper.colour, Frame.Eyes + sleeper.dir, 0)
            stamp(art.alarm(), x, top - size - 3)
        }
    }

    /** Eight sparks round a cell. */
    function drawRing(cell: number, radius: number, size: number, colour: Colour): void {
        const x = camera.xOf(cell) - (size >> 1)
        const y = camera.yOf(cell) - (size >> 1)
        for (let down = -1; down <= 1; down++) {
            for (let across = -1; across <= 1; across++) {
                const reach = down & across ? (3 * radius) >> 2 : radius
                if (down | across) box(x + across * reach, y + down * reach, size, size, colour)
            }
        }
    }

    function drawBurst(pop: Pop, age: number): void {
        if (age >= BURST_TICKS) return
        const radius = ((6 + age) * camera.tileSize) >> 2
        drawRing(pop.cell, radius, 3 - Math.idiv(age, 6), pop.colour)
        drawRing(pop.cell, radius - 3, 2 - Math.idiv(age, 6), Colour.White)
    }

    /** Three lines behind Pac, which grow as he gets faster. */
    function drawSpeedLines(rules: RushRules): void {
        const game = rules.game
        const pac = game.pac
        const gain = rules.pace - rules.paces[PaceColumn.First] + (game.power > 0 ? POWER_GAIN : 0)
        const length = Math.min(camera.tileSize, Math.idiv(gain * camera.tileSize, FULL_LINES_GAIN))
        // Just after a corner they would cross the wall.
        const behind = game.maze.beside(pac.cell, opposite(pac.dir))
        if (length < 2 || pac.along == 0 || !game.paths.pacReaches(behind)) return
        if (!game.paths.pacReaches(game.maze.beside(behind, opposite(pac.dir)))) return
        actors.locate(pac)
        const across = stepX(pac.dir)
        const down = stepY(pac.dir)
        const size = camera.tileSize
        for (let line = -1; line <= 1; line++) {
            const x = actors.x - across * size + down * line * (size >> 1)
            const y = actors.y - down * size + across * line * (size >> 1)
            const reach = line == 0 ? length + 1 : length - 1
            const width = across == 0 ? 1 : reach
            const height = down == 0 ? 1 : reach
            const colour = line == 0 ? Colour.Yellow : Colour.Orange
            box(across > 0 ? x - reach + 1 : x, down > 0 ? y - reach + 1 : y, width, height, colour)
        }
    }

    /** Again, since a sleeper or a burst may have covered him. He is white while a renewal shields him. */
    function drawPac(game: Game, shieldLeft: number): void {
        const pac = game.pac
        const colour = pac.colour
        if (shieldLeft > 0) pac.colour = Colour.White
        // With safety that lasts beyond this tick, a remix is making him blink.
        if (game.safe == 0) actors.draw(game, pac)
        pac.colour = colour
    }

    /** In the close view, a fruit or a trail that is out of sight is shown at the edge. */
    function drawSignpost(cell: number, picture: Image): void {
        const x = Math.clamp(5, WIDTH - 6, camera.xOf(cell))
        const y = Math.clamp(camera.areaTop + 5, HEIGHT - 6, camera.yOf(cell))
        if (cell < 0 || Math.abs(x - camera.xOf(cell)) + Math.abs(y - camera.yOf(cell)) <= 6) return
        roundBox(x - 5, y - 5, 11, 11, Colour.White, Colour.Black)
        stamp(picture, x, y)
    }

    /** The latest ghost's points. They are a corner away from it and toward the middle, so that they do not hide the next. */
    function drawPoints(game: Game, pop: Pop): void {
        if (game.ticks >= pop.tick + POINTS_TICKS) return
        const reach = 3 * digitCount(pop.points) + 2
        const gap = camera.tileSize + 1
        let x = camera.xOf(pop.cell)
        let y = camera.yOf(pop.cell)
        x += x < WIDTH >> 1 ? reach + gap : -reach - gap
        y += y < 40 ? 5 + gap : -5 - gap
        roundBox(x - reach, y - 5, 2 * reach + 1, 11, pop.colour, Colour.Black)
        drawNumber(pop.points, x + reach - 5, y, digits)
    }
}
