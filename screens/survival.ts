// Survival's menu, its panel at the bottom, its loading screen and its results.
namespace pocket.survival {
    const FOOTER = 22
    const TOP = HEIGHT - FOOTER
    const LOADING_TICKS = 10 * TICKS_PER_SECOND

    let mode: Mode
    /** Changes whenever the footer has to be drawn again. */
    let shown = 0
    /** Ticks, in 32 bits with the low byte first, and then 1 if they were played slowly. */
    let bestTime: saves.Record

    export function add(): Mode {
        if (mode) return mode
        bestTime = new saves.Record("Survival time", 5)
        mode = addMazeGame("Survival", () => new SurvivalRules())
        mode.open = open
        mode.footer = FOOTER
        mode.drawFooter = drawFooter
        mode.updateFooter = updateFooter
        mode.interlude = openLoading
        mode.drawResults = drawResults
        return mode
    }

    export function open(): void {
        if (options.isOn(Option.SignedIn)) menu.open("Survival", list, title.open)
        else signIn.open()
    }

    function bestTicks(): number {
        return bestTime.data.getNumber(NumberFormat.Int32LE, 0)
    }

    function bestText(): string {
        return clockText(bestTicks()) + (bestTime.data[4] > 0 ? " slow" : "")
    }

    function list(): void {
        menu.moveTo(48, 32)
        menu.item("Play", () => play.start(mode, 1, undefined, open))
        menu.item("Instructions", openInstructions)
        menu.item("Scores", () => scores.open(mode, -1, open, nothing))
        menu.item("Sign out", () => {
            options.toggle(Option.SignedIn)
            open()
            menu.pointAt(0)
        })
        page.note("Unlocked!|Best time " + bestText())
    }

    export function openInstructions(): void {
        const words =
            "Signing in:|The user is Pac and the password is Man. Then choose Launch.||" +
            "The aim:|Keep away from the red ghosts. They wander at random. Steer with the arrows; B pauses.||" +
            "Lives:|Three. A touch sends you back to the start, safe while you blink.||" +
            "Stages:|Four, a minute each, with fewer barriers and more ghosts. Last 4:00 to win!"
        page.open("Instructions", words, open)
    }

    function rules(): SurvivalRules {
        return play.game.rules as SurvivalRules
    }

    function drawFooter(): void {
        box(0, TOP, WIDTH, FOOTER, Colour.Night)
        label("TIME", 2, TOP + 3, Colour.Cyan)
        label("STAGE", 31, TOP + 3, Colour.Cyan)
        label("LIVES", 92, TOP + 3, Colour.Cyan)
        label("SCORE", 129, TOP + 3, Colour.Cyan)
        shown = -1
    }

    /** Draws the figures and the buttons again when one of them has changed. */
    function updateFooter(): void {
        const game = play.game
        const y = TOP + 14
        // A remixer's large maze scrolls, and takes the footer with it.
        if (board.scrolls()) drawFooter()
        const seconds = Math.idiv(game.playTicks, TICKS_PER_SECOND)
        let held = 0
        for (let dir = 0; dir < 4; dir++) if (buttons.isHeld(dir)) held |= 1 << dir
        const state = ((game.score + seconds * 7 + game.lives * 1009) << 4) | held
        if (state == shown) return
        shown = state
        box(0, y - 4, WIDTH, 9, Colour.Night)
        box(62, TOP, 27, FOOTER, Colour.Night)
        figure(Math.idiv(seconds, 60), 4, y, digits)
        box(9, y - 2, 1, 1, Colour.White)
        box(9, y + 2, 1, 1, Colour.White)
        figure(Math.idiv(seconds % 60, 10), 14, y, digits)
        figure(seconds % 10, 20, y, digits)
        figure(game.level, 33, y, digits)
        box(39, y - 1, 21, 3, Colour.Plum)
        box(39, y - 1, 21 - Math.idiv(21 * rules().ticksLeft, rules().duration), 3, Colour.Green)
        for (let i = game.lives > 3 ? 1 : game.lives; i > 0; i--) stamp(smallSkin.frames[2], 86 + 9 * i, y)
        if (game.lives > 3) figure(game.lives, 109, y, digits)
        figure(game.score, 155, y, digits)
        for (let dir = 0; dir < 4; dir++) {
            // A pressed button is lit and larger, so it is not told by colour alone.
            const reach = has(held, dir) ? 4 : 3
            const colour = hex`02 07 05 09`[dir]
            const left = 75 + 8 * stepX(dir) - reach
            const top = TOP + 11 + 6 * stepY(dir) - reach
            frame(left, top, 2 * reach + 1, 2 * reach + 1, reach == 4 ? Colour.White : colour, colour)
        }
    }

    function openLoading(): void {
        const game = play.game
        let waited = 0
        shell.show(
            () => {
                page.heading("Loading stage " + game.level)
                centred("Stages done: " + (game.level - 1) + " of " + game.rules.lastLevel(), 24, Colour.White)
                drawLog(game.level - 1, 38)
                page.note(game.ghosts.length + " ghosts and fewer barriers are next")
                page.hints("A:SKIP")
            },
            button => {
                if (button == Button.A) play.resume()
            },
            () => {
                showBackdrop()
                const x = 8 + Math.idiv(waited * 144, LOADING_TICKS)
                for (let dot = 152; dot > x; dot -= 8) box(dot, 77, 2, 2, Colour.Cream)
                stamp(smallSkin.pac(Dir.Right, waited >> 1), x, 78)
            },
            () => {
                if (++waited >= LOADING_TICKS) play.resume()
            }
        )
    }

    /** Each stage's points, and the time at which they were added. The last four fit. */
    function drawLog(stages: number, y: number): void {
        for (let i = Math.max(0, stages - 4); i < stages; i++) {
            text("Stage " + (i + 1), 8, y, Colour.Cyan)
            text("+" + rules().points[i], 66, y, Colour.Yellow)
            text("at " + clockText(rules().times[i]), 110, y, Colour.White)
            y += 10
        }
    }

    function drawResults(): void {
        const ticks = play.game.playTicks
        // At the same time, a game at full speed beats a slow one.
        if (ticks + (options.isOn(Option.Slow) ? 0 : bestTime.data[4]) > bestTicks() && play.ranked) {
            bestTime.data.setNumber(NumberFormat.Int32LE, 0, ticks)
            bestTime.data.setUint8(4, options.isOn(Option.Slow) ? 1 : 0)
            saves.store(bestTime)
        }
        centred("Time survived " + clockText(ticks), 32, Colour.Yellow)
        centred("Best time " + bestText(), 42, Colour.Cream)
        frame(3, 53, 154, 45, Colour.Blue, Colour.Night)
        drawLog(rules().points.length, 57)
    }
}
