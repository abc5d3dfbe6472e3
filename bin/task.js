// The developer's tasks, `npm test`, `npm run test:all` and `npm run lint`, with no shell, so that they work anywhere.
import { spawnSync } from "node:child_process"
import { readdirSync } from "node:fs"
import { availableParallelism, totalmem } from "node:os"
import { ensureInstalled, root } from "./setup.js"

function node(...args) {
    const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" })
    if (status !== 0) process.exit(status ?? 1)
}

/** MakeCode's compiler makes much garbage, and every core is busy. With room to spare, it takes a quarter less time. */
const V8_FLAGS = [
    "--min-semi-space-size=128",
    "--max-semi-space-size=128",
    "--initial-old-space-size=1200",
    "--single-threaded-gc"
]
// Node 20 would spend half of its time on optimising code that runs only briefly. Later versions do not have this flag.
if (process.versions.node.startsWith("20.")) V8_FLAGS.push("--interrupt-budget=1000000")

/** A test file at a time for each core, and for each 4 GB of memory: a file can take 2 GB, and its browser more. */
const FILES_AT_ONCE = Math.min(availableParallelism(), Math.ceil(totalmem() / 2 ** 32))

/** Runs the test files that have one of these words in their name or folder, each in a process of its own. */
function test(words) {
    const withSlashes = path => path.replaceAll("\\", "/")
    const files = readdirSync(`${root}/tests`, { recursive: true })
        .map(name => `tests/${withSlashes(name)}`)
        .filter(file => file.endsWith(".test.ts") && words.some(word => file.includes(withSlashes(word))))
    if (files.length === 0) {
        console.error(`No test file has ${words.join(" or ")} in its name or its folder.`)
        process.exit(2)
    }
    const imports = ["--import=tsx", "--import=./tests/support/own-saves.ts"]
    node(...V8_FLAGS, ...imports, "--test", `--test-concurrency=${FILES_AT_ONCE}`, "--test-reporter=spec", ...files)
}

function lint() {
    node("--import", "tsx", "tools/makecode/write-types.ts")
    node("node_modules/eslint/bin/eslint.js", "--max-warnings=0", ".")
    for (const project of [".", "tools"]) node("node_modules/typescript/bin/tsc", "-p", project)
    node("node_modules/dependency-cruiser/bin/dependency-cruise.mjs", "bin", "tools")
    node("node_modules/prettier/bin/prettier.cjs", "--check", ".")
}

ensureInstalled()
const [task, ...words] = process.argv.slice(2)
if (task === "test") test(words.length > 0 ? words : ["tests/quick/"])
else if (task === "test:all") test(words.length > 0 ? words : ["tests/"])
else lint()
