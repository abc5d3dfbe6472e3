// One of the processes of run-files.ts. It takes a test file that no other has taken, runs it, and takes the next.
import assert from "node:assert/strict"
import { mkdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"

const queue = process.env.POCKET_PAC_TEST_QUEUE
const files = JSON.parse(readFileSync(join(queue, "files.json"), "utf8"))

/** Of the processes that make one folder, only the first is given its path. */
const take = index => mkdirSync(join(queue, `${index}`), { recursive: true }) !== undefined

/**
 * Adds a test, and resolves when its turn comes. It stays open until the function that this gives is called: as soon as
 * no test is left, Node would close what the files share, such as the browser.
 */
function openTest(name, check) {
    return new Promise(itsTurn => {
        test(name, async t => {
            await new Promise(itsTurn)
            await check(t)
        })
    })
}

/** What a test might replace for a while. Left so, it would break whichever file comes next. */
const sharedThings = () => ({ ...globalThis, ...console, now: Date.now, folder: process.cwd() })

let closeLast = await openTest("a worker has files to take", () => assert.ok(files.length > 0))
for (const [index, file] of files.entries()) {
    if (!take(index)) continue
    const start = performance.now()
    // Each file starts with no saves, and none can reach the developer's own.
    process.env.POCKET_PAC_DATA = join(queue, `${index}`)
    const before = sharedThings()
    const loading = import(pathToFileURL(file).href)
    await Promise.allSettled([loading])
    const end = openTest(`${file} loads, and puts back what it replaces`, async t => {
        await loading
        assert.deepEqual(replaced, [])
        t.diagnostic(`Its tests, above, took ${seconds} s.`)
    })
    closeLast()
    closeLast = await end
    const after = sharedThings()
    const replaced = Object.keys(before).filter(name => !Object.is(before[name], after[name]))
    const seconds = Math.round((performance.now() - start) / 1000)
}
closeLast()
