// Shows a painted maze that cannot be played: the painting, a mark on the faulty tile, and what to do.
namespace pocket.painted {
    /** The words have the screen below this line. */
    const WORDS_TOP = 68

    export function explainMistake(): void {
        const maze = paintedMazeOf(play.game)
        if (!maze || !maze.mistake) return play.showMistake()
        const cell = maze.faultyCell
        const words = maze.mistake + "."
        console.log("Level " + play.game.level + ". " + describePlace(maze, cell) + words)
        if (cell < 0) return page.open("Maze mistake", "Level " + play.game.level + ":\n" + words, play.leave)
        // Its painter knows it by its own art.
        maze.isNeon = false
        const shown = shell.show(
            () => drawStill(maze, words),
            button => {
                if (button >= Button.A) play.leave()
            }
        )
        shown.drawFrame = () => {
            showBackdrop()
            drawMark(camera.xOf(cell), camera.yOf(cell))
        }
        shown.onLeave = board.close
    }

    function drawStill(maze: PaintedMaze, words: string): void {
        board.open(maze, Zoom.Close, HEIGHT - WORDS_TOP)
        camera.look(maze.column(maze.faultyCell) * camera.tileSize, maze.row(maze.faultyCell) * camera.tileSize, true)
        board.draw()
        box(0, WORDS_TOP, WIDTH, HEIGHT, Colour.Night)
        box(0, WORDS_TOP, WIDTH, 9, Colour.Red)
        centred("Maze mistake, level " + play.game.level, WORDS_TOP + 1, Colour.White)
        page.wrap(words).forEach((line, i) => centred(line, WORDS_TOP + 12 + 10 * i, Colour.White))
        page.hints("B:BACK")
    }

    /** Rings that close in on the tile, in two colours so that they show on any art. */
    function drawMark(x: number, y: number): void {
        const reach = (camera.tileSize >> 1) + 3 - ((shell.ticks >> 3) & 3)
        for (let ring = 0; ring < 3; ring++) {
            const far = reach + ring
            display.drawRect(x - far, y - far, 2 * far, 2 * far, ring == 1 ? Colour.White : Colour.Red)
        }
    }
}
