// Runs the test files that are named, starting them in that order. `node --test` would sort them by name.
import { availableParallelism } from "node:os"
import { run } from "node:test"
import { spec } from "node:test/reporters"

run({ files: process.argv.slice(2), concurrency: availableParallelism() })
    .on("test:fail", () => (process.exitCode = 1))
    .compose(new spec())
    .pipe(process.stdout)
