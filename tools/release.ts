// `npm run release`: renews the Blocks starter, which holds the game's source as it was at the last release.
import { join } from "node:path"
import { writeWhole } from "./files.ts"
import { readProject } from "./makecode/project.ts"
import { packageDir } from "./paths.ts"
import { pack } from "./project-files/archive.ts"
import { STARTER_FILE, starterOf } from "./project-files/starter.ts"

writeWhole(join(packageDir, STARTER_FILE), pack(starterOf(readProject(packageDir))))
console.log(`Wrote ${STARTER_FILE}`)
