import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { InputError, UsageError } from "./errors.ts"
import { forgetNotes } from "./notes.ts"
import { packageDir } from "./paths.ts"

/** What each file in commands/ exports. The file's name is the command's. */
export interface Command {
    /** The call, without the program's name; one line for each form. */
    usage: string
    summary: string
    /** Resolves to the exit status, or to nothing for 0. Throws an InputError or a UsageError. */
    main(args: string[]): Promise<number | void>
}

// Systems and editors leave files of their own in a folder, such as .DS_Store and ._build.ts.
const names = readdirSync(new URL("commands", import.meta.url)).flatMap(file => /^([a-z]+)\.ts$/.exec(file)?.[1] ?? [])

function load(name: string): Promise<Command> {
    return import(`./commands/${name}.ts`) as Promise<Command>
}

function help({ usage, summary }: Command): string {
    return `${usage.replace(/^/gm, "pocket-pac ")}\n    ${summary}`
}

async function dispatch([name, ...args]: string[]): Promise<number | void> {
    if (name === "--version") {
        const manifest = JSON.parse(readFileSync(join(packageDir, "package.json"), "utf8")) as { version: string }
        return console.log(manifest.version)
    }
    if (["--help", "-h", "help"].includes(name)) {
        return console.log((await Promise.all(names.map(load))).map(help).join("\n\n"))
    }
    if (!names.includes(name)) {
        throw new UsageError(`${name ? `unknown command "${name}"` : "no command"}: use ${names.join(", ")}`)
    }
    const command = await load(name)
    return args.includes("--help") || args.includes("-h") ? console.log(help(command)) : command.main(args)
}

/** Runs the command line and gives its exit status. A failure is one plain line on standard error. */
export async function main(args: string[]): Promise<number> {
    forgetNotes()
    try {
        return (await dispatch(args)) ?? 0
    } catch (error) {
        const expected = error instanceof InputError || error instanceof UsageError
        if (!expected && process.env.POCKET_PAC_DEBUG) throw error
        const hint = error instanceof UsageError ? " (see --help)" : ""
        console.error(`pocket-pac: ${error instanceof Error ? error.message : String(error)}${hint}`)
        return error instanceof UsageError ? 2 : 1
    }
}
