// Remakes the files that are made from others and kept in the repository.
import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { writeWhole } from "../files.ts"
import { galleryFiles } from "../gallery/generated.ts"
import { BOARDS_FILE, packBoards } from "../project-files/boards-package.ts"
import type { Published } from "../project-files/repository.ts"
import { packStarterGame, STARTER_GAME } from "../project-files/starter-game.ts"
import { teachingFiles } from "../teaching/generated.ts"

/** Writes to a folder only what differs, and remembers what that was. */
export class Renewal {
    readonly written = new Set<string>()

    constructor(readonly dir: string) {}

    write(files: Record<string, string | Buffer>): void {
        for (const [name, data] of Object.entries(files)) {
            const path = join(this.dir, name)
            if (existsSync(path) && readFileSync(path).equals(Buffer.from(data))) continue
            writeWhole(path, data)
            this.written.add(name)
        }
    }

    report(): void {
        for (const name of this.written) console.log(`Wrote ${name}`)
    }
}

/** With nothing `published`, the pages keep the address that they have. */
export async function generate(renewal: Renewal, published?: Published): Promise<void> {
    const { dir } = renewal
    renewal.write(galleryFiles(dir))
    renewal.write({ [BOARDS_FILE]: packBoards() })
    renewal.write(await teachingFiles(dir, published))
    renewal.write({ [STARTER_GAME]: await packStarterGame(dir) })
}
