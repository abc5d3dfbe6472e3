// Spares a compile the work of earlier ones in this process: parsing a file again, and checking files that were sound.
// The editor keeps its parsed files too. The output and the errors are those of a first compile.
import { createHash } from "node:crypto"
import { makecode, type CompileOptions, type CompileResult, type Diagnostic } from "./pxt.ts"

/** The parts of pxt's own TypeScript that this needs. */
interface SyntaxNode {
    /** What pxt has worked out about it. */
    pxt?: unknown
}

interface SourceFile extends SyntaxNode {
    fileName: string
    text: string
    /** The names that it declares outside any namespace or function. */
    locals: Map<string, unknown>
    /** Every name that it mentions. */
    identifiers: Map<string, unknown>
}

interface Program {
    getSourceFiles(): SourceFile[]
    getSemanticDiagnostics(file?: SourceFile): Diagnostic[]
}

interface FileHost {
    readFile(name: string): string
    getSourceFile(name: string, ...rest: unknown[]): SourceFile
}

interface TypeScript {
    createProgram: (names: string[], settings: unknown, host: FileHost) => Program
    forEachChild(node: SyntaxNode, visit: (child: SyntaxNode) => void): void
    unescapeLeadingUnderscores(name: string): string
    sortAndDeduplicateDiagnostics(problems: Diagnostic[]): Diagnostic[]
}

const parsedFiles = new Map<string, SourceFile>()

function parsingOnce(host: FileHost): FileHost {
    const getSourceFile = (name: string, ...rest: unknown[]): SourceFile => {
        const known = parsedFiles.get(name)
        // A file that is missing reads as empty, and the host has to report it.
        if (known?.text && known.text === host.readFile(name)) return known
        const file = host.getSourceFile(name, ...rest)
        parsedFiles.set(name, file)
        return file
    }
    return { ...host, getSourceFile }
}

/** pxt's annotations on a parsed file would keep the whole of their compile in memory, which is about 45 MB. */
function dropAnnotations(ts: TypeScript, node: SyntaxNode): void {
    if (node.pxt) node.pxt = undefined
    ts.forEachChild(node, child => dropAnnotations(ts, child))
}

/** The groups of files that tend to stay the same from one compile to the next. */
const GROUPS = [(name: string) => name.startsWith("pxt_modules/"), (name: string) => name !== "main.ts"]
/** The checksum of each group that has been found to have no error. */
const soundGroups = new Set<string>()

/** Whether these files mention nothing that the others declare. The others can then neither cause nor cure an error in them. */
function standsAlone(ts: TypeScript, group: SourceFile[], all: SourceFile[]): boolean {
    const declaredElsewhere = all.filter(file => !group.includes(file)).flatMap(file => [...file.locals.keys()])
    const names = [...new Set(declaredElsewhere)].map(name => ts.unescapeLeadingUnderscores(name))
    return names.every(name => group.every(file => !file.identifiers.has(name)))
}

function checksumOf(group: SourceFile[], settings: unknown): string {
    const hash = createHash("sha256").update(JSON.stringify(settings))
    for (const { fileName, text } of group) hash.update(`\n${fileName} ${text.length}\n`).update(text)
    return hash.digest("hex")
}

function checkingOnce(ts: TypeScript, program: Program, settings: unknown): Program {
    const getSemanticDiagnostics = (): Diagnostic[] => {
        const all = program.getSourceFiles()
        const groups = GROUPS.map(isIn => all.filter(file => isIn(file.fileName)))
            .filter(files => standsAlone(ts, files, all))
            .map(files => ({ files, checksum: checksumOf(files, settings) }))
        const sound = new Set(groups.flatMap(({ files, checksum }) => (soundGroups.has(checksum) ? files : [])))
        const problems = all.flatMap(file => (sound.has(file) ? [] : program.getSemanticDiagnostics(file)))
        if (problems.length === 0) for (const { checksum } of groups) soundGroups.add(checksum)
        return ts.sortAndDeduplicateDiagnostics(problems)
    }
    return { ...program, getSemanticDiagnostics }
}

/** As pxt's own `compile`, whose result says whether it succeeded. */
export function compileReusing(options: CompileOptions): CompileResult {
    const { pxtc } = makecode()
    const { ts } = globalThis as unknown as { ts: TypeScript }
    const { createProgram } = ts
    ts.createProgram = (names, settings, host) =>
        checkingOnce(ts, createProgram(names, settings, parsingOnce(host)), settings)
    try {
        return pxtc.compile(options)
    } finally {
        ts.createProgram = createProgram
        for (const file of parsedFiles.values()) dropAnnotations(ts, file)
    }
}
