// Runs before each test file, so that the file starts with no saves and cannot reach the developer's own.
import { mkdtempSync, rmSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"

const folder = mkdtempSync(join(tmpdir(), "pocket-pac-saves-"))
process.env.POCKET_PAC_DATA = folder
process.on("exit", () => rmSync(folder, { recursive: true, force: true }))
