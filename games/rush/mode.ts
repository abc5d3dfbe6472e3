// Rush's entry on the title screen, and its menu.
namespace pocket.rush {
    const TITLE = "Rush"
    const MOST_TO_BEAT = 9999999

    let mode: Mode
    /** The course on the menu, and the score to beat on it: a friend's, or the player's best since choosing it. */
    let chosen: number
    let toBeat: number
    let lastScore: number
    let preview: Image | undefined
    /** Told of each game that a player has finished. The web player makes a link of it. */
    export let onResults: ((course: number, score: number) => void) | undefined

    export function add(): Mode {
        if (mode) return mode
        mode = addMazeGame("Rush", TITLE, open, () => new RushRules())
        mode.playsOwnMazes = false
        mode.updateFooter = rushEffects.sweep
        mode.drawResults = () => rushResults.draw(play.game.rules as RushRules, targetOf(play.game))
        mode.saveResults = tellResults
        playView.drawBar = drawBar
        play.soundTick = soundTick
        board.tint = rushEffects.tint
        return mode
    }

    function drawBar(game: Game): void {
        const rules = game.rules
        if (!(rules instanceof RushRules)) return hud.drawBar(game)
        rushEffects.draw(rules)
        rushHud.draw(rules, targetOf(game) || highScores.scoreAt(mode, 0))
    }

    function targetOf(game: Game): number {
        return game.seed % course.COURSES === chosen ? toBeat : 0
    }

    function soundTick(game: Game): void {
        const rules = game.rules
        if (!(rules instanceof RushRules)) return playSounds(game)
        const target = targetOf(game) || ENDLESS
        if (lastScore <= target && game.score > target) sound.play(sounds.unlock)
        lastScore = game.score
        rushMusic.play(rules)
    }

    function tellResults(): void {
        lastScore = play.game.score
        if (onResults) onResults(play.game.seed % course.COURSES, lastScore)
    }

    function choose(number: number): void {
        if (number === chosen) return
        chosen = number
        toBeat = 0
        dropPreview()
    }

    function chooseAtRandom(): void {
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
        if (chosen === undefined) chooseAtRandom()
        shell.clear()
        play.begin(add(), newGame(add(), 1, chosen), () => {
            toBeat = Math.max(toBeat, lastScore)
            open()
        })
    }

    function open(): void {
        if (chosen === undefined) chooseAtRandom()
        menu.open(TITLE, list, title.open).onLeave = dropPreview
    }

    function dropPreview(): void {
        preview = undefined
    }

    function list(): void {
        menu.moveTo(13, 27)
        menu.item("Play", start)
        menu.item("New course", chooseAtRandom)
        menu.item("Dial course", () =>
            courseEntry.open(chosen, number => {
                choose(number)
                open()
                menu.pointAt(0)
            })
        )
        menu.item("How to play", openHelp)
        menu.item("Scores", () => highScores.open(mode, -1, open))
        if (!preview) preview = pictureOf(newGame(mode, 1, chosen).maze)
        canvas.drawImage(preview, 83, 24)
        text("Course " + courseEntry.digitsOf(chosen), 89, 82, Colour.Cream)
        if (toBeat > 0) centred("Score to beat: " + toBeat, 97, Colour.Yellow)
    }

    /** Two pixels for a tile. The maze is too wide for the usual preview, which also leaves out the dots. */
    function pictureOf(maze: Maze): Image {
        const picture = image.create(2 * maze.width - 2, 2 * maze.height - 2)
        for (let cell = 0; cell < maze.cells; cell++) {
            const tile = maze.tiles[cell]
            const size = tile == Tile.Dot ? 1 : 2
            // By tile: a dot, a power pellet and Pac; the house's gate; walls, and the house's own.
            const colour = hex`00 0d 01 05 00 00 00 00 00 03 08 0a`[tile]
            if (colour) picture.fillRect(2 * maze.column(cell) - 1, 2 * maze.row(cell) - 1, size, size, colour)
        }
        return picture
    }

    function openHelp(): void {
        const words = `The aim:
Score all you can in three minutes.

New mazes:
Eat the dots on one side, and a fruit appears on the other. Eat it: the empty side is new, and you are faster.

The train:
Sleepers wake as you pass, and follow you. Keep moving! Gather many, then eat a big pellet, turn round and eat them all: 400, 800... 3200.

Dots:
Worth more the longer you stay alive.

Courses:
Give a friend your course's number, and see who scores more.`
        page.open(TITLE, words, open)
    }
}
