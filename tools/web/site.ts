// The files of the web player. They name each other by relative paths, and need no server of a special kind.
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { dirname, join } from "node:path"
import { build } from "esbuild"
import { writeFiles } from "../files.ts"
import { compileForSimulator } from "../makecode/compile.ts"
import { configOf, withAddOn, withHost, type Project } from "../makecode/project.ts"
import { readMakecodeFile } from "../makecode/pxt.ts"
import { packageDir } from "../paths.ts"
import { RUNTIME_SCRIPTS } from "../simulator/runtime.ts"
import type { Game, Launch } from "./protocol.ts"

const PAGE_DIR = join(packageDir, "tools/web/page")

/** A project holds its own release's source, and an add-on can name only what is in it. */
function isEarlier(project: Project): boolean {
    return !("games/editor/visits.ts" in project)
}

/** The project as the page runs it. */
export function withPlayer(project: Project): Project {
    const helpers = [isEarlier(project) ? "player-host-1" : "player-host", "player-mazes", "player-state"]
    if (project["games/rush/mode.ts"]) helpers.push("player-rush")
    const helped = helpers.reduce((sofar, name) => withAddOn(sofar, name, ""), withHost(project))
    return withAddOn(helped, "player", ";pocket.webPlayer.launch()")
}

export async function compileGame(project: Project, launch: Launch = {}): Promise<Game> {
    const code = await compileForSimulator(withPlayer(project))
    return { name: String(configOf(project).name), code, launch, isEarlier: isEarlier(project) }
}

async function bundle(entry: string): Promise<string> {
    const { outputFiles } = await build({
        absWorkingDir: PAGE_DIR,
        entryPoints: [entry],
        bundle: true,
        write: false,
        target: "es2020",
        // The folders around an installed package may hold someone else's tsconfig.json.
        tsconfigRaw: {},
        logLevel: "silent"
    })
    return outputFiles[0].text
}

/** The official runtime, unchanged, in a function: each call makes a fresh copy. page/session.ts gives the arguments. */
function runtimeScript(): string {
    const scripts = RUNTIME_SCRIPTS.map(readMakecodeFile).join("\n;")
    return (
        "// The MakeCode Arcade runtime. Copyright (c) Microsoft Corporation, under the MIT licence: see licences.txt.\n" +
        `function loadMakeCodeRuntime(window, setTimeout, setInterval, console) {\n${scripts}\n;return pxsim\n}\n`
    )
}

function licences(): string {
    const { resolve } = createRequire(import.meta.url)
    return [
        ["Pocket Pac (game.js and the page)", readFileSync(join(packageDir, "LICENSE"), "utf8")],
        ["encoding-japanese (player.js)", readFileSync(resolve("encoding-japanese/LICENSE"), "utf8")],
        ["fflate (player.js)", readFileSync(join(dirname(resolve("fflate/package.json")), "LICENSE"), "utf8")],
        ["MakeCode, pxt-core (runtime.js)", readMakecodeFile("pxt-core/LICENSE")],
        [
            "MakeCode Arcade, pxt-arcade (runtime.js, and its libraries in game.js)",
            readMakecodeFile("pxt-arcade/LICENSE")
        ]
    ]
        .map(([what, licence]) => `${what}\n${"=".repeat(what.length)}\n\n${licence.replaceAll("\r", "").trimEnd()}\n`)
        .join("\n\n")
}

/** The site's files by name. Without a game, the page gets one from the `play` command that serves it. */
export async function siteFiles(game?: Game): Promise<Record<string, string>> {
    return {
        "game.js": `var builtInGame = ${JSON.stringify(game)}\n`,
        "runtime.js": runtimeScript(),
        "player.js": await bundle("main.ts"),
        "player.css": await bundle("player.css"),
        "icon.svg": readFileSync(join(PAGE_DIR, "icon.svg"), "utf8"),
        "licences.txt": licences(),
        "index.html": readFileSync(join(PAGE_DIR, "index.html"), "utf8")
    }
}

/** Writes a static site that plays the project. Other files in the folder stay. */
export async function buildWebSite(project: Project, outDir: string): Promise<void> {
    const files = await siteFiles(await compileGame(project))
    writeFiles(Object.entries(files).map(([name, text]) => [join(outDir, name), text]))
}
