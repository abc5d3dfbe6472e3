// One of the processes of run-files.ts. It takes a test file that no other has taken, runs it, and takes the next.
import assert from "node:assert/strict"
import { mkdirSync, readFileSync } from "node:fs"
import { constants, setPriority } from "node:os"
import { join } from "node:path"
import { test } from "node:test"
import { pathToFileURL } from "node:url"

const queue = process.env.POCKET_PAC_TEST_QUEUE
const files = JSON.parse(readFileSync(join(queue, "files.json"), "utf8"))

/** Of the processes that make one folder, only the first is given its path. */
const take = index => mkdirSync(join(queue, `${index}`), { recursive: true }) !== undefined

// A game in a browser runs in real time, so the longer that its test waits for the processor, the more of it the game
// uses up. One worker starts with the browser's files. The others leave those until last, and give way to it.
const prefersBrowser = take("browser")
if (!prefersBrowser) setPriority(constants.priority.PRIORITY_LOW)
const isPreferred = file => file.includes("/browser/") === prefersBrowser
const inOrder = [...files.filter(isPreferred), ...files.filter(file => !isPreferred(file))]

/**
 * Adds a test, and resolves when its turn comes. It stays open until the function that this gives is called with its
 * check: as soon as no test is left, Node would close what the files share, such as the browser.
 */
function openTest(name) {
    return new Promise(itsTurn => {
        test(name, async t => {
            const check = await new Promise(itsTurn)
            await check(t)
        })
    })
}

/** What a test might replace for a while. Left so, it would break whichever file comes next. */
const sharedThings = () => ({ ...globalThis, ...console, now: Date.now, folder: process.cwd() })

const closeFirst = await openTest("a worker has files to take")
let closeLast = () => closeFirst(() => assert.ok(files.length > 0))
for (const file of inOrder) {
    const index = files.indexOf(file)
    if (!take(index)) continue
    const start = performance.now()
    // Each file starts with no saves, and none can reach the developer's own.
    process.env.POCKET_PAC_DATA = join(queue, `${index}`)
    const before = sharedThings()
    const loading = import(pathToFileURL(file).href)
    await Promise.allSettled([loading])
    const end = openTest(`${file} loads, and puts back what it replaces`)
    closeLast()
    const close = await end
    const after = sharedThings()
    const replaced = Object.keys(before).filter(name => !Object.is(before[name], after[name]))
    const seconds = Math.round((performance.now() - start) / 1000)
    closeLast = () =>
        close(async t => {
            await loading
            assert.deepEqual(replaced, [])
            t.diagnostic(`Its tests, above, took ${seconds} s.`)
        })
}
closeLast()
