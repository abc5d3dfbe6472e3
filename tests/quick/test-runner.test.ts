// What bin/task.js gives each test file.
import assert from "node:assert/strict"
import { readdirSync } from "node:fs"
import { tmpdir } from "node:os"
import { dirname } from "node:path"
import { test } from "node:test"
import { userDir } from "../../tools/paths.ts"

test("a test file starts with no saves, in a temporary folder", () => {
    assert.equal(dirname(userDir("data")), tmpdir())
    assert.deepEqual(readdirSync(userDir("data")), [])
})
