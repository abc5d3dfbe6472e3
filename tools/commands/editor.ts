import { parse, wholeNumber } from "../arguments.ts"
import { serveEditor } from "../editor/server.ts"
import { withExtensionsAsFiles } from "../makecode/extensions.ts"
import { readProject, type Project } from "../makecode/project.ts"
import { commandIn } from "../paths.ts"
import { openInBrowser } from "../web/loopback.ts"

export const usage = "editor [--port N] [--no-open]"
export const summary = "Opens the project in the real MakeCode editor, which needs no network."

const DEFAULT_PORT = 8170

function offlineProject(): Project {
    return withExtensionsAsFiles(readProject(), false)
}

export async function main(args: string[]): Promise<void> {
    const { values } = parse(args, { port: { type: "string" }, "no-open": { type: "boolean" } })
    const port = wholeNumber("--port", values.port, 0, 65535) ?? DEFAULT_PORT
    // A project that cannot be read is better told here than on the page.
    offlineProject()
    const { address, port: served } = await serveEditor(port, offlineProject)
    if (port !== 0 && served !== port) {
        console.error(`Port ${port} is busy, so this is port ${served}. The browser keeps each port's projects apart.`)
    }
    console.log(`The editor is at ${address} (Ctrl+C stops it)
The Blocks starter is at ${address}?blocks
The lessons are on its home screen.

Your changes stay in the browser, and your files here are not touched. To get them out, press Save, the disk
beside the project's name. That downloads a .png which any MakeCode Arcade editor imports. Download needs the
online editor. Without it, turn the picture back into source files, and flash those from their folder:
    ${commandIn()} unpack FILE
    ${commandIn()} flash`)
    if (!values["no-open"]) void openInBrowser(address)
}
