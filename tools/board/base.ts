// Builds the base firmware: pxt's own C++ runtime, on the board layer in layer/ where a handheld has CODAL.
import { createHash } from "node:crypto"
import { readdirSync, readFileSync } from "node:fs"
import { availableParallelism } from "node:os"
import { basename, join } from "node:path"
import { fileURLToPath } from "node:url"
import { cached } from "../cache.ts"
import { writeWhole } from "../files.ts"
import { placeholderBase } from "../makecode/chips.ts"
import { compileOptions, compilerVersion } from "../makecode/compile.ts"
import type { ExtensionInfo } from "../makecode/pxt.ts"
import type { CodeRange } from "./code-map.ts"
import { GCC, gccVersion, inScratchFolder, runTool } from "./toolchain.ts"

export interface Base {
    /** Base64 of the bytes from address 0. */
    firmware: string
    /** The runtime's functions, in the order of its table. */
    table: string[]
    symbols: CodeRange[]
}

type Sources = Record<string, string>

const LAYER_DIR = fileURLToPath(new URL("layer", import.meta.url))

const CPU_FLAGS = ["-mcpu=cortex-m4", "-mthumb", "-mfloat-abi=softfp", "-mfpu=fpv4-sp-d16"]
/** As in MakeCode's cloud, whose firmware is built for speed. */
const COMPILE_FLAGS = [
    ...CPU_FLAGS,
    ...["-O2", "-DNDEBUG", "-std=c++11", "-w", "-I.", "-fwrapv", "-ffunction-sections", "-fdata-sections"],
    ...["rtti", "exceptions", "threadsafe-statics", "unwind-tables", "tree-loop-distribute-patterns"].map(
        feature => `-fno-${feature}`
    )
]
const LINK_FLAGS = [
    ...CPU_FLAGS,
    "--specs=nano.specs",
    "-nostartfiles",
    "-Tmemory.ld",
    "-Wl,--gc-sections,-u,unsupported"
]

/** The runtime's files that need no hardware. The layer includes two more, the collector and the settings. */
const RUNTIME_FILES = [
    ...["core", "pxt", "buffer", "control", "controlgc", "loops", "advmath", "trig"].map(name => `base/${name}.cpp`),
    "screen---st7735/image.cpp",
    "mixer---stm32/melody.cpp",
    "settings/RAFFS.cpp",
    "game/multiplayer.cpp",
    "game/systemKeyboard.cpp",
    "pointers.cpp"
]
const DRIVER_HEADERS = /^(pins|hf2|hf2dbg|uf2format|uf2hid|dmac|light|accelerometer\/.*|screen---st7735\/.*)\.h$/
const CODAL_HEADERS = ["CodalDevice.h", "CodalDmesg.h", "GhostFAT.h", "MessageBus.h", "NotifyEvents.h", "Timer.h"]

/** The one change to the runtime's code: its collector counts the bytes that it hands out. */
function countingAllocations(collector: string): string {
    const place = "inGC |= IN_GC_ALLOC;"
    if (!collector.includes(place)) throw new Error(`the runtime's collector no longer has the line ${place}`)
    return collector.replace(place, `${place} board::allocatedBytes += WORDS_TO_BYTES(numwords);`)
}

async function stockRuntime(): Promise<ExtensionInfo> {
    const config = { name: "base", dependencies: { device: "*" }, files: ["main.ts"] }
    const project = { "pxt.json": JSON.stringify(config), "main.ts": "" }
    return (await compileOptions(project, "stm32f401", placeholderBase("stm32f401"))).extinfo
}

function allSources({ generatedFiles, extensionFiles }: ExtensionInfo, layer: Sources): Sources {
    const sources: Sources = {}
    for (const [path, text] of Object.entries({ ...generatedFiles, ...extensionFiles })) {
        const name = /^\/pxtapp\/(.*)/.exec(path)?.[1]
        if (name) sources[name] = DRIVER_HEADERS.test(name) ? "" : text
    }
    for (const name of CODAL_HEADERS) sources[name] = '#include "pxt.h"\n'
    sources["mixer---stm32/SoundOutput.h"] = '#include "../SoundOutput.h"\n'
    sources["base/gc.cpp"] = countingAllocations(sources["base/gc.cpp"])
    return { ...sources, ...layer }
}

async function compileAll(files: string[], folder: string): Promise<string[]> {
    const waiting = [...files]
    const worker = async (): Promise<void> => {
        for (let file; (file = waiting.shift());) await runTool(GCC, [...COMPILE_FLAGS, "-c", file], folder)
    }
    // Every compiler must have ended before the folder is removed.
    const results = await Promise.allSettled(Array.from({ length: availableParallelism() }, worker))
    for (const result of results) if (result.status === "rejected") throw result.reason
    return files.map(file => `${basename(file, ".cpp")}.o`)
}

function parseSymbols(listing: string): CodeRange[] {
    return [...listing.matchAll(/^(\w{8}) (\w{8}) [TtWw] ([^(\r\n]+)/gm)].map(([, address, size, name]) => {
        const start = parseInt(address, 16)
        return { name, start, end: start + parseInt(size, 16) }
    })
}

async function build(layer: Sources): Promise<Base> {
    const runtime = await stockRuntime()
    return inScratchFolder(async folder => {
        for (const [name, text] of Object.entries(allSources(runtime, layer))) writeWhole(join(folder, name), text)
        const layerFiles = Object.keys(layer).filter(name => name.endsWith(".cpp"))
        const objects = await compileAll([...RUNTIME_FILES, ...layerFiles], folder)
        // The table names functions for pins and sensors too. As weak references they link as 0.
        await runTool("arm-none-eabi-objcopy", ["--weaken", "pointers.o"], folder)
        await runTool(GCC, [...LINK_FLAGS, ...objects, "-lm", "-o", "base.elf"], folder)
        await runTool("arm-none-eabi-objcopy", ["-O", "binary", "base.elf", "base.bin"], folder)
        return {
            firmware: readFileSync(join(folder, "base.bin"), "base64"),
            table: runtime.functions.map(({ name }) => name),
            symbols: parseSymbols(await runTool("arm-none-eabi-nm", ["-CSn", "base.elf"], folder))
        }
    })
}

async function load(): Promise<Base & { id: string }> {
    const names = readdirSync(LAYER_DIR).filter(name => /\.(cpp|h|ld)$/.test(name))
    const layer = Object.fromEntries(names.sort().map(name => [name, readFileSync(join(LAYER_DIR, name), "utf8")]))
    const recipe = readFileSync(fileURLToPath(import.meta.url), "utf8")
    const data = await cached("board-base", [compilerVersion(), gccVersion(), recipe, layer], async () =>
        Buffer.from(JSON.stringify(await build(layer)))
    )
    return { ...(JSON.parse(data.toString()) as Base), id: createHash("sha256").update(data).digest("hex") }
}

let loaded: Awaited<ReturnType<typeof load>> | undefined

/** The base, with a hash of it. Processes that race each build their own, and the cache takes a whole one. */
export async function boardBase(): ReturnType<typeof load> {
    return (loaded ??= await load())
}
