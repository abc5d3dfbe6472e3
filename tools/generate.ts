// `npm run generate`: remakes the files that are made from others and kept in the repository.
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { InputError } from "./errors.ts"
import { writeWhole } from "./files.ts"
import { packageDir } from "./paths.ts"
import { repositoryOf } from "./project-files/repository.ts"
import { teachingFiles } from "./teaching/generated.ts"

function renew(files: Record<string, string>): void {
    for (const [name, text] of Object.entries(files)) {
        const path = join(packageDir, name)
        if (existsSync(path) && readFileSync(path, "utf8") === text) continue
        writeWhole(path, text)
        console.log(`Wrote ${name}`)
    }
}

try {
    renew(await teachingFiles(packageDir, repositoryOf(packageDir)))
} catch (error) {
    if (!(error instanceof InputError)) throw error
    console.error(error.message)
    process.exitCode = 1
}
