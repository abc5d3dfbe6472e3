// The number of a release, and the files that hold it.
import { InputError, UsageError } from "../errors.ts"

const VERSION = /^v?((?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){2})$/

const byNumber = (one: string, other: string): number => one.localeCompare(other, "en", { numeric: true })

/** "1.2.3", from that or "v1.2.3". */
export function parseVersion(text: string): string {
    const version = VERSION.exec(text)?.[1]
    if (version === undefined) throw new UsageError(`a version is three numbers, such as 1.2.3, not "${text}"`)
    return version
}

/**
 * The version that is `wanted`, or else the next patch. MakeCode serves the highest tag, so it has to be above all that
 * are `known`. Whatever among those is no version is passed over.
 */
export function nextVersion(known: string[], wanted?: string): string {
    const versions = known.flatMap(text => VERSION.exec(text)?.[1] ?? [])
    const highest = versions.sort(byNumber).at(-1) ?? "0.0.0"
    if (wanted === undefined) return highest.replace(/\d+$/, patch => String(+patch + 1))
    if (byNumber(wanted, highest) > 0) return wanted
    throw new InputError(
        `${wanted} is not above ${highest}, and MakeCode serves the highest version: give a higher one`
    )
}

/** pxt.json is edited as text, since its blank lines group the source. */
function configWith(version: string, config: string): string {
    const line = /^( {4}"version": )"[^"]*"/m
    if (line.test(config)) return config.replace(line, `$1"${version}"`)
    return config.replace(/^ {4}"name": .*,\n/m, `$&    "version": "${version}",\n`)
}

function manifestWith(version: string, text: string): string {
    const manifest = JSON.parse(text) as { version: string; packages?: Record<string, { version: string }> }
    manifest.version = version
    if (manifest.packages) manifest.packages[""].version = version
    return JSON.stringify(manifest, null, 4) + "\n"
}

/** Each file that holds the version, with this one in it. */
export function versionFiles(version: string, read: (name: string) => string): Record<string, string> {
    const config = configWith(version, read("pxt.json"))
    if ((JSON.parse(config) as { version?: string }).version !== version) {
        throw new InputError('pxt.json: give "name" and "version" a line each, after four spaces')
    }
    return {
        "pxt.json": config,
        "package.json": manifestWith(version, read("package.json")),
        "package-lock.json": manifestWith(version, read("package-lock.json"))
    }
}
