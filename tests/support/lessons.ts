// The lessons as the editor's own parser reads them.
import { readProject } from "../../tools/makecode/project.ts"
import { makecode } from "../../tools/makecode/pxt.ts"
import { packageDir } from "../../tools/paths.ts"
import { LESSONS } from "../../tools/teaching/package.ts"
import { tilemapOf } from "./painted.ts"

/** The rows of a project's first tilemap, with each tile's name in `pacTiles`. */
export function tilesIn(jres) {
    const { data, tileset } = JSON.parse(jres).level1
    const bytes = Buffer.from(atob(data), "hex")
    const [width, height] = [bytes[1], bytes[3]]
    const names = [...bytes.subarray(5, 5 + width * height)].map(tile => tileset[tile].replace("pacTiles.", ""))
    return Array.from({ length: height }, (_, row) => names.slice(row * width, (row + 1) * width))
}

/**
 * Each lesson has the fields of pxt's TutorialInfo. A step's `code` is the whole game, as its hint shows it. A step
 * that adds no block has the code of the step before.
 */
export const lessons = Object.entries(readProject(packageDir))
    .filter(([file]) => file.startsWith(LESSONS))
    .map(([file, text], index) => {
        const info = makecode().pxt.tutorial.parseTutorial(text)
        let code = info.templateCode
        const steps = info.steps.map(step => {
            code = /^~~~blocks\n([^]*?)\n~~~$/m.exec(step.hintContentMd ?? "")?.[1] ?? code
            return { ...step, code }
        })
        return { ...info, file, number: index + 1, steps }
    })

/** Code with the lesson's tilemap written into it. `painting` has what a pupil adds, as [tile, column, row] from 1. */
export function withMaze({ jres }, code, painting = []) {
    if (!jres) return code
    const rows = tilesIn(jres)
    for (const [name, column, row] of painting) rows[row - 1][column - 1] = name
    const names = [...new Set(rows.flat())]
    const letterOf = name => String.fromCharCode(65 + names.indexOf(name))
    const own = Object.fromEntries(names.map(name => [letterOf(name), `pacTiles.${name}`]))
    return code.replace("tilemap`level1`", tilemapOf(rows.map(row => row.map(letterOf).join("")).join("/"), { own }))
}
