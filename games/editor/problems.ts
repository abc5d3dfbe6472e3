// Finds the draft's problems, and marks each with a cross. The work is done between frames, so drawing stays smooth.
namespace pocket.problems {
    /** The check's share of a frame of 20 ms. It leaves time for a garbage collection too. */
    const SLICE_MS = 5

    /** For each cell its problem plus one, or 0. */
    let found: Buffer
    let cross: Image
    /** `found` is about the draft as it is now. */
    let fresh: boolean
    let checking: boolean
    /** The draft has changed, or its screen has been left, since the check began. */
    let outdated: boolean
    let sliceEnds = 0

    /** The maze has been drawn afresh, with no crosses. */
    export function open(mark: Image): void {
        cross = mark
        found = Buffer.create(draft.maze.cells)
        forget()
        check()
    }

    export function close(): void {
        found = cross = null as never
        forget()
    }

    export function forget(): void {
        fresh = false
        outdated = true
    }

    /** The problem at a cell, in words, or "" if none is known. */
    export function describe(cell: number): string {
        const problem = fresh ? found[cell] - 1 : -1
        return problem < 0 ? "" : describeProblem(problem)
    }

    /** Starts a check, if one is needed. */
    export function check(): void {
        if (fresh || checking) return
        checking = true
        control.runInParallel(() => {
            if (found) checkSlowly(draft.maze)
            checking = false
        })
    }

    /** A slice begins just after a frame, so that it has ended when the next is due. */
    function letFramesPass(): void {
        if (control.millis() < sliceEnds) return
        for (const ticks = shell.ticks; shell.ticks == ticks;) pause(1)
        sliceEnds = control.millis() + SLICE_MS
    }

    /** The maze may be painted on meanwhile. What is found is then dropped. */
    function checkSlowly(maze: Maze): void {
        const now = Buffer.create(maze.cells)
        outdated = false
        checkMaze(maze, (problem, cell) => now.setUint8(cell, problem + 1), letFramesPass)
        for (let cell = 0; cell < maze.cells; cell++) {
            if (outdated) return
            const mark = now[cell]
            if (mark + found[cell] == 0) continue
            found[cell] = mark
            drawOnBackdrop()
            if (mark > 0) stamp(cross, camera.xOf(cell), camera.yOf(cell))
            else board.drawRound(cell, 1)
            letFramesPass()
        }
        fresh = !outdated
    }
}
