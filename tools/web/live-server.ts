// Serves the player for `play`: the site's files, a stream of new builds, and the saves.
import type { IncomingMessage, ServerResponse } from "node:http"
import { readBody, refuse, send, serveLoopback, type Loopback } from "./loopback.ts"
import type { News } from "./protocol.ts"
import { readSaves, syncSaves } from "./save-file.ts"
import type { SaveRequest } from "./saves/messages.ts"
import { isObject, isSaves } from "./saves/parse.ts"
import { siteFiles } from "./site.ts"

/** A request holds the saves three times, and a browser stores at most 10 MB of them. */
const MOST_SAVE_BYTES = 3 * 10 * 2 ** 20

export interface LiveServer extends Loopback {
    /** Tells every open page, and each that opens later. */
    announce(news: News): void
}

function parseRequest(json: string): SaveRequest | undefined {
    try {
        const parsed: unknown = JSON.parse(json)
        if (!isObject(parsed)) return undefined
        const { held, base, mine } = parsed
        return isSaves(held) && isSaves(base) && isSaves(mine) ? { held, base, mine } : undefined
    } catch {
        return undefined
    }
}

async function answerSaves(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const project = new URLSearchParams(request.url?.split("?")[1]).get("project")
    if (!project) return refuse(response, 400, "Name the project.")
    if (request.method !== "POST") return send(response, "saves.json", JSON.stringify(readSaves(project)))
    const asked = parseRequest((await readBody(request, MOST_SAVE_BYTES)) ?? "")
    if (!asked) return refuse(response, 400, "Those are not saves. If this page is from an earlier release, reload it.")
    send(response, "saves.json", JSON.stringify(await syncSaves(project, asked)))
}

export async function serveLive(port: number, first: News): Promise<LiveServer> {
    const files = new Map(Object.entries(await siteFiles()))
    const pages = new Set<ServerResponse>()
    let latest = first
    const tell = (page: ServerResponse): void => void page.write(`retry: 1000\ndata: ${JSON.stringify(latest)}\n\n`)

    const server = await serveLoopback(port, (path, request, response) => {
        if (path === "/saves") return answerSaves(request, response)
        if (path === "/news") {
            response.writeHead(200, { "content-type": "text/event-stream", "cache-control": "no-store" })
            pages.add(response.on("close", () => pages.delete(response)))
            return tell(response)
        }
        const name = path.slice(1) || "index.html"
        const file = files.get(name)
        return file === undefined ? refuse(response, 404, "There is no such page.") : send(response, name, file)
    })
    return {
        ...server,
        announce(news) {
            latest = news
            pages.forEach(tell)
        }
    }
}
