// Asks MakeCode's cloud for a base firmware, through pxt's own client.
import { InputError } from "../errors.ts"
import { makecode, type ExtensionInfo } from "../makecode/pxt.ts"

const MAKECODE = "https://www.makecode.com"
/** Where the editor gets its bases. */
const MAKECODE_CDN = "https://cdn.makecode.com"
const REQUEST_TIMEOUT_MS = 120_000

export type Progress = (message: string) => void

interface Request {
    url: string
    data?: unknown
}

interface Reply {
    statusCode: number
    headers: Record<string, string>
    text: string
}

interface Client {
    Cloud: { apiRoot: string }
    Util: { httpRequestCoreAsync(request: Request): Promise<unknown> }
    log(message: string): void
    reportException(error: unknown): void
    hexloader: { getHexInfoAsync(host: unknown, extension: ExtensionInfo): Promise<{ hex?: string[] } | null> }
}

/** pxt's own cache would keep a download before it was checked. */
const NO_CACHE = { cacheGetAsync: () => Promise.resolve(""), cacheStoreAsync: () => Promise.resolve() }

/** MakeCode's address, or the one in POCKET_PAC_SERVICE. */
export function serviceAddress(): string {
    const address = process.env.POCKET_PAC_SERVICE ?? MAKECODE
    if (!/^https?:\/\//.test(address) || !URL.canParse(address)) {
        throw new InputError(`POCKET_PAC_SERVICE must be an http or https address, not ${JSON.stringify(address)}`)
    }
    return address.replace(/\/+$/, "")
}

async function send({ url, data }: Request, service: string): Promise<Reply> {
    // MakeCode has a CDN. Any other service must serve everything, so that nothing goes elsewhere unasked.
    const confined = service !== MAKECODE
    // The service's own answer to this has named a CDN that was later given up.
    if (!confined && url.endsWith("/clientconfig")) {
        const text = JSON.stringify({ primaryCdnUrl: MAKECODE_CDN })
        return { statusCode: 200, headers: { "content-type": "application/json" }, text }
    }
    if (confined && !url.startsWith(`${service}/`)) throw new Error(`${service} pointed elsewhere, to ${url}`)
    const response = await fetch(url, {
        ...(data ? { method: "POST", body: JSON.stringify(data) } : {}),
        // A compile holds Node up, so it would not notice that the service has closed a connection that was kept.
        headers: { connection: "close", ...(data ? { "content-type": "application/json" } : {}) },
        redirect: confined ? "manual" : "follow",
        signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS)
    }).catch(() => Promise.reject(new Error(`cannot reach ${new URL(url).origin}`)))
    const text = await response.text().catch(() => Promise.reject(new Error("the download was cut short")))
    return { statusCode: response.status, headers: Object.fromEntries(response.headers), text }
}

/** pxt still waits for the answer that was lost, and so might a download for another chip, for ever. */
let lostConnection: Error | undefined

/** The lines of a base, unchecked. pxt remembers the outcome for the life of the process. */
export async function downloadBase(extension: ExtensionInfo, service: string, progress: Progress): Promise<string[]> {
    if (lostConnection) throw lostConnection
    const pxt = makecode().pxt as unknown as Client
    const original = { ...pxt }
    const offline = { ...pxt.Util }
    let fault: string | undefined
    try {
        const result = await new Promise<{ hex?: string[] } | null>((resolve, reject) => {
            pxt.Cloud.apiRoot = `${service}/api/`
            pxt.Util.httpRequestCoreAsync = request =>
                // pxt takes a lost connection for "not built yet" and waits on, so it never hears of one.
                new Promise(answer => {
                    if (request.data) progress("MakeCode is building it, which can take a few minutes...")
                    send(request, service).then(answer, (error: Error) => reject((lostConnection = error)))
                })
            pxt.log = message => {
                if (message.startsWith("waiting")) progress("Still building...")
                if (message === "build failed") fault = "MakeCode failed to build it"
                if (message.startsWith("abandoning")) fault = "MakeCode did not finish building it in five minutes"
            }
            pxt.reportException = error => {
                const { statusCode } = error as { statusCode?: number }
                if (statusCode) fault = `${service} answered with status ${statusCode}`
            }
            pxt.hexloader.getHexInfoAsync(NO_CACHE, extension).then(resolve, reject)
        })
        if (!result?.hex) throw new Error(fault ?? `${service} gave no usable answer`)
        return result.hex
    } finally {
        Object.assign(pxt, original)
        Object.assign(pxt.Util, offline)
    }
}
