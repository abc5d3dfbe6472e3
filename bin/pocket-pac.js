#!/usr/bin/env node
import { ensureInstalled } from "./setup.js"

// A reader such as `head` may leave early. The command still finishes, so that no file is left half written.
for (const stream of [process.stdout, process.stderr]) {
    stream.on("error", error => {
        if (error.code !== "EPIPE") throw error
    })
}

ensureInstalled()
// npm runs its scripts in the package's folder, but the user's paths start from the one that they typed in.
const { INIT_CWD, npm_lifecycle_event: script, npm_package_name: owner } = process.env
if (INIT_CWD && owner === "pocket-pac" && ["start", "pac"].includes(script)) process.chdir(INIT_CWD)
const { register } = await import("tsx/esm/api")
register({ tsconfig: false })
const { main } = await import("../tools/cli.ts")
process.exitCode = await main(process.argv.slice(2))
