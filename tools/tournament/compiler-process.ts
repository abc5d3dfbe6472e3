// A process that reads entries and compiles them. It runs none of their code.
import { compileForSimulator } from "../makecode/compile.ts"
import { configOf, readProject } from "../makecode/project.ts"
import { packageDir } from "../paths.ts"
import { readHandedIn } from "../project-files/handed-in.ts"
import { steeringOnly } from "./steering-only.ts"

export type Compiled = { code: string; projectName: string; usesInternals: boolean } | { error: string }

async function compile(path: string): Promise<Compiled> {
    const library = readProject(packageDir)
    const project = readHandedIn(path, library)
    const usesInternals = Object.entries(project).some(
        ([name, text]) => text !== library[name] && /\bpocket\s*\./.test(text)
    )
    return {
        code: await compileForSimulator(steeringOnly(project)),
        projectName: configOf(project).name,
        usesInternals
    }
}

process.on("message", ({ path }: { path: string }) => {
    void compile(path)
        .catch(({ message }: Error): Compiled => ({ error: message.replace(`${path}: `, "") }))
        .then(compiled => process.send?.(compiled))
})
