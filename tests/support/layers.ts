// The three rules of docs/architecture.md, checked on the symbols that MakeCode's own compiler resolves.
import { compileOptions } from "../../tools/makecode/compile.ts"
import { makecode } from "../../tools/makecode/pxt.ts"

/** From the bottom up, each with its files at the top level. */
const LAYERS = [
    ["maze/"],
    ["play/", "engine.ts", "levels.ts"],
    ["platform/", "sounds.ts"],
    ["view/", "sprites.ts"],
    ["ui/"],
    ["screens/"],
    ["games/"],
    ["gallery/"],
    ["api/"],
    // Only a top project has the boards package.
    ["main.ts", "my-mazes.ts", "test.ts", "boards/", "pxt_modules/boards/"]
]

/** These are pure, and so is every file that they use. */
const PURE = /^(maze\/|play\/|engine\.ts|levels\.ts|games\/[^/]+\/([a-z]+-)?(rules|world|draft)\.ts)/

/** All that a pure file may use of Arcade. A picture is only read, as a maze. */
const PURE_LIBRARY = [
    /^(Array|String|Buffer|NumberFormat)(\.|$)/,
    /^Math($|\.(min|max|clamp|abs|sign|idiv|imul)$)/,
    /^(Image|Image\.(width|height|getPixel)|img|hex|parseInt|parseFloat|console|console\.log)$/
]

const layerOf = file => LAYERS.findIndex(starts => starts.some(start => file.startsWith(start)))
const gameOf = file => /^games\/([^/]+)\//.exec(file)?.[1]

/** Each use of a name in the project: { file, line, name, from }, where `from` is the file that declares it. */
export async function usesIn(project) {
    makecode()
    const { ts } = globalThis
    const program = ts.pxtc.getTSProgram(await compileOptions(project))
    const checker = program.getTypeChecker()
    const uses = []
    for (const source of program.getSourceFiles().filter(({ fileName }) => fileName in project)) {
        const visit = node => {
            const use = (name, from) => {
                const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1
                uses.push({ file: source.fileName, line, name, from })
            }
            if (node.kind === ts.SyntaxKind.SlashToken) use("division with a fraction", "pxt_modules/")
            const symbol = node.kind === ts.SyntaxKind.Identifier ? checker.getSymbolAtLocation(node) : undefined
            const shorthand = symbol && checker.getShorthandAssignmentValueSymbol(node.parent)
            const used = shorthand ?? symbol
            // A namespace is spread over files. What counts is the name after its dot.
            const declaration = used?.declarations?.find(({ kind }) => kind !== ts.SyntaxKind.ModuleDeclaration)
            if (declaration) use(checker.getFullyQualifiedName(used), declaration.getSourceFile().fileName)
            ts.forEachChild(node, visit)
        }
        visit(source)
    }
    return uses
}

/** A sentence for each place where a project breaks a rule. */
export async function layerFaults(project) {
    const uses = await usesIn(project)
    const ours = uses.filter(({ from }) => from in project)
    const pure = new Set(Object.keys(project).filter(file => PURE.test(file)))
    for (const file of pure) for (const use of ours) if (use.file === file) pure.add(use.from)

    const faults = Object.keys(project)
        .filter(file => file.endsWith(".ts") && layerOf(file) < 0)
        .map(file => `${file} is in no layer`)
    const note = ({ file, line, name }, why) => faults.push(`${file}:${line} uses ${name}: ${why}`)
    for (const use of ours) {
        const game = gameOf(use.from)
        if (game && game !== gameOf(use.file) && !use.file.startsWith("api/")) note(use, "only api/ names a game")
        else if (layerOf(use.from) > layerOf(use.file)) note(use, "that is in a higher layer")
    }
    for (const use of uses.filter(({ file, from }) => pure.has(file) && !(from in project))) {
        if (!PURE_LIBRARY.some(allowed => allowed.test(use.name))) note(use, "this file must be pure")
    }
    return { faults, pure: [...pure], uses: ours.length }
}
