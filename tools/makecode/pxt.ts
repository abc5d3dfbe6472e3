// Loads the official MakeCode compiler into this process, cut off from the network.
import { readFileSync } from "node:fs"
import { createRequire } from "node:module"
import { runInThisContext } from "node:vm"
import { makecodeFile } from "../paths.ts"

export interface Diagnostic {
    fileName?: string
    line?: number
    column?: number
    messageText: string | { messageText: string }
}

/** The C++ side of a project: what a base firmware is built from, and named by. */
export interface ExtensionInfo {
    sha: string
    functions: { name: string }[]
    generatedFiles: Record<string, string>
    extensionFiles: Record<string, string>
    compileData: string
}

export interface Target {
    isNative: boolean
    keepCppFiles?: boolean
    /** Where flash ends, and where the part of it for a program does, if that is sooner. */
    flashEnd: number
    flashUsableEnd?: number
    switches: Record<string, boolean>
}

export interface CompileOptions {
    target: Target
    extinfo: ExtensionInfo
    sourceFiles: string[]
    fileSystem: Record<string, string>
    computeUsedParts?: boolean
}

export interface CompileResult {
    success: boolean
    diagnostics: Diagnostic[]
    outfiles: Record<string, string>
    usedParts?: string[]
}

export interface Host {
    getHexInfoAsync(extension: ExtensionInfo): Promise<{ hex: string[] }>
}

interface MainPackage {
    loadAsync(): Promise<void>
    getTargetOptions(): Target
    getCompileOptionsAsync(target: Target): Promise<CompileOptions>
}

/** The parts of pxt's two global namespaces that compiling needs. */
export interface MakeCode {
    pxt: {
        setAppTarget(target: unknown): void
        setupSimpleCompile(): void
        setHwVariant(variant: string): void
        emitTilemapsFromJRes(assets: object): string
        SimpleHost: new (files: Record<string, string>) => Host
        MainPackage: new (host: Host) => MainPackage
        Util: { httpRequestCoreAsync(request: { url: string }): Promise<unknown> }
        Cloud: { downloadTargetConfigAsync(): Promise<unknown> }
    }
    pxtc: {
        compile(options: CompileOptions): CompileResult
        getTSProgram(options: CompileOptions): unknown
        decompile(program: unknown, options: CompileOptions, file: string, withGreyBlocks: boolean): CompileResult
        hexfile: { hexBytes(bytes: number[]): string }
    }
}

/** The scripts that define the globals ts, pxt and pxtc, in the order that they need. */
export const COMPILER_SCRIPTS = [
    "pxt-core/pxtcompiler/ext-typescript/lib/typescript.js",
    "pxt-core/built/pxtlib.js",
    "pxt-core/built/pxtcompiler.js"
]

export function readMakecodeFile(name: string): string {
    return readFileSync(makecodeFile(name), "utf8")
}

let loaded: MakeCode | undefined

export function makecode(): MakeCode {
    if (loaded) return loaded
    for (const filename of COMPILER_SCRIPTS) runInThisContext(readMakecodeFile(filename), { filename })
    // pxt asks a global `require` for lzma. TypeScript would take it for a sign of Node while loading, so it comes second.
    Object.assign(globalThis, { require: createRequire(import.meta.url) })
    const { pxt, pxtc } = globalThis as unknown as MakeCode
    // Only the editor's toolbox reads `apiInfo`, but each compile for a chip would go through all 2.5 MB of it.
    pxt.setAppTarget({
        ...(JSON.parse(readMakecodeFile("pxt-arcade/built/target.json")) as object),
        apiInfo: undefined
    })
    pxt.setupSimpleCompile()
    pxt.Util.httpRequestCoreAsync = ({ url }) => Promise.reject(new Error(`the compiler may not fetch ${url}`))
    pxt.Cloud.downloadTargetConfigAsync = () =>
        Promise.resolve(JSON.parse(readMakecodeFile("pxt-arcade/targetconfig.json")))
    return (loaded = { pxt, pxtc })
}
