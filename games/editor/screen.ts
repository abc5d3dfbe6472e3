// The editor's drawing screen: the maze with a cursor, and the tiles to pick from beside it.
namespace pocket.editor {
    const LEFT = camera.PANEL_X + 4
    const PALETTE_Y = 20
    const BRUSHES = 16
    const SWATCH = 11
    const MESSAGE_TICKS = 150
    /** In the sheet of tiles, the mark for a problem. */
    const CROSS = 16
    const CHECK_AFTER_TICKS = 20
    const DOUBLE_TAP_TICKS = 24

    export let mirror = false
    let cursor: number
    let brush: number = Tile.Wall
    /** The arrows pick a tile, rather than move the cursor. */
    let picking: boolean
    /** A is down, and moving paints. */
    let isPainting: boolean
    /** A has just chosen something. Until this tick, another A is the rest of a double tap. */
    let doubleTapEnds: number
    let message: string
    let messageUntil = 0
    let icons: Image[]

    export function open(): void {
        if (cursor >= draft.maze.cells) centreCursor()
        isPainting = false
        stopPicking()
        const shown = shell.show(draw, press)
        shown.drawFrame = drawFrame
        shown.onTick = tick
        shown.onLeave = close
        icons = cut(art.tileSheet(), 7, 7)
    }

    function stopPicking(): void {
        picking = false
        doubleTapEnds = shell.ticks + DOUBLE_TAP_TICKS
    }

    function close(): void {
        icons = null as never
        problems.close()
        board.close()
    }

    export function centreCursor(): void {
        const width = draft.maze.width
        cursor = (draft.maze.height >> 1) * width + (width >> 1)
    }

    /** Goes back to drawing, and shows a message there for a moment. */
    export function say(words: string): void {
        message = words
        messageUntil = shell.ticks + MESSAGE_TICKS
        open()
    }

    /** Says whether the maze can be played. If not, shows why, with the cursor on the place. */
    export function isPlayable(): boolean {
        let playable = true
        findFaults(draft.maze, (problem, cell) => {
            if (playable) {
                if (cell >= 0) cursor = cell
                sound.play(sounds.refuse)
                say(describeProblem(problem))
            }
            playable = false
        })
        return playable
    }

    function draw(): void {
        board.open(draft.maze, Zoom.BesidePanel, 0, undefined, icons)
        camera.look(0, 0, true)
        board.draw()
        problems.open(icons[CROSS])
        drawPanel()
    }

    function drawPanel(): void {
        const names =
            "FLOOR\nDOT\nPOWER\nPAC\nRED\nPINK\nCYAN\nORANGE\nHOUSE\nGATE\nWALL\nPEN\nBORDER\nTELE A\nTELE B\nTELE C"
        box(LEFT - 3, 0, 47, HEIGHT, Colour.Night)
        label(nthLine(names, brush), LEFT, 10, Colour.Yellow)
        for (let i = 0; i < BRUSHES; i++) {
            const x = LEFT - 1 + SWATCH * (i & 3)
            const y = PALETTE_Y + SWATCH * (i >> 2)
            roundBox(
                x,
                y,
                SWATCH,
                SWATCH,
                i != brush ? Colour.Night : picking ? Colour.Yellow : Colour.White,
                Colour.Black
            )
            stamp(icons[i], x + 5, y + 5)
        }
        label("COL ROW", LEFT, 80, Colour.Grey)
        if (mirror) label("MIRROR", LEFT, 68, Colour.Green)
        label(picking ? "A:PICK" : "A:PAINT", LEFT, 103, Colour.Cyan)
        label(picking ? "B:MENU" : "B:TILES", LEFT, 112, Colour.Cyan)
    }

    function drawFrame(): void {
        showBackdrop()
        drawCursor(cursor, picking ? Colour.Grey : shell.ticks & 16 ? Colour.White : Colour.Yellow)
        if (mirror) drawCursor(painting.mirrored(draft.maze, cursor), Colour.Grey)
        drawNumber(draft.maze.column(cursor) + 1, LEFT + 11, 90, tinyDigits)
        drawNumber(draft.maze.row(cursor) + 1, LEFT + 35, 90, tinyDigits)
        const words = shell.ticks < messageUntil ? message : picking ? "" : problems.describe(cursor)
        if (words) {
            const top = camera.yOf(cursor) < 60 ? 84 : 4
            roundBox(1, top, 158, 14, Colour.Orange, Colour.Black)
            centred(words, top + 3, Colour.White)
        }
    }

    function drawCursor(cell: number, colour: Colour): void {
        square(camera.xOf(cell), camera.yOf(cell), (camera.tileSize >> 1) + 1, colour)
    }

    function press(button: Button): void {
        if (button == Button.B) {
            if (picking) return editorMenus.openTools()
            picking = true
        } else if (picking) {
            if (button == Button.A) stopPicking()
            else brush = stepInGrid(brush, button as number, 4, BRUSHES)
        } else return moveOrPaint(button)
        sound.play(sounds.click)
        drawPanel()
    }

    function moveOrPaint(button: Button): void {
        if (button == Button.A) {
            draft.remember()
            isPainting = true
            if (shell.ticks < doubleTapEnds) return
        } else {
            // The cursor goes round the border, but a line stops there.
            const stops = isPainting ? bordersAt(draft.maze, cursor) : 0
            cursor = has(stops, button as number) ? cursor : draft.maze.beside(cursor, button as number)
        }
        doubleTapEnds = 0
        if (isPainting) {
            paint(cursor)
            if (!mirror) return
            const twin = painting.mirrored(draft.maze, cursor)
            if (!painting.mirrorSpares(brush, draft.maze.tiles[twin])) paint(twin)
        }
    }

    function paint(cell: number): void {
        const left = painting.paint(draft.maze, cell, draft.tileOf(brush))
        if (left >= 0) board.drawChanged(left)
        board.drawChanged(cell)
        problems.forget()
        sound.play(sounds.chompUp)
    }

    /** The check waits for a pause in the drawing. */
    function tick(): void {
        if (isPainting) isPainting = buttons.isHeld(Button.A)
        else if (shell.idleTicks > CHECK_AFTER_TICKS) problems.check()
    }
}
