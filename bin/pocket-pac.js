#!/usr/bin/env node
import { ensureInstalled } from "./setup.js"

ensureInstalled()
const { register } = await import("tsx/esm/api")
register({ tsconfig: false })
const { main } = await import("../tools/cli.ts")
process.exitCode = await main(process.argv.slice(2))
