import { parseArgs, type ParseArgsConfig } from "node:util"
import { UsageError } from "./errors.ts"
import { refuseLostFlags } from "./npm-flags.ts"

type Flags = NonNullable<ParseArgsConfig["options"]>
type Parsed<F extends Flags> = ReturnType<typeof parseArgs<{ options: F; allowPositionals: true }>>

/** The parser would take the value in "--seed -1" or "--key -=gate" for a flag. */
function joinNegatives(args: string[]): string[] {
    const joined: string[] = []
    for (const arg of args) {
        if (/^-[\d.=]/.test(arg) && /^--[a-z]+$/.test(joined.at(-1) ?? "")) joined[joined.length - 1] += `=${arg}`
        else joined.push(arg)
    }
    return joined
}

function flagNames(options: Flags): string[] {
    return Object.entries(options).flatMap(([name, { short }]) => (short ? [name, short] : name))
}

/** Splits a command's arguments into its flags and at most `mostWords` other words. */
export function parse<F extends Flags>(args: string[], options: F, mostWords = 0): Parsed<F> {
    // If any flag has arrived, so has the "--", and npm's settings are its own.
    if (!args.some(arg => /^-./.test(arg))) refuseLostFlags(flagNames(options))
    let parsed: Parsed<F>
    try {
        parsed = parseArgs({ args: joinNegatives(args), options, allowPositionals: true })
    } catch (error) {
        throw new UsageError((error as Error).message.split(/\.\s/)[0])
    }
    if (parsed.positionals.length > mostWords) throw new UsageError(`unexpected "${parsed.positionals[mostWords]}"`)
    const empty = Object.entries(parsed.values).find(([, value]) => value === "")
    if (empty) throw new UsageError(`--${empty[0]} needs a value`)
    return parsed
}

/** A flag's value as a whole number within limits, or undefined if the flag was not given. */
export function wholeNumber(flag: string, text: string | undefined, least: number, most: number): number | undefined {
    if (text === undefined) return undefined
    if (/^\d+$/.test(text) && +text >= least && +text <= most) return +text
    throw new UsageError(`${flag} takes a whole number from ${least} to ${most}, not "${text}"`)
}

/** A flag's value as one of `choices`, in any letter case, or undefined if the flag was not given. */
export function oneOf<T extends string>(flag: string, text: string | undefined, choices: readonly T[]): T | undefined {
    if (text === undefined) return undefined
    const choice = choices.find(name => name === text.toLowerCase())
    if (choice === undefined) throw new UsageError(`${flag} takes ${choices.join(", ")}, not "${text}"`)
    return choice
}
