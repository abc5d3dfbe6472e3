// The cartridge's mazes, actors and colours as plain data. The web player gets them through built-in-plugin.ts.
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { runInThisContext } from "node:vm"
import { packageDir } from "../../paths.ts"
import { mazeOf, type Maze } from "../../web/protocol.ts"
import type { MazeData } from "../maze.ts"
import { ARCADE } from "./arcade.ts"
import { coreSource } from "./source.ts"

export interface BuiltIn {
    mazes: Maze[]
    /** The sheet of actors for the close view, as rows of colours from 0 to 15. */
    actors: number[][]
    palette: string[]
}

type Loader = () => MazeData & { name: string }

interface Pocket {
    levels: { classicMazes(): Loader[]; arcadeMazes(): Loader[]; survivalArena: Loader }
    art: { largeActors(): { width: number; height: number; getPixel(x: number, y: number): number } }
}

function linkWith(file: string): Pocket {
    return (runInThisContext(coreSource(file)) as (arcade: object) => Pocket)(ARCADE)
}

/**
 * Children edit levels.ts and sprites.ts. One that has a mistake, or uses more of Arcade than arcade.ts has, must not
 * stop the page from being built: it is the page that shows the mistake.
 */
function orNone<T>(read: () => T[]): T[] {
    try {
        return read()
    } catch {
        return []
    }
}

function readMazes(): Maze[] {
    const { levels } = linkWith("levels.ts")
    const loaders = [...levels.classicMazes(), ...levels.arcadeMazes(), levels.survivalArena]
    return loaders.flatMap(load => orNone(() => [load()])).map(maze => mazeOf(maze, maze.name))
}

function readActors(): number[][] {
    const { width, height, getPixel } = linkWith("sprites.ts").art.largeActors()
    return Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => getPixel(x, y)))
}

export default function builtIn(): BuiltIn {
    const { palette } = JSON.parse(readFileSync(join(packageDir, "pxt.json"), "utf8")) as { palette: string[] }
    return { mazes: orNone(readMazes), actors: orNone(readActors), palette }
}
