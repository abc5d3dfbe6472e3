// What Rush draws in the maze besides the usual: the sweep, sleepers, pops, the shield, and the way to what is out of sight.
namespace pocket.rushEffects {
    const BURST_TICKS = 16
    /** Ticks that the frame takes to close in on a new fruit. */
    const HERALD_TICKS = 32
    /** From the centre of a signpost to its side. */
    export const SIGN_REACH = 5

    /** Each half has a colour of its own: cyan, pink, purple, orange or grey. The middle keeps the maze's, as all do if a remix has changed that. */
    export function wallColour(cell: number, usual: Colour): Colour {
        if (usual != Colour.Blue) return usual
        // Solid walls in the ghosts' own bright colours would hide their thin letters.
        if (board.skin.asText) return Colour.Plum
        const side = cell % course.COLUMNS < course.HALF_COLUMNS ? course.Side.Left : course.Side.Right
        if (course.fromEdge(side, cell) >= course.HALF_COLUMNS) return usual
        return hex`09 03 0a 04 0b`[(playView.game.rules as RushRules).halves[side].place % 5]
    }

    /** The columns that the latest sweep has not come to. It goes from the middle outwards, a column in two ticks. */
    function columnsAhead(rules: RushRules): number {
        return Math.max(0, course.HALF_COLUMNS - ((rules.game.ticks - rules.renewedAt) >> 1))
    }

    /** Brings the backdrop up to the sweep, which is a column or two in a frame. */
    export function sweep(game: Game): void {
        const rules = game.rules as RushRules
        for (let side = 0; side < 2; side++) {
            const half = rules.halves[side]
            const ahead = side == rules.renewedSide ? columnsAhead(rules) : 0
            while (half.unsweptColumns > ahead) board.drawColumn(course.onSide(side, --half.unsweptColumns))
        }
    }

    export function draw(rules: RushRules): void {
        const game = rules.game
        if (game.phase >= Phase.Cleared) return
        const now = game.ticks
        const side = rules.renewedSide
        const ahead = columnsAhead(rules)
        for (const sleeper of rules.train.sleepers) {
            if (course.fromEdge(side, sleeper.cell) >= ahead) drawSleeper(sleeper, now)
        }
        if (ahead > 0) drawSweepFront(side, ahead)
        drawBurst(rules.popCell, rules.popColour, now - rules.poppedAt)
        // What has a name is a remix's item.
        for (const item of game.items) if (item.name === undefined) markFruit(game, item.cell, now - rules.fruitAt)
        if (game.phase == Phase.Playing) drawPac(game, rules.renewedAt + SHIELD_TICKS - now)
        if (!camera.scrolls()) return
        for (let i = 0; i < 2; i++) drawSignpost(course.firstDot(game.maze, rules.halves[i]), art.trailSign)
    }

    /** A bright edge, with sparks behind it. */
    function drawSweepFront(side: course.Side, ahead: number): void {
        const x = camera.xOf(course.onSide(side, ahead))
        const behind = 1 - 2 * side
        box(x - 2 * behind - 1, 0, 3, HEIGHT, Colour.White)
        for (let i = 0; i < 14; i++) box(x - 2 + behind * ((5 * i + 3 * ahead) % 11), 12 + 8 * i, 4, 1, Colour.Yellow)
    }

    function drawSleeper(sleeper: Actor, now: number): void {
        const cell = sleeper.cell
        const x = camera.xOf(cell)
        const y = camera.yOf(cell)
        const size = camera.tileSize
        if (sleeper.state == GhostState.Waiting) {
            if (board.skin.asText) board.skin.drawGhost(x, y, Colour.Teal, Frame.Eyes, 0)
            else stamp(size == 8 ? art.largeSleeper : art.smallSleeper, x, y)
            stamp(art.snore, x + size + 1, y - size + ((now >> 5) & 1))
        } else {
            // It starts with a jump.
            const top = y - Math.max(0, (sleeper.stillTicks - 45) >> 2)
            board.skin.drawGhost(x, top, sleeper.colour, Frame.Eyes + sleeper.dir, 0)
            stamp(art.alarm, x, top - size - 3)
        }
    }

    /** A frame closes in on a new fruit, and throbs round it until it is eaten. */
    function markFruit(game: Game, cell: number, age: number): void {
        const reach = 6 + Math.max(HERALD_TICKS - age, (age >> 3) & 3)
        square(camera.xOf(cell), camera.yOf(cell), reach, Colour.Yellow)
        drawSignpost(cell, hud.fruitOf(game))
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

    function drawBurst(cell: number, colour: Colour, age: number): void {
        if (age >= BURST_TICKS) return
        const radius = ((6 + age) * camera.tileSize) >> 2
        const size = 3 - Math.idiv(age, 6)
        drawRing(cell, radius, size, colour)
        drawRing(cell, radius - 3, size - 1, Colour.White)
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
    export function drawSignpost(cell: number, picture: Image): void {
        if (cell < 0) return
        if (!camera.pinToEdge(camera.xOf(cell), camera.yOf(cell), SIGN_REACH)) return
        roundBox(camera.edgeX - SIGN_REACH, camera.edgeY - SIGN_REACH, 11, 11, Colour.White, Colour.Black)
        stamp(picture, camera.edgeX, camera.edgeY)
    }
}
