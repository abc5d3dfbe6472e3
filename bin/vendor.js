// Copies the few MakeCode files that the tools load into vendor/, which is packed. pxt-arcade itself cannot be a
// dependency: it installs only with the overrides in package.json, and those do not reach someone who installs us.
import { cpSync, rmSync } from "node:fs"
import { join } from "node:path"
import { root } from "./setup.js"

const FILES = [
    "pxt-core/LICENSE",
    "pxt-core/pxtcompiler/ext-typescript/lib/typescript.js",
    "pxt-core/built/pxtlib.js",
    "pxt-core/built/pxtcompiler.js",
    "pxt-core/built/pxtsim.js",
    "pxt-arcade/LICENSE",
    "pxt-arcade/package.json",
    "pxt-arcade/targetconfig.json",
    "pxt-arcade/built/target.json",
    "pxt-arcade/built/sim.js"
]

rmSync(join(root, "vendor"), { recursive: true, force: true })
for (const file of FILES) cpSync(join(root, "node_modules", file), join(root, "vendor", file))
