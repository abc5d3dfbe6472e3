// A QEMU with a program in its flash. It takes orders and answers each with a line: see layer/pipes.cpp.
import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process"
import { writeFile } from "node:fs/promises"
import type { Socket } from "node:net"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { flashWith } from "./input.ts"
import { failureOf, inScratchFolder, QEMU } from "./toolchain.ts"

const ARGUMENTS = [
    ...["-machine", "mps2-an386", "-display", "none", "-serial", "none", "-monitor", "none", "-nic", "none"],
    // QEMU's time follows the instructions alone, so runs repeat exactly. layer/timer.h depends on the shift.
    ...["-icount", "shift=7,align=off,sleep=off"],
    ...["-semihosting-config", "enable=on,target=native"]
]

/** Starting QEMU and translating a program's code take longer than a short run, so the latest is kept for the next. */
let spare: Qemu | undefined

export class Qemu {
    private readonly child: ChildProcessWithoutNullStreams
    private readonly lines: AsyncIterator<string, undefined>
    private readonly closed: Promise<unknown>
    private complaints = ""

    private constructor(
        private readonly program: Buffer,
        file: string
    ) {
        const loader = `loader,file=${file.replaceAll(",", ",,")},addr=0,force-raw=on`
        this.child = spawn(QEMU, [...ARGUMENTS, "-device", loader])
        this.lines = createInterface({ input: this.child.stdout, crlfDelay: Infinity })[Symbol.asyncIterator]()
        this.closed = new Promise(resolve => this.child.on("close", resolve))
        this.child.stderr.on("data", text => (this.complaints += String(text)))
        this.child.on("error", error => (this.complaints += error.message))
        // An order to a QEMU that has ended shows as a missing answer.
        this.child.stdin.on("error", () => undefined)
    }

    /** One that is waiting for the order to power on. */
    static async with(program: Buffer): Promise<Qemu> {
        const kept = spare
        if (kept?.program.equals(program) && kept.child.stdout.readable) {
            spare = undefined
            return kept
        }
        return inScratchFolder(async folder => {
            const file = join(folder, "flash.bin")
            await writeFile(file, flashWith(program))
            const qemu = new Qemu(program, file)
            await qemu.answer()
            return qemu
        })
    }

    async ask(order: Buffer, signal?: AbortSignal): Promise<Buffer> {
        const stop = (): void => this.stop()
        signal?.addEventListener("abort", stop)
        try {
            signal?.throwIfAborted()
            this.child.stdin.write(order.toString("hex"))
            return await this.answer()
        } finally {
            signal?.removeEventListener("abort", stop)
            signal?.throwIfAborted()
        }
    }

    /** Leaves one for the next run of the same program. */
    static keep(qemu: Qemu): void {
        spare?.stop()
        spare = qemu
    }

    stop(): void {
        // QEMU attends to no other signal while it waits for an order.
        this.child.kill("SIGKILL")
    }

    private async answer(): Promise<Buffer> {
        this.holdProcess("ref")
        const { value: line } = await this.lines.next()
        if (line === undefined || !this.child.stdout.readable) {
            await this.closed
            throw failureOf(QEMU, this.complaints)
        }
        // A QEMU that waits must not keep Node running. It ends by itself when Node's end of its input closes.
        this.holdProcess("unref")
        return Buffer.from(line.replaceAll(".", ""), "hex")
    }

    private holdProcess(how: "ref" | "unref"): void {
        const { stdin, stdout, stderr } = this.child
        for (const handle of [this.child, ...([stdin, stdout, stderr] as Socket[])]) handle[how]()
    }
}
