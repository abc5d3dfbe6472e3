// The programs that the emulated board needs: GCC for ARM, and QEMU.
import { execFile, spawnSync } from "node:child_process"
import { mkdtemp, rm } from "node:fs/promises"
import { tmpdir } from "node:os"
import { isAbsolute, join } from "node:path"
import { promisify } from "node:util"
import { InputError } from "../errors.ts"

export const GCC = "arm-none-eabi-g++"
export const QEMU = "qemu-system-arm"

function answerOf(program: string, question: string): string {
    const { status, stdout } = spawnSync(program, [question], { encoding: "utf8" })
    return status === 0 ? stdout.trim() : ""
}

/** The version of GCC, which the instruction counts depend on. Empty if it is not installed. */
export function gccVersion(): string {
    return answerOf(GCC, "--version").split("\n")[0]
}

/** The Debian packages whose programs or libraries are not on this machine. */
export function missingPackages(): string[] {
    // GCC answers with the bare name for a library that it cannot find.
    const hasLibrary = (name: string): boolean => isAbsolute(answerOf(GCC, `-print-file-name=${name}`))
    const present = {
        "gcc-arm-none-eabi": gccVersion() !== "",
        "libnewlib-arm-none-eabi": hasLibrary("libc_nano.a"),
        "libstdc++-arm-none-eabi-newlib": hasLibrary("libstdc++_nano.a"),
        "qemu-system-arm": answerOf(QEMU, "--version") !== ""
    }
    return Object.entries(present).flatMap(([name, found]) => (found ? [] : [name]))
}

let found = false

/** Whether this machine can run the emulated board. */
export function hasBoardTools(): boolean {
    return (found ||= missingPackages().length === 0)
}

export function requireBoardTools(): void {
    if (hasBoardTools()) return
    const packages = missingPackages().join(" ")
    throw new InputError(`the emulated board needs GCC for ARM and QEMU; on Debian: sudo apt install ${packages}`)
}

/** The error for a program that failed, with the line of its complaints that says most. */
export function failureOf(program: string, complaints: string, cause?: unknown): InputError {
    const lines = complaints.split("\n").filter(line => line.trim() && !line.includes("has no peer"))
    const reason = lines.find(line => /error|fatal|undefined/i.test(line)) ?? lines[0] ?? "it was stopped"
    return new InputError(`${program} failed: ${reason}`, { cause })
}

/** Runs a program in `folder`, and gives its output. */
export async function runTool(program: string, args: string[], folder: string): Promise<string> {
    try {
        return (await promisify(execFile)(program, args, { cwd: folder, maxBuffer: 1 << 26 })).stdout
    } catch (error) {
        const { stderr, message } = error as Error & { stderr?: string }
        throw failureOf(program, stderr?.trim() || message, error)
    }
}

/** Does some work in a new temporary folder, and removes the folder. */
export async function inScratchFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
    const folder = await mkdtemp(join(tmpdir(), "pocket-pac-board-"))
    try {
        return await work(folder)
    } finally {
        await rm(folder, { recursive: true, force: true, maxRetries: 3 })
    }
}
