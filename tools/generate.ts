// `npm run generate`: remakes the files that are made from others and kept in the repository.
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { InputError } from "./errors.ts"
import { writeWhole } from "./files.ts"
import { galleryFiles } from "./gallery/generated.ts"
import { packageDir } from "./paths.ts"
import { BOARDS_FILE, packBoards } from "./project-files/boards-package.ts"
import { repositoryOf } from "./project-files/repository.ts"
import { packStarterGame, STARTER_GAME } from "./project-files/starter-game.ts"
import { teachingFiles } from "./teaching/generated.ts"

function renew(files: Record<string, string | Buffer>): void {
    for (const [name, data] of Object.entries(files)) {
        const path = join(packageDir, name)
        if (existsSync(path) && readFileSync(path).equals(Buffer.from(data))) continue
        writeWhole(path, data)
        console.log(`Wrote ${name}`)
    }
}

try {
    renew(galleryFiles(packageDir))
    renew({ [BOARDS_FILE]: packBoards() })
    renew(await teachingFiles(packageDir, repositoryOf(packageDir)))
    renew({ [STARTER_GAME]: await packStarterGame(packageDir) })
} catch (error) {
    if (!(error instanceof InputError)) throw error
    console.error(error.message)
    process.exitCode = 1
}
