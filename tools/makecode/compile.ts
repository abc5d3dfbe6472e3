import { createHash } from "node:crypto"
import { cached } from "../cache.ts"
import { InputError } from "../errors.ts"
import { sourcesOf, type Project } from "./project.ts"
import {
    makecode,
    readMakecodeFile,
    type CompileOptions,
    type CompileResult,
    type Diagnostic,
    type ExtensionInfo
} from "./pxt.ts"

/** Gives the base firmware, as lines of Intel HEX, that a project's Thumb code is linked to. */
export type BaseProvider = (extension: ExtensionInfo) => Promise<string[]>

/** The project's source does not compile. Each problem reads "file:line:column: message". */
export class CompileError extends InputError {
    constructor(readonly problems: string[]) {
        super(problems[0] + (problems.length > 1 ? ` (and ${problems.length - 1} more)` : ""))
    }
}

function describe({ fileName, line = 0, column = 0, messageText }: Diagnostic): string {
    const message = typeof messageText === "string" ? messageText : messageText.messageText
    return fileName ? `${fileName}:${line + 1}:${column + 1}: ${message}` : message
}

/** The compiler's options for the simulator or, given a chip and its base, for a handheld. */
export async function compileOptions(project: Project, chip?: string, base?: BaseProvider): Promise<CompileOptions> {
    const { pxt } = makecode()
    pxt.setHwVariant(chip ?? "")
    const host = new pxt.SimpleHost({ ...project })
    let hex: string[] = []
    if (base) host.getHexInfoAsync = async extension => ({ hex: (hex = await base(extension)) })
    const main = new pxt.MainPackage(host)
    // Loading applies the chip's variant, so the target is read afterwards.
    await main.loadAsync()
    const options = await main.getCompileOptionsAsync({
        ...main.getTargetOptions(),
        isNative: !!chip,
        keepCppFiles: true
    })
    if (base) {
        // pxt remembers a parsed base by its SHA, which a real, an emulated and a placeholder base would all share, and
        // writes the base's addresses into the list of functions. Only the SHA's first 16 digits go into the firmware.
        const { extinfo } = options
        const sha = extinfo.sha + createHash("sha256").update(hex.join()).digest("hex")
        options.extinfo = { ...extinfo, sha, functions: structuredClone(extinfo.functions) }
    }
    return options
}

export function compileErrorOf({ diagnostics }: CompileResult): CompileError {
    return new CompileError(diagnostics.map(describe))
}

export function compile(options: CompileOptions): CompileResult {
    const result = makecode().pxtc.compile(options)
    if (!result.success) throw compileErrorOf(result)
    return result
}

/** The version of the compiler, for the keys of cached results. */
export function compilerVersion(): string {
    return (JSON.parse(readMakecodeFile("pxt-arcade/package.json")) as { version: string }).version
}

/** The JavaScript that the official simulator runs. An unchanged project is not compiled twice. */
export async function compileForSimulator(project: Project): Promise<string> {
    const code = await cached("simulator", [compilerVersion(), sourcesOf(project)], async () =>
        Buffer.from(compile(await compileOptions(project)).outfiles["binary.js"])
    )
    return code.toString("utf8")
}

/** Firmware bytes that start at `address`, as the Intel HEX that the compiler takes a base in. */
export function intelHex(firmware: Uint8Array, address: number): string[] {
    const { hexfile } = makecode().pxtc
    const padded = Buffer.concat([firmware, Buffer.alloc(-firmware.length & 15)])
    const lines: string[] = []
    for (let offset = 0; offset < padded.length; offset += 16) {
        const at = address + offset
        if (offset === 0 || at % 0x10000 === 0) lines.push(hexfile.hexBytes([2, 0, 0, 4, at >>> 24, (at >> 16) & 255]))
        lines.push(hexfile.hexBytes([16, (at >> 8) & 255, at & 255, 0, ...padded.subarray(offset, offset + 16)]))
    }
    return [...lines, ":00000001FF"]
}
