// MakeCode's compile service as pxt's hexloader sees it, on loopback. Its bases cannot boot.
import { createHash } from "node:crypto"
import { once } from "node:events"
import { mkdtempSync, writeFileSync } from "node:fs"
import { createServer } from "node:http"
import { join } from "node:path"
import { writeEntry } from "../../tools/cache.ts"
import { baseName } from "../../tools/firmware/base.ts"
import { placeholderBase } from "../../tools/makecode/chips.ts"
import { compileOptions } from "../../tools/makecode/compile.ts"
import { readProject } from "../../tools/makecode/project.ts"
import { pac, pacProcess, scratch } from "./cli.ts"

const root = scratch()

/** `mode` is prebuilt, on-demand, failed or cut. `edit` changes the text of the base. */
export async function mockService(t, chip, mode = "prebuilt", edit = text => text) {
    const base = (await placeholderBase(chip)({ functions: Array(2000) })).join("\r\n") + "\r\n"
    const requests = []
    let built
    const server = createServer(async (request, response) => {
        const { url } = request
        const json = value => response.setHeader("content-type", "application/json").end(JSON.stringify(value))
        requests.push(`${request.method} ${url.replace(/[0-9a-f]{64}/, "SHA")}`)
        if (url === "/api/clientconfig") return json({ primaryCdnUrl: `${address}/cdn` })
        if (url === "/api/compile/extension") {
            const { data } = JSON.parse(Buffer.concat(await request.toArray()))
            built = createHash("sha256").update(Buffer.from(data, "base64")).digest("hex")
            return json({ hex: `${address}/cdn/compile/${built}.hex` })
        }
        if (url === `/cdn/compile/${built}.json`) return json({ success: mode !== "failed" })
        if (mode === "cut") {
            response.setHeader("content-length", base.length)
            return response.write(base.slice(0, 5000), () => response.destroy())
        }
        if (mode === "prebuilt" || url === `/cdn/compile/${built}.hex`) return response.end(edit(base))
        response.writeHead(404).end()
    })
    await once(server.listen(0, "127.0.0.1"), "listening")
    const address = `http://127.0.0.1:${server.address().port}`
    const close = () => new Promise(resolve => server.close(resolve).closeAllConnections())
    t.after(close)
    return { address, chip, base, requests, close }
}

/** A tiny project with a cache and a folder of mounts of its own, and a way to run the command line in it. */
export function tinyProject() {
    const [cwd, cache, mounts] = ["project", "cache", "mounts"].map(name => mkdtempSync(join(root, name)))
    const config = { name: "tiny", dependencies: { device: "*" }, files: ["main.ts"], testFiles: ["test.ts"] }
    const files = {
        "pxt.json": JSON.stringify({ ...config, binaryonly: true }),
        "main.ts": 'console.log("from main")',
        "test.ts": 'console.log("from test")',
        "engine.ts": "",
        "levels.ts": ""
    }
    for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text)
    const env = { POCKET_PAC_CACHE: cache, POCKET_PAC_MOUNTS: mounts }
    const options = service => ({ cwd, env: { ...env, POCKET_PAC_SERVICE: service.address } })
    return {
        cwd,
        cache,
        mounts,
        /** In a new process, since pxt remembers a service and its answers for the life of one. */
        run: (service, ...args) => pacProcess(args, options(service)),
        /** As if the service's base had been downloaded before. That needs no new process, and is quicker. */
        async runWithBase(service, ...args) {
            const { extinfo } = await compileOptions(readProject(cwd), service.chip)
            writeEntry(join(cache, baseName(service.address, extinfo.sha)), service.base)
            return pac(args, options(service))
        }
    }
}
