import { join } from "node:path"
import { writeFiles } from "../files.ts"
import { compileForSimulator } from "../makecode/compile.ts"
import { configOf, withConfig, type Project } from "../makecode/project.ts"
import type { Frame } from "../screenshot.ts"
import { Simulator } from "../simulator/simulator.ts"
import { pack } from "./archive.ts"
import { hideInCartridge } from "./cartridge-png.ts"
import { starterOf } from "./starter.ts"

/** Long enough for the title screen to be drawn, and too short for the demo to start. */
const LABEL_MS = 1500

/** An extension's main.ts would run in the project that adds it, so the library has none. */
export function libraryOf(project: Project): Project {
    const files = configOf(project).files.filter(name => !name.startsWith("main."))
    const library = withConfig(project, {
        name: "pocket-pac",
        description: "The Pac blocks: mazes, ghosts and rules for a Pac game of your own",
        files,
        testFiles: undefined
    })
    library["README.md"] = "# Pocket Pac\n\nAdds the Pac blocks. Put `start Pac game` in `on start` to play.\n"
    return Object.fromEntries(["pxt.json", ...files].map(name => [name, library[name]]))
}

/** Running the project also proves that it will open with no problems. */
async function firstScreen(project: Project): Promise<Frame> {
    const simulator = await Simulator.start(await compileForSimulator(project))
    await simulator.advance(LABEL_MS)
    return simulator.frame()
}

/** Writes the files that the editor imports into a folder, and gives the path and purpose of each. */
export async function writeProjectFiles(project: Project, folder: string): Promise<[string, string][]> {
    const label = await firstScreen(project)
    const whole = pack(project)
    const files: [string, Buffer, string][] = [
        ["pocket-pac.mkcd", whole, "the whole project"],
        ["pocket-pac.png", hideInCartridge(whole, label), "the same, as a cartridge"],
        ["pocket-pac-blocks.mkcd", pack(starterOf(project)), "a small game in Blocks"],
        ["pocket-pac-library.mkcd", pack(libraryOf(project)), "an extension for another project"]
    ]
    writeFiles(files.map(([name, data]) => [join(folder, name), data]))
    return files.map(([name, , purpose]) => [join(folder, name), purpose])
}
