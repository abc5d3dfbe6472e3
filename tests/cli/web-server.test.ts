// The loopback server's guards, and the saves that `play` keeps through it.
import assert from "node:assert/strict"
import { readdirSync, readFileSync, writeFileSync } from "node:fs"
import { request } from "node:http"
import { join } from "node:path"
import { test } from "node:test"
import { writeWhole } from "../../tools/files.ts"
import { serveLive } from "../../tools/web/live-server.ts"
import { findFile, refuse, send, serveLoopback } from "../../tools/web/loopback.ts"
import { scratch } from "../support/cli.ts"

/** Unlike fetch, this sends the path and the headers just as they are given. */
function ask({ port }, path, { body, ...headers } = {}) {
    return new Promise((resolve, reject) => {
        const options = { host: "127.0.0.1", port, path, headers, method: body === undefined ? "GET" : "POST" }
        request(options, async response => resolve([response.statusCode, (await response.toArray()).join("")]))
            .on("error", reject)
            .end(body)
    })
}

test("the server answers only its own pages, and only from inside its folder", async t => {
    const folder = scratch()
    writeWhole(join(folder, "public/a b.txt"), "shared")
    writeWhole(join(folder, "private.txt"), "private")
    const server = await serveLoopback(0, (path, _, response) => {
        if (path === "/fail") throw new Error("it broke")
        const file = findFile([join(folder, "public")], path)
        return file ? send(response, file, readFileSync(file)) : refuse(response, 404, "None.")
    })
    t.after(server.close)
    assert.deepEqual(await ask(server, "/fail"), [500, "it broke\n"])
    assert.deepEqual(await ask(server, "/a%20b.txt?x=1"), [200, "shared"])
    assert.equal((await ask(server, "/a%20b.txt", { host: `localhost:${server.port}` }))[0], 200)
    assert.equal((await ask(server, "/"))[0], 404)
    for (const path of ["/../private.txt", "/%2e%2e%2fprivate.txt", "/..%5cprivate.txt", "/%00", "/%zz"]) {
        assert.equal((await ask(server, path))[0], 400, path)
    }
    for (const headers of [{ host: "localhost.example" }, { origin: "http://other.example" }, { origin: "null" }]) {
        assert.equal((await ask(server, "/a%20b.txt", headers))[0], 403)
    }
})

test("saves are merged, kept apart by project, and never replaced by rubbish", async t => {
    const data = (process.env.POCKET_PAC_DATA = scratch())
    const server = await serveLive(0, { compiling: true })
    t.after(server.close)
    const post = (project, changes) => ask(server, `/saves?project=${project}`, { body: JSON.stringify(changes) })
    await post("One", { a: "AQ==", b: "Ag==" })
    await post("..%2FTwo", { a: "BA==" })
    const kept = [200, '{"b":"Ag==","c":"Aw=="}']
    assert.deepEqual(await post("One", { a: null, c: "Aw==" }), kept)
    for (const rubbish of [[], null, { a: 1 }, { a: "not base64" }, { a: "A".repeat(70000) }]) {
        assert.equal((await post("One", rubbish))[0], 400)
    }
    assert.deepEqual(await ask(server, "/saves?project=One"), kept)
    assert.equal(readdirSync(data).length, 2)

    const complaint = t.mock.method(console, "error", () => undefined)
    writeFileSync(join(data, "One saves.json"), "{half")
    assert.deepEqual(await ask(server, "/saves?project=One"), [200, "{}"])
    const aside = /is now (.*)/.exec(complaint.mock.calls[0].arguments[0])[1]
    assert.equal(readFileSync(aside, "utf8"), "{half")
})
