import { readFileSync } from "node:fs"
import { join } from "node:path"
import { packageDir } from "../../tools/paths.ts"

export const fixturePath = name => join(packageDir, "tests/fixtures", name)
export const fixture = name => readFileSync(fixturePath(name), "utf8")
