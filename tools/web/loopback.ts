// A small HTTP server that only this computer's own pages can use.
import { statSync } from "node:fs"
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http"
import type { AddressInfo } from "node:net"
import { join } from "node:path"
import { lookup } from "mrmime"
import open from "open"
import { InputError } from "../errors.ts"

const HOST = "127.0.0.1"
/** A busy port's neighbours are tried before any free one, so that the address tends to stay the same. */
const NEIGHBOURS = 9

/** Answers one request. `path` is decoded, starts with a slash, and holds nothing that could lead out of a folder. */
export type Handler = (path: string, request: IncomingMessage, response: ServerResponse) => void | Promise<void>

export interface Loopback {
    port: number
    /** Ends in a slash. */
    address: string
    close(): Promise<void>
}

/** Sends a body, whose type is that of a file called `name`. */
export function send(response: ServerResponse, name: string, body: string | Uint8Array, status = 200): void {
    const type = lookup(name) ?? "application/octet-stream"
    response.writeHead(status, {
        "content-type": type.startsWith("text/") ? `${type}; charset=utf-8` : type,
        "cache-control": "no-store",
        "x-content-type-options": "nosniff"
    })
    response.end(body)
}

export function refuse(response: ServerResponse, status: number, reason: string): void {
    send(response, "reason.txt", `${reason}\n`, status)
}

/** The file at a handler's `path` in the first of these folders that has one. */
export function findFile(folders: string[], path: string): string | undefined {
    return folders.map(folder => join(folder, path)).find(isFile)
}

function isFile(path: string): boolean {
    try {
        return statSync(path).isFile()
    } catch {
        return false
    }
}

/** A request's body as text, or undefined if it is longer than `mostBytes`. */
export async function readBody(request: IncomingMessage, mostBytes: number): Promise<string | undefined> {
    const chunks: Buffer[] = []
    let length = 0
    for await (const chunk of request as AsyncIterable<Buffer>) {
        length += chunk.length
        if (length <= mostBytes) chunks.push(chunk)
    }
    return length > mostBytes ? undefined : Buffer.concat(chunks).toString("utf8")
}

function safePath(url: string): string | undefined {
    try {
        const path = decodeURIComponent(url.split("?")[0])
        return path.startsWith("/") && !/[\\\0]|\/\.\.(\/|$)/.test(path) ? path : undefined
    } catch {
        return undefined
    }
}

/** Another site can reach loopback through the user's browser, but not under our name or with our origin. */
function isOwn({ headers: { host = "", origin } }: IncomingMessage): boolean {
    return /^(127\.0\.0\.1|localhost)(:\d+)?$/i.test(host) && (origin === undefined || origin === `http://${host}`)
}

async function answer(handler: Handler, request: IncomingMessage, response: ServerResponse): Promise<void> {
    if (!isOwn(request)) return refuse(response, 403, "This server answers only its own pages.")
    const path = safePath(request.url ?? "")
    if (path === undefined) return refuse(response, 400, "That is not a path.")
    try {
        await handler(path, request, response)
    } catch (error) {
        if (response.headersSent) response.destroy()
        else refuse(response, 500, (error as Error).message)
    }
}

function listen(server: Server, port: number): Promise<Error | undefined> {
    return new Promise(resolve => {
        const settle = (error?: Error): void => {
            server.off("error", settle).off("listening", settle)
            resolve(error)
        }
        server.on("error", settle).on("listening", settle).listen(port, HOST)
    })
}

/** Serves on `wantedPort`, or on another if that one cannot be had. Port 0 is any free port. */
export async function serveLoopback(wantedPort: number, handler: Handler): Promise<Loopback> {
    const server = createServer((request, response) => void answer(handler, request, response))
    const nearby = Array.from({ length: NEIGHBOURS + 1 }, (_, i) => wantedPort + i).filter(port => port <= 65535)
    let failure: Error | undefined
    for (const port of wantedPort === 0 ? [0] : [...nearby, 0]) {
        failure = await listen(server, port)
        if (!failure) break
    }
    if (failure) throw new InputError(`cannot serve on ${HOST}: ${failure.message}`)
    const { port } = server.address() as AddressInfo
    const close = (): Promise<void> => new Promise(resolve => server.close(() => resolve()).closeAllConnections())
    return { port, address: `http://${HOST}:${port}/`, close }
}

/** Opens the user's browser. Where there is none, the address that the command printed has to do. */
export async function openInBrowser(address: string): Promise<void> {
    const explain = (): void => console.error("No browser could be opened: open that address yourself.")
    try {
        const opener = await open(address)
        opener.on("error", explain).on("exit", status => status && explain())
    } catch {
        explain()
    }
}
