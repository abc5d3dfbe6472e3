// The loopback server's guards, and the saves that `play` keeps through it.
import assert from "node:assert/strict"
import { chmodSync, readdirSync, readFileSync, writeFileSync } from "node:fs"
import { request } from "node:http"
import { join } from "node:path"
import { test } from "node:test"
import { setTimeout } from "node:timers/promises"
import { lock } from "proper-lockfile"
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

test("a file is sent with the type of its name, and text as UTF-8", async t => {
    const server = await serveLoopback(0, (path, _, response) => send(response, path, ""))
    t.after(server.close)
    const typeOf = async name => (await fetch(server.address + name)).headers.get("content-type")
    assert.equal(await typeOf("player.js"), "text/javascript; charset=utf-8")
    assert.equal(await typeOf("icon.svg"), "image/svg+xml")
    assert.equal(await typeOf("game.mkcd"), "application/octet-stream")
})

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

async function saveServer(t) {
    const data = (process.env.POCKET_PAC_DATA = scratch())
    const server = await serveLive(0, { compiling: true })
    t.after(server.close)
    const post = (project, body) => ask(server, `/saves?project=${project}`, { body: JSON.stringify(body) })
    const sync = async (project, mine, base = {}, held = {}) =>
        JSON.parse((await post(project, { held, base, mine }))[1])
    return { data, server, post, sync }
}

test("saves are merged, kept apart by project, and never replaced by rubbish", async t => {
    const { data, server, post, sync } = await saveServer(t)
    await sync("One", { a: "AQ==", b: "Ag==" })
    await sync("..%2FTwo", { a: "BA==" })
    assert.deepEqual((await sync("One", { c: "Aw==" }, { a: "AQ==" })).saves, { b: "Ag==", c: "Aw==" })
    for (const mine of [[], null, { a: 1 }, { a: "not base64" }, { a: "A".repeat(30 * 2 ** 20) }]) {
        assert.equal((await post("One", { held: {}, base: {}, mine }))[0], 400)
    }
    assert.deepEqual(await ask(server, "/saves?project=One"), [200, '{"b":"Ag==","c":"Aw=="}'])
    assert.equal(readdirSync(data).length, 2)
})

test("a damaged file is copied aside, and a read-only one is left alone", async t => {
    const { data, sync } = await saveServer(t)
    const file = join(data, "One saves.json")
    const complaint = t.mock.method(console, "error", () => undefined)
    const half = '{\n"a": "AQ==",\n"b": "Ag'
    writeFileSync(file, half)
    assert.deepEqual((await sync("One", {})).saves, { a: "AQ==" })
    const [, aside] = /"b" cannot be read.*is now (.*)/.exec(complaint.mock.calls[0].arguments[0])
    assert.equal(readFileSync(aside, "utf8"), half)

    chmodSync(file, 0o444)
    const { saves, refusal } = await sync("One", { c: "Aw==" })
    assert.deepEqual(saves, { a: "AQ==" })
    assert.match(refusal, /read-only/)
})

test("a damaged file that is read-only is copied once, however often a page asks", async t => {
    const { data, sync } = await saveServer(t)
    const complaint = t.mock.method(console, "error", () => undefined)
    writeFileSync(join(data, "One saves.json"), '{ "a": "AQ==", "b": 7 }', { mode: 0o444 })
    for (let asked = 0; asked < 3; asked++) {
        const { damage, refusal } = await sync("One", {})
        assert.match(`${damage} ${refusal}`, /"b" cannot be read.*read-only/)
        await setTimeout(5)
    }
    assert.equal(readdirSync(data).length, 2)
    assert.equal(complaint.mock.callCount(), 1)
})

test("a read-only folder is reported at once", { skip: process.platform === "win32" }, async t => {
    const { data, sync } = await saveServer(t)
    chmodSync(data, 0o555)
    // Root may write anywhere.
    const NOBODY = 65534
    const user = process.geteuid()
    process.seteuid(user || NOBODY)
    try {
        const start = Date.now()
        assert.match((await sync("One", { a: "AQ==" })).refusal, /permission denied/)
        assert.ok(Date.now() - start < 5000)
    } finally {
        process.seteuid(user)
        chmodSync(data, 0o755)
    }
})

test("a server waits for another that is writing the file, and keeps what that wrote", async t => {
    const { data, sync } = await saveServer(t)
    const file = join(data, "One saves.json")
    const unlock = await lock(file, { realpath: false })
    const reply = sync("One", { a: "AQ==" })
    await setTimeout(200)
    writeFileSync(file, '{ "b": "Ag==" }')
    await unlock()
    assert.deepEqual((await reply).saves, { a: "AQ==", b: "Ag==" })
})
