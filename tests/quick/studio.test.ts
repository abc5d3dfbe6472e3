// The maze studio's editing, without a page.
import assert from "node:assert/strict"
import { test } from "node:test"
import builtIn from "../../tools/mazes/core/built-in.ts"
import { firstFault } from "../../tools/mazes/core/core.ts"
import { blankMaze, filledWithDots, withoutDots } from "../../tools/mazes/core/painting.ts"
import { cellsOf, TILE } from "../../tools/mazes/maze.ts"
import { Editor } from "../../tools/web/page/studio/editor.ts"
import { resized } from "../../tools/web/page/studio/resize.ts"
import type { Tool } from "../../tools/web/page/studio/stroke.ts"
import { SECOND_START, type Draft } from "../../tools/web/page/studio/tiles.ts"
import { dataOf } from "../../tools/web/protocol.ts"

/** A character for each tile, by its number. */
const LEGEND = " .oPRKCOH=#+%---abcdefghijklmnopqrstuvwxyz"

function draftOf(...rows: string[]): Draft {
    const tiles = Uint8Array.from(rows.join(""), character => LEGEND.indexOf(character))
    return { name: "Test", width: rows[0].length, height: rows.length, level: 3, fourGhosts: true, tiles }
}

function rowsOf({ tiles, width }: Draft): string[] {
    return Array.from(tiles, tile => LEGEND[tile])
        .join("")
        .match(new RegExp(`.{${width}}`, "g"))
}

function editorOf(maze: Draft, changed = (): void => {}): Editor {
    return new Editor(maze, { show: () => {}, changed })
}

function draw(editor: Editor, tool: Tool, tile: number, first: number, ...rest: number[]): string[] {
    editor.chooseTile(tile)
    editor.chooseTool(tool)
    editor.press(first)
    for (const cell of rest) editor.moveTo(cell)
    editor.release()
    return rowsOf(editor.maze)
}

const empty = (): Editor => editorOf(draftOf("     ", "     ", "     "))

test("each tool covers its cells, and a shape forgets where it was dragged through", () => {
    assert.deepEqual(draw(empty(), "Pencil", TILE.wall, 0, 4, 14), ["#####", "    #", "    #"])
    assert.deepEqual(draw(empty(), "Line", TILE.wall, 0, 4, 14), ["##   ", " ### ", "   ##"])
    assert.deepEqual(draw(empty(), "Box", TILE.wall, 13, 4, 0), ["#### ", "#  # ", "#### "])
    assert.deepEqual(draw(empty(), "Block", TILE.gate, 1, 14, 7), [" ==  ", " ==  ", "     "])
    assert.deepEqual(draw(editorOf(draftOf("  # ", " #  ")), "Fill", TILE.dot, 0), ["..# ", ".#  "])
    assert.deepEqual(draw(editorOf(draftOf("#P.a")), "Eraser", TILE.wall, 1, 3), ["#   "])
})

test("the mirror paints both halves, but no start and over none", () => {
    const editor = editorOf({ ...draftOf("      P ", "        "), secondStart: 5 })
    editor.switchMirror()
    assert.deepEqual(draw(editor, "Pencil", TILE.wall, 0, 2), ["###   P#", "        "])
    assert.equal(editor.maze.secondStart, 5)
    assert.equal(draw(editor, "Pencil", TILE.redStart, 8)[1], "R       ")
})

test("Pac moves, ghosts are added one at a time, and a seventeenth is a problem", () => {
    const editor = editorOf(draftOf("P." + " ".repeat(18)))
    assert.match(draw(editor, "Block", TILE.pacStart, 5, 2)[0], /^ \.P +$/)
    for (let cell = 3; cell < 19; cell++) draw(editor, "Fill", TILE.redStart + (cell % 4), cell)
    assert.equal(editor.problems.length, 0)
    draw(editor, "Pencil", TILE.redStart, 19)
    assert.equal(editor.problems[0].advice, "Paint floor over a ghost")
})

test("every two taps make a new pair of teleporters, up to 26, and a third end moves the older", () => {
    const editor = editorOf(draftOf(" ".repeat(54)))
    editor.chooseTile(editor.teleporter)
    for (let cell = 0; cell < 52; cell++) draw(editor, "Pencil", editor.tile, cell)
    assert.deepEqual(rowsOf(editor.maze), [LEGEND.slice(TILE.teleporter).replace(/./g, "$&$&") + "  "])
    draw(editor, "Pencil", editor.tile, 52, 53)
    assert.deepEqual(cellsOf(editor.maze, TILE.teleporter + 25), [51, 53])
})

test("player 2's start is painted, gets no dot, follows a resize and can be rubbed out", () => {
    const editor = editorOf(draftOf("#####", "#P  #", "#####"))
    draw(editor, "Pencil", SECOND_START, 8)
    assert.equal(rowsOf(filledWithDots(editor.maze))[1], "#P. #")
    const wider = resized(editor.maze, 7, 3)
    assert.deepEqual([wider.secondStart, wider.level, wider.fourGhosts, wider.name], [10, 3, true, "Test"])
    assert.equal("secondStart" in resized(editor.maze, 4, 3), false)
    draw(editor, "Eraser", TILE.wall, 8)
    assert.equal("secondStart" in editor.maze, false)
})

test("dots go where Pac can reach, and taking them away leaves power pellets", () => {
    const filled = filledWithDots(draftOf("#######", "#P o# #", "#######"))
    assert.equal(rowsOf(filled)[1], "#P.o# #")
    assert.equal(rowsOf(withoutDots(filled))[1], "#P o# #")
})

test("a resize keeps the border round the maze, and adds none to an open one", () => {
    const maze = draftOf("####", "#P.#", "#o.#", "####")
    assert.deepEqual(rowsOf(resized(maze, 5, 5)), ["#####", "#P. #", "#o. #", "#   #", "#####"])
    assert.deepEqual(rowsOf(resized(maze, 3, 3)), ["###", "#P#", "###"])
    assert.deepEqual(rowsOf(resized(draftOf("P.", ".."), 3, 3)), ["P. ", ".. ", "   "])
})

test("a thousand steps are undone and redone, and a stroke that changes nothing is no step", () => {
    let changes = 0
    const first = { ...blankMaze(32, 32), name: "Test" }
    const editor = editorOf(first, () => changes++)
    draw(editor, "Pencil", TILE.wall, 0)
    for (let step = 0; step < 1000; step++) draw(editor, "Pencil", TILE.gate, step)
    assert.equal(changes, 1000)
    const last = editor.maze
    while (editor.history.canUndo) editor.undo()
    assert.equal(editor.maze, first)
    while (editor.history.canRedo) editor.redo()
    assert.equal(editor.maze, last)
    assert.equal(changes, 3000)
})

test("problems show during a stroke, and go if it is cancelled", () => {
    const editor = editorOf(draftOf("######", "#PR .#", "######"))
    editor.press(9)
    const found = editor.problems.map(({ cell, advice }) => [cell, advice])
    assert.deepEqual(found, [[10, "Paint floor to open a way to it"]])
    editor.cancel()
    assert.deepEqual([editor.problems, editor.history.canUndo], [[], false])
})

test("the built-in mazes and the actors are read from the cartridge", () => {
    const { mazes, actors } = builtIn()
    assert.deepEqual([mazes.length, mazes[0].name, actors.length], [14, "Garden", 52])
    for (const maze of mazes) assert.equal(firstFault(dataOf(maze), false), "")
})
