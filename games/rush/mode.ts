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
        mode.drawBar = game => {
            rushEffects.draw(game)
            rushHud.draw(rushEffects.rulesOf(game), targetOf(game) || highScores.scoreAt(mode, 0))
        }
        mode.playSounds = playSounds
        mode.drawResults = () => rushResults.draw(rushEffects.rulesOf(play.game), targetOf(play.game))
        mode.saveResults = tellResults
        return mode
    }

    function targetOf(game: Game): number {
        return rushEffects.rulesOf(game).course === chosen ? toBeat : 0
    }

    function playSounds(game: Game): void {
        const target = targetOf(game)
        if (game.ticks > 1 && target > 0 && lastScore <= target && game.score > target) sound.play(sounds.unlock)
        lastScore = game.score
        rushMusic.play(rushEffects.rulesOf(game))
    }

    function tellResults(): void {
        lastScore = play.game.score
        if (onResults) onResults(rushEffects.rulesOf(play.game).course, lastScore)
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
        lastScore = 0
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
        menu.moveTo(14, 26)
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
        if (!preview) preview = pictureOf(chosen)
        canvas.drawImage(preview, 82, 22)
        text("Course " + courseEntry.digitsOf(chosen), 88, 79, Colour.Cream)
        if (toBeat > 0) centred("Score to beat: " + toBeat, 96, Colour.Yellow)
        else centred("Three minutes. Go!", 96, Colour.Grey)
    }

    /** The course's first halves, with two pixels for a tile and without the outer wall. */
    function pictureOf(number: number): Image {
        const maze = course.emptyMaze()
        const picture = image.create(2 * maze.width - 2, 2 * maze.height - 2)
        for (let side = 0; side < 2; side++) course.copyInto(maze, new course.Half(number, side, 0).finish())
        canvas = picture
        for (let cell = 0; cell < maze.cells; cell++) {
            const tile = maze.tiles[cell]
            if (tile == Tile.Floor) continue
            const x = 2 * maze.column(cell) - 1
            const y = 2 * maze.row(cell) - 1
            if (tile >= Tile.Gate) box(x, y, 2, 2, tile == Tile.Wall ? Colour.Blue : Colour.Purple)
            else if (tile == Tile.Dot) box(x, y, 1, 1, Colour.Cream)
            else if (tile <= Tile.PacStart) box(x, y, 2, 2, tile == Tile.PacStart ? Colour.Yellow : Colour.White)
        }
        drawOnBackdrop()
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
