// Runs the test files that are named, starting them in that order, in a few processes. A process for each
// file would load MakeCode's compiler and runtime each time, and both take seconds to reach their speed.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { availableParallelism, tmpdir, totalmem } from "node:os"
import { join } from "node:path"
import { run } from "node:test"
import { spec } from "node:test/reporters"

const files = process.argv.slice(2)
const queue = (process.env.POCKET_PAC_TEST_QUEUE = mkdtempSync(join(tmpdir(), "pocket-pac-queue-")))
process.on("exit", () => rmSync(queue, { recursive: true }))
writeFileSync(join(queue, "files.json"), JSON.stringify(files))

// One more than there are cores, because a test often waits: for a game in a browser, or for another's compile.
const forCores = availableParallelism() + 1
// A worker takes up to 2 GB, and the browser that it starts takes more.
const forMemory = Math.ceil(totalmem() / 2 ** 32)
const workers = Array(Math.min(forCores, forMemory, files.length)).fill("tests/support/worker.ts")
run({ files: workers, concurrency: workers.length })
    .on("test:fail", () => (process.exitCode = 1))
    .compose(new spec())
    .pipe(process.stdout)
