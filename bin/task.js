// The developer's tasks, `npm test`, `npm run test:all` and `npm run lint`, with no shell, so that they work anywhere.
import { spawnSync } from "node:child_process"
import { readdirSync } from "node:fs"
import { ensureInstalled, root } from "./setup.js"

function node(...args) {
    const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" })
    if (status !== 0) process.exit(status ?? 1)
}

/** The folders of tests/, those with the longest files first. */
const TIERS = ["long", "browser", "board", "cli", "remix", "quick"]

/** MakeCode's compiler makes much garbage, and every core is busy. With room to spare, it takes a quarter less time. */
const V8_FLAGS = [
    "--min-semi-space-size=128",
    "--max-semi-space-size=128",
    "--initial-old-space-size=1200",
    "--single-threaded-gc"
]
// Node 20 would spend half of its time on optimising code that runs only briefly. Later versions do not have this flag.
if (process.versions.node.startsWith("20.")) V8_FLAGS.push("--interrupt-budget=1000000")

/** Within its tier each of these starts before the rest, so that no core is left with a long file at the end. */
const LONGEST = ["soak", "power-cuts", "handheld", "cartridge", "screens", "survival-screens", "maze-editor"]

function filesOf(tier) {
    const rank = name => [...LONGEST.map(longest => `${longest}.test.ts`), name].indexOf(name)
    return readdirSync(`${root}/tests/${tier}`)
        .filter(name => name.endsWith(".test.ts"))
        .sort((a, b) => rank(a) - rank(b))
        .map(name => `${tier}/${name}`)
}

/** Runs the files of these tiers or, given `words`, the files of any tier that have one in their name or folder. */
function test(tiers, words) {
    const isNamed = file => words.some(word => `tests/${file}`.includes(word.replaceAll("\\", "/")))
    const files = words.length > 0 ? TIERS.flatMap(filesOf).filter(isNamed) : tiers.flatMap(filesOf)
    if (files.length === 0) {
        console.error(`No test file has ${words.join(" or ")} in its name or its folder.`)
        process.exit(2)
    }
    node(...V8_FLAGS, "--import", "tsx", "tests/support/run-files.ts", ...files.map(file => `tests/${file}`))
}

function lint() {
    node("--import", "tsx", "tools/makecode/write-types.ts")
    node("node_modules/eslint/bin/eslint.js", "--max-warnings=0", ".")
    for (const project of [".", "tools"]) node("node_modules/typescript/bin/tsc", "-p", project)
    node("node_modules/prettier/bin/prettier.cjs", "--check", ".")
}

ensureInstalled()
const [task, ...rest] = process.argv.slice(2)
if (task === "test") test(["quick"], rest)
else if (task === "test:all") test(TIERS, rest)
else lint()
