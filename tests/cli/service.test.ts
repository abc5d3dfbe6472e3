// MakeCode's own service, with a stand-in for fetch: nothing here reaches the network.
import assert from "node:assert/strict"
import { test } from "node:test"
import { downloadBase } from "../../tools/firmware/service.ts"
import type { ExtensionInfo } from "../../tools/makecode/pxt.ts"

const SERVICE = "https://www.makecode.com"
const extension = (sha: string): ExtensionInfo => ({
    sha,
    functions: [],
    generatedFiles: {},
    extensionFiles: {},
    compileData: ""
})

test("a base comes from the CDN that the editor uses", async t => {
    const fetch = t.mock.method(globalThis, "fetch", (_url: string) => Promise.resolve(new Response(":00000001FF")))
    assert.deepEqual(await downloadBase(extension("a"), SERVICE, () => {}), [":00000001FF"])
    assert.deepEqual(
        fetch.mock.calls.map(call => call.arguments[0]),
        ["https://cdn.makecode.com/compile/a.hex"]
    )
})

test("a build that MakeCode never finishes is reported as that", async t => {
    let now = 0
    t.mock.method(Date, "now", () => (now += 400_000))
    t.mock.method(globalThis, "fetch", (_url: string, { method }: RequestInit) =>
        Promise.resolve(method === "POST" ? Response.json({ hex: "b.hex" }) : new Response("", { status: 404 }))
    )
    await assert.rejects(
        downloadBase(extension("b"), SERVICE, () => {}),
        /did not finish building it in five minutes/
    )
})
