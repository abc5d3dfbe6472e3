// The developer's tasks, `npm test` and `npm run lint`, with no shell, so that they work on every system.
import { spawnSync } from "node:child_process"
import { readdirSync } from "node:fs"
import { ensureInstalled, root } from "./setup.js"

function node(...args) {
    const { status } = spawnSync(process.execPath, args, { cwd: root, stdio: "inherit" })
    if (status !== 0) process.exit(status ?? 1)
}

/** Runs every test file, or those whose names hold one of `words`. */
function test(words) {
    const files = readdirSync(`${root}/tests`)
        .filter(name => name.endsWith(".test.ts") && (words.length === 0 || words.some(word => name.includes(word))))
        .map(name => `tests/${name}`)
    if (files.length === 0) {
        console.error(`No test file has ${words.join(" or ")} in its name.`)
        process.exit(2)
    }
    node("--import", "tsx", "--test", "--test-reporter=spec", "--test-concurrency=2", ...files)
}

function lint() {
    node("--import", "tsx", "tools/makecode/write-types.ts")
    node("node_modules/eslint/bin/eslint.js", "--max-warnings=0", ".")
    for (const project of [".", "tools"]) node("node_modules/typescript/bin/tsc", "-p", project)
    node("node_modules/prettier/bin/prettier.cjs", "--check", ".")
}

ensureInstalled()
const [task, ...rest] = process.argv.slice(2)
if (task === "test") test(rest)
else lint()
