// What Rush draws in the maze besides the usual: the sweep, sleepers, pops, the shield, and the way to what is out of sight.
namespace pocket.rushEffects {
    /** The sweep also redraws the middle's corridor, since the walls beside it reach into it. */
    const SWEPT_COLUMNS = 16
    const BURST_TICKS = 16
    const POINTS_TICKS = 50
    /** A new fruit is ringed for so long, to show where it is. */
    const HERALD_TICKS = 40

    /** The half that is being swept into view, and how many of its columns the backdrop shows. */
    let sweeping: course.Half | undefined
    let sweptColumns: number
    /** The skin of the view that the sweep began in. A view that has opened since then shows all of the new half. */
    let sweptSkin: Skin | undefined

    export function rulesOf(game: Game): RushRules {
        return game.rules as RushRules
    }

    /** The columns that the sweep has passed. It goes from the middle outwards. */
    function sweepFront(rules: RushRules): number {
        const passed = Math.idiv((rules.game.ticks - rules.renewedAt + 2) * SWEPT_COLUMNS, SWEEP_TICKS)
        return Math.min(SWEPT_COLUMNS, passed)
    }

    /** Brings the backdrop up to the sweep, which is a column or two in a frame. */
    export function sweep(): void {
        const rules = rulesOf(playView.game)
        if (rules.renewed != sweeping) {
            // Two fruit can be eaten within one sweep.
            if (sweptSkin == board.skin) sweepTo(SWEPT_COLUMNS)
            sweeping = rules.renewed
            sweptSkin = board.skin
            sweptColumns = 0
        }
        if (sweptSkin == board.skin) sweepTo(sweepFront(rules))
    }

    function sweepTo(columns: number): void {
        for (; sweeping && sweptColumns < columns; sweptColumns++) {
            board.drawColumn(course.columnOn(sweeping.side, course.HALF_COLUMNS - sweptColumns))
        }
        if (columns == SWEPT_COLUMNS) sweptSkin = undefined
    }

    export function draw(game: Game): void {
        const rules = rulesOf(game)
        if (game.phase >= Phase.Cleared) return
        drawSweepFront(rules)
        for (const sleeper of rules.train.sleepers) drawSleeper(rules, sleeper)
        for (const pop of rules.pops) drawBurst(pop, game.ticks - pop.tick)
        if (game.phase == Phase.Playing) drawPac(rules)
        if (game.items.length > 0) drawHerald(game.items[game.items.length - 1].cell, game.ticks - rules.fruitAt)
        if (camera.scrolls()) drawSignposts(rules)
        if (rules.pops.length > 0) drawPoints(game, rules.pops[rules.pops.length - 1])
    }

    /** A bright edge, with sparks in the new half's colour behind it. */
    function drawSweepFront(rules: RushRules): void {
        const half = rules.renewed
        const passed = sweepFront(rules)
        if (!half || passed == SWEPT_COLUMNS) return
        const column = course.columnOn(half.side, course.HALF_COLUMNS - passed)
        const x = camera.xOf(column)
        const behind = half.side == course.Side.Left ? 1 : -1
        const colour = (rules.game.wallColours as Buffer)[column]
        box(x - 1, 0, 3, HEIGHT, Colour.White)
        box(x + 2 * behind, 0, 1, HEIGHT, colour)
        for (let i = 0; i < 14; i++) box(x - 2 + behind * (5 + ((5 * i + 3 * passed) % 9)), 12 + 8 * i, 4, 1, colour)
    }

    function drawSleeper(rules: RushRules, sleeper: Follower): void {
        const game = rules.game
        const half = rules.renewed
        if (half && course.isOn(half.side, sleeper.cell, 0)) {
            const fromEdge = course.columnOn(half.side, game.maze.column(sleeper.cell))
            if (course.HALF_COLUMNS - fromEdge >= sweepFront(rules)) return
        }
        const x = camera.xOf(sleeper.cell)
        const y = camera.yOf(sleeper.cell)
        const size = camera.tileSize
        if (sleeper.wokeAt < 0) {
            if (board.skin.asText) board.skin.drawGhost(x, y, Colour.Teal, Frame.Eyes, 0)
            else stamp(size == 8 ? art.largeSleeper() : art.smallSleeper(), x, y)
            stamp(art.snore(), x + size + 1, y - size - (((game.ticks >> 5) + sleeper.cell) & 1))
        } else {
            // It jumps as it wakes.
            const age = game.playTicks - sleeper.wokeAt
            const jump = Math.max(0, 3 - (Math.abs(age - 6) >> 1))
            board.skin.drawGhost(x, y - jump, sleeper.colour, Frame.Eyes + sleeper.dir, game.ticks)
            stamp(art.alarm(), x, y - jump - size - 3)
        }
    }

    /** Eight sparks in a ring. */
    function drawRing(x: number, y: number, radius: number, size: number, colour: Colour): void {
        const slant = (3 * radius) >> 2
        x -= size >> 1
        y -= size >> 1
        for (let sign = -1; sign <= 1; sign += 2) {
            box(x + sign * radius, y, size, size, colour)
            box(x, y + sign * radius, size, size, colour)
            box(x + sign * slant, y + slant, size, size, colour)
            box(x + sign * slant, y - slant, size, size, colour)
        }
    }

    function drawBurst(pop: Pop, age: number): void {
        if (age >= BURST_TICKS) return
        const x = camera.xOf(pop.cell)
        const y = camera.yOf(pop.cell)
        const radius = ((5 + age) * camera.tileSize) >> 2
        drawRing(x, y, radius, age < 5 ? 3 : age < 11 ? 2 : 1, pop.colour)
        if (age < 10) drawRing(x, y, (2 * radius + 3) >> 2, age < 5 ? 2 : 1, Colour.White)
    }

    /** Again, since a sleeper or a burst may have covered him; and with a frame round him while a renewal shields him. */
    function drawPac(rules: RushRules): void {
        const game = rules.game
        // With more than the shield's one tick of safety, a remix is making him blink.
        if (game.safe == 0) actors.draw(game, game.pac)
        if (rules.shield == 0) return
        actors.locate(game.pac)
        const reach = (board.skin.side >> 1) + 2
        const length = Math.min(2 * reach - 3, 1 + (rules.shield >> 2))
        const start = length >> 1
        for (let edge = -reach; edge <= reach; edge += 2 * reach) {
            box(actors.x - start, actors.y + edge, length | 1, 1, Colour.White)
            box(actors.x + edge, actors.y - start, 1, length | 1, Colour.White)
        }
    }

    function drawHerald(cell: number, age: number): void {
        if (age < HERALD_TICKS) drawRing(camera.xOf(cell), camera.yOf(cell), 6 + HERALD_TICKS - age, 2, Colour.Yellow)
    }

    /** In the close view, a fruit or a trail that is out of sight is shown at the edge. */
    function drawSignposts(rules: RushRules): void {
        const game = rules.game
        for (const half of rules.halves) drawSignpost(rules.firstDot(half), art.trailSign())
        for (const item of game.items) if (!item.draw) drawSignpost(item.cell, hud.fruit[game.fruit & 7])
    }

    function drawSignpost(cell: number, picture: Image): void {
        if (cell < 0) return
        const x = Math.clamp(4, WIDTH - 5, camera.xOf(cell))
        const y = Math.clamp(camera.areaTop + 4, HEIGHT - 5, camera.yOf(cell))
        if (Math.abs(x - camera.xOf(cell)) + Math.abs(y - camera.yOf(cell)) <= 6) return
        roundBox(x - 5, y - 5, 11, 11, Colour.White, Colour.Black)
        stamp(picture, x, y)
    }

    /** The latest ghost's points, well above it so that they do not hide the next. */
    function drawPoints(game: Game, pop: Pop): void {
        const age = game.ticks - pop.tick
        if (age >= POINTS_TICKS) return
        const reach = 3 * digitCount(pop.points) + 2
        const rise = 2 * camera.tileSize + 4 + Math.min(age >> 1, 3)
        // Beside a train that runs up or down, and otherwise above it; or below, where there is no room.
        const beside = pop.isUpright ? reach + rise - 6 : 0
        const x = camera.xOf(pop.cell) + (2 * camera.xOf(pop.cell) < WIDTH ? beside : -beside)
        const above = pop.isUpright ? 0 : camera.yOf(pop.cell) < camera.areaTop + 24 ? -rise : rise
        const middle = Math.clamp(reach, WIDTH - 1 - reach, x)
        const y = Math.clamp(camera.areaTop + 5, HEIGHT - 6, camera.yOf(pop.cell) - above)
        roundBox(middle - reach, y - 5, 2 * reach + 1, 11, pop.colour, Colour.Black)
        drawNumber(pop.points, middle + reach - 5, y, digits)
    }
}
