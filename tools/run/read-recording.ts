// What `--replay` names: a recording's file, a run's link, or a file that holds such a link.
import { existsSync } from "node:fs"
import { InputError } from "../errors.ts"
import { readUserFile } from "../files.ts"
import { decodeText } from "../text.ts"
import { findFragment, parseFragment } from "../web/links.ts"
import { MOST_RECORDING_BYTES, parseRecording, RECORDING_FORMAT, TOO_LARGE } from "./recording-file.ts"
import type { Recording } from "./recording.ts"

function isLink(source: string): boolean {
    return (findFragment(source) !== undefined || /^(https?|file):\/\//.test(source)) && !existsSync(source)
}

/** For messages, since a link is too long to repeat. */
export function nameOfSource(source: string): string {
    return isLink(source) ? "the link" : source
}

function runIn(fragment: string | undefined): Recording {
    const link = fragment && parseFragment(fragment)
    if (link && "run" in link) return link.run
    throw new InputError("it holds no run. A run's link has #run= in it")
}

export function readRecording(source: string): Recording {
    const bytes = isLink(source) ? undefined : readUserFile(source, MOST_RECORDING_BYTES)
    try {
        if (!bytes) return runIn(findFragment(source))
        if (bytes.length > MOST_RECORDING_BYTES) throw new InputError(TOO_LARGE)
        const text = decodeText(bytes)
        const fragment = text.includes(RECORDING_FORMAT) ? undefined : findFragment(text)
        return fragment ? runIn(fragment) : parseRecording(text)
    } catch (error) {
        throw error instanceof InputError ? new InputError(`${nameOfSource(source)}: ${error.message}`) : error
    }
}
