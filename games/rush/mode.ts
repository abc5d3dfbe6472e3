// Rush's entry on the title screen, and its menu.
namespace pocket.rush {
    const TITLE = "Rush"
    const MOST_TO_BEAT = 9999999

    let mode: Mode
    /** The course on the menu, and the score to beat on it: a friend's, or the player's best since choosing it. */
    export let chosen: number
    let toBeat: number
    /** The score that the game being played, or the one just over, is after. */
    export let target = 0
    let lastScore: number
    let preview: Maze | undefined

    export function add(): Mode {
        if (mode) return mode
        mode = addMazeGame("Rush", TITLE, open, () => new RushRules())
        mode.playsInDemo = mode.playsOwnMazes = false
        mode.playSounds = playSounds
        mode.drawResults = game =>
            rushResults.draw(game.rules as RushRules, game.score > target || fellShort(game) ? target : 0)
        mode.fellShort = fellShort
        mode.keepsSeed = true
        mode.saveResults = raiseTarget
        const view = mode.view
        view.pointsFont = digits
        view.wallColour = rushEffects.wallColour
        view.updateStill = rushEffects.sweep
        view.drawOver = drawOver
        chooseAtRandom()
        return mode
    }

    function drawOver(game: Game): void {
        const rules = game.rules as RushRules
        rushEffects.draw(rules)
        target = rules.course == chosen && !rules.isGentle ? toBeat : 0
        rushHud.draw(rules, target || hud.highScore)
    }

    /** A win that a remix has called is a win, whatever the score. */
    function fellShort(game: Game): boolean {
        if (game.phase == Phase.Won && ticksLeftIn(game.rules as RushRules) > 0) return false
        return target > 0 && game.score <= target
    }

    function playSounds(game: Game): void {
        if (target > 0 && lastScore <= target && game.score > target) sound.play(sounds.unlock)
        lastScore = game.score
        rushMusic.play(game.rules as RushRules)
    }

    function raiseTarget(game: Game): void {
        if ((game.rules as RushRules).course == chosen) toBeat = Math.max(toBeat, game.score)
    }

    function choose(number: number): void {
        if (number === chosen) return
        chosen = number
        toBeat = 0
        dropPreview()
    }

    export function chooseAtRandom(): void {
        choose(newSeed() % course.COURSES)
    }

    /** Opens the menu on a course, with a score to beat or 0. */
    export function challenge(number: number, scoreToBeat: number): void {
        shell.endAll()
        choose(Math.clamp(0, course.COURSES - 1, number | 0))
        toBeat = Math.clamp(0, MOST_TO_BEAT, scoreToBeat | 0)
        open()
        menu.pointAt(0)
    }

    /** Plays the menu's course. */
    export function start(): void {
        shell.clear()
        play.begin(mode, newGame(mode, 1, chosen), open)
    }

    function open(): void {
        menu.open(TITLE, list, title.open).onLeave = dropPreview
    }

    function dropPreview(): void {
        preview = undefined
    }

    function list(): void {
        menu.moveTo(13, 27)
        menu.item("Play", start)
        mode.listMore()
        menu.item("New course", chooseAtRandom)
        menu.item("Dial course", dial)
        fields.markLastItem()
        menu.item("How to play", openHelp)
        menu.item("Scores", () => highScores.open(mode, -1, open))
        if (preview === undefined) preview = newGame(mode, 1, chosen).maze
        drawPreview(preview, course.nameOf(chosen), true)
        if (toBeat > 0) centred("Score to beat: " + toBeat, 101, Colour.Yellow)
    }

    function dial(): void {
        keyboard.askDigits("Course number", 4, "The same number gives a friend the same mazes", typed => {
            if (typed) choose(parseFloat(typed))
            open()
            menu.pointAt(0)
        })
    }

    function openHelp(): void {
        const words = `The aim:
Score all you can in three minutes.

New mazes:
Eat the dots on one side, and a fruit appears on the other. Eat it: the empty side is new, and you are faster.

The train:
Sleepers wake as you pass, and follow you. Keep moving! Gather many, then eat a big pellet, turn round and eat them all: 400, 800... 3200.

Beside the clock:
The marks are your speed. Next is what a dot is worth: more the longer you stay alive.

Courses:
Give a friend your course's number, and see who scores more.`
        page.open(TITLE, words, open)
    }
}
