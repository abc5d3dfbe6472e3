// What tests take from the game's source, so that they hold no copy of it.
import assert from "node:assert/strict"
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"

const project = readProject(packageDir)

/** The members of one of the game's enums. Asking for one that it lacks is an error. */
export function enumOf(name, declaredAs = "const enum") {
    const code = Object.entries(project).flatMap(([file, text]) => (file.endsWith(".ts") ? [text] : []))
    const bare = code.join("\n").replace(/\/\*[^]*?\*\/|\/\/.*/g, "")
    const found = [...bare.matchAll(new RegExp(`${declaredAs} ${name} \\{([^}]*)\\}`, "g"))]
    assert.equal(found.length, 1, `enums called ${name}`)
    const members = {}
    let next = 0
    for (const [, member, value] of found[0][1].matchAll(/(\w+)(?:\s*=([^,]+))?/g)) {
        members[member] = Number(value ?? next)
        assert.ok(Number.isInteger(members[member]), `${name}.${member} is not a plain number`)
        next = members[member] + 1
    }
    return new Proxy(members, { get: (_, member) => members[member] ?? assert.fail(`there is no ${name}.${member}`) })
}

export const Dir = enumOf("Dir")
export const Phase = enumOf("Phase")
export const GhostState = enumOf("GhostState")
export const Scores = enumOf("Scores")
export const Tile = enumOf("Tile")
export const Meaning = enumOf("Meaning", "export enum")
export const Problem = enumOf("Problem")

/** The project with the picture of one function or constant painted anew. `paint` gets its rows, and gives the new ones. */
export function withPicture(name, paint) {
    const declaration = new RegExp(`function ${name}\\(|const ${name} = `)
    const files = Object.keys(project).filter(file => file.endsWith(".ts") && declaration.test(project[file]))
    assert.equal(files.length, 1, `pictures called ${name}`)
    const text = project[files[0]]
    const start = text.indexOf("img`", text.search(declaration)) + "img`".length
    const end = text.indexOf("`", start)
    const rows = text
        .slice(start, end)
        .trim()
        .split("\n")
        .map(row => row.trim().split(" "))
    const painted = paint(rows)
        .map(row => row.join(" "))
        .join("\n")
    return { ...project, [files[0]]: text.slice(0, start) + painted + text.slice(end) }
}
