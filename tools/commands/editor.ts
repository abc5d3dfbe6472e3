import { parse, wholeNumber } from "../arguments.ts"
import { serveEditor } from "../editor/server.ts"
import { readProject } from "../makecode/project.ts"
import { openInBrowser } from "../web/loopback.ts"

export const usage = "editor [--port N] [--no-open]"
export const summary = "Opens the project in the real MakeCode editor, which needs no network."

const DEFAULT_PORT = 8170

export async function main(args: string[]): Promise<void> {
    const { values } = parse(args, { port: { type: "string" }, "no-open": { type: "boolean" } })
    const port = wholeNumber("--port", values.port, 0, 65535) ?? DEFAULT_PORT
    // A project that cannot be read is better told here than on the page.
    readProject()
    const { address, port: served } = await serveEditor(port, readProject)
    if (port !== 0 && served !== port) {
        console.error(`Port ${port} is busy, so this is port ${served}. The browser keeps each port's projects apart.`)
    }
    console.log(`The editor is at ${address} (Ctrl+C stops it)
The Blocks starter is at ${address}?blocks

Your changes stay in the browser, and your files here are not touched. To get them out, press Save, the disk
beside the project's name. That downloads a .png which any MakeCode Arcade editor imports, and which
"pocket-pac unpack FILE" turns back into source files. Download needs the online editor: use "pocket-pac flash".`)
    if (!values["no-open"]) void openInBrowser(address)
}
