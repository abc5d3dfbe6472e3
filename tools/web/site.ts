// The files of the web player. They name each other by relative paths, and need no server of a special kind.
import { createHash } from "node:crypto"
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { dirname, join } from "node:path"
import { build, transformSync, type Plugin } from "esbuild"
import { writeFiles } from "../files.ts"
import type { Handheld } from "../handhelds/catalogue.ts"
import { findHost, readyForAddOns } from "../host/project.ts"
import { compileForSimulator } from "../makecode/compile.ts"
import { configOf, withAddOn, type Project } from "../makecode/project.ts"
import { readMakecodeFile } from "../makecode/pxt.ts"
import { BUILT_IN } from "../mazes/core/built-in-plugin.ts"
import { coreSource } from "../mazes/core/source.ts"
import { tellOnce } from "../notes.ts"
import { packageDir, projectDir } from "../paths.ts"
import { packOnce } from "../project-files/archive.ts"
import { remixAddress, repositoryOf } from "../project-files/repository.ts"
import { PROJECT_FILE, TEACHERS_PAGE } from "../publishing/links.ts"
import { RUNTIME_SCRIPTS } from "../simulator/runtime.ts"
import { installFiles } from "./install-files.ts"
import { SERVICE_WORKER, type Game, type Launch, type Remix } from "./protocol.ts"
import { teachersFiles } from "./teachers/files.ts"
import { TEACHERS_STYLE } from "./teachers/page.ts"

type SiteFiles = Record<string, string | Buffer>

const PAGE_DIR = join(packageDir, "tools/web/page")

/** The project with the web player's add-ons. */
export function withPlayer(project: Project): Project {
    const helped = withAddOn(withAddOn(readyForAddOns(project), "player-runs", ""), "player-state", "")
    return withAddOn(helped, "player", ";pocket.webPlayer.launch()")
}

/** Only a launch makes it worth changing a project's library. Without one, a project that lacks the host plays as it is. */
export async function compileGame(project: Project, launch: Launch = {}): Promise<Game> {
    const hasAddOns = launch.mode !== undefined || findHost(project) !== undefined
    if (!hasAddOns)
        tellOnce("This project has no Pac blocks of this version, so its page opens no maze files or links.")
    const code = await compileForSimulator(hasAddOns ? withPlayer(project) : project)
    return { name: String(configOf(project).name), code, launch, hasAddOns }
}

/** Node links the cartridge's maze code when it runs. The page has it built in. */
const MAZE_CORE: Plugin = {
    name: "maze core",
    setup: ({ onLoad }) =>
        onLoad({ filter: /core[\\/]link\.ts$/ }, () => ({ contents: `export default ${coreSource()}` }))
}

export async function bundle(entry: string, define: Record<string, string> = {}): Promise<string> {
    const { outputFiles } = await build({
        absWorkingDir: PAGE_DIR,
        entryPoints: [entry],
        bundle: true,
        write: false,
        target: "es2020",
        define,
        minifyWhitespace: true,
        plugins: [MAZE_CORE, BUILT_IN],
        // The folders around an installed package may hold someone else's tsconfig.json.
        tsconfigRaw: {},
        logLevel: "silent"
    })
    return outputFiles[0].text
}

/**
 * The official runtime in a function: each call makes a fresh copy. page/session.ts gives the arguments. Only its spaces
 * and comments go, so that it loads sooner, since a compiled game calls it by name.
 */
export function runtimeScript(): string {
    const scripts = RUNTIME_SCRIPTS.map(readMakecodeFile).join("\n;")
    const source = `function loadMakeCodeRuntime(window, setTimeout, setInterval, console) {\n${scripts}\n;return pxsim\n}\n`
    return (
        "// The MakeCode Arcade runtime. Copyright (c) Microsoft Corporation, under the MIT licence: see licences.txt.\n" +
        transformSync(source, { minifyWhitespace: true }).code
    )
}

export function licences(): string {
    const { resolve } = createRequire(import.meta.url)
    const licenceBeside = (file: string): string => readFileSync(join(dirname(resolve(file)), "LICENSE"), "utf8")
    return [
        ["Pocket Pac (game.js and the page)", readFileSync(join(packageDir, "LICENSE"), "utf8")],
        ["@exodus/bytes (player.js)", licenceBeside("@exodus/bytes/encoding.js")],
        ["@noble/hashes (player.js)", licenceBeside("@noble/hashes/sha2.js")],
        ["fflate (player.js)", licenceBeside("fflate/package.json")],
        ["nrf-intel-hex (player.js)", licenceBeside("nrf-intel-hex")],
        ["MakeCode, pxt-core (runtime.js)", readMakecodeFile("pxt-core/LICENSE")],
        [
            "MakeCode Arcade, pxt-arcade (runtime.js, and its libraries in game.js)",
            readMakecodeFile("pxt-arcade/LICENSE")
        ]
    ]
        .map(([what, licence]) => `${what}\n${"=".repeat(what.length)}\n\n${licence.replaceAll("\r", "").trimEnd()}\n`)
        .join("\n\n")
}

/** It keeps these files for when there is no network. Its text changes with theirs, which is how a browser learns of a release. */
function serviceWorker(files: SiteFiles): Promise<string> {
    const hash = createHash("sha256")
    for (const data of Object.values(files)) hash.update(data)
    const release = hash.digest("hex").slice(0, 16)
    return bundle("../worker/offline.ts", {
        RELEASE: JSON.stringify(release),
        FILES: JSON.stringify(Object.keys(files))
    })
}

/** The site's files by name. Without a game, the page gets one from the `play` command that serves it. */
export async function siteFiles(game?: Game, remix?: Remix, handhelds?: Handheld[]): Promise<SiteFiles> {
    const files = {
        "game.js":
            `var builtInGame = ${JSON.stringify(game)}\nvar builtInRemix = ${JSON.stringify(remix)}\n` +
            `var builtInHandhelds = ${JSON.stringify(handhelds)}\n`,
        "runtime.js": runtimeScript(),
        "player.js": await bundle("main.ts"),
        "player.css": await bundle("player.css"),
        "icon.svg": readFileSync(join(PAGE_DIR, "icon.svg"), "utf8"),
        "licences.txt": licences(),
        "index.html": readFileSync(join(PAGE_DIR, "index.html"), "utf8")
    }
    if (!game) return { ...files, [SERVICE_WORKER]: await bundle("../worker/retired.ts") }
    const installed = { ...files, ...installFiles(game.name) }
    return { ...installed, [SERVICE_WORKER]: await serviceWorker(installed) }
}

/** Writes a static site that plays the project. Other files in the folder stay. */
export async function buildWebSite(project: Project, outDir: string, handhelds?: Handheld[]): Promise<void> {
    const dir = projectDir()
    const repository = repositoryOf(dir)
    const game = await compileGame(project)
    const forTeachers = await teachersFiles(project, dir)
    const remix = {
        file: PROJECT_FILE,
        address: repository && remixAddress(repository),
        teachersPage: forTeachers && TEACHERS_PAGE
    }
    const files: SiteFiles = {
        ...(await siteFiles(game, remix, handhelds)),
        ...(forTeachers && { ...forTeachers, [TEACHERS_STYLE]: await bundle("teachers.css") }),
        [PROJECT_FILE]: await packOnce(project)
    }
    writeFiles(Object.entries(files).map(([name, data]) => [join(outDir, name), data]))
}
