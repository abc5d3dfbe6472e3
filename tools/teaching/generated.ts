// What is made from the blocks and the pages: their list in pxt.json, the strings to translate, and each page's package.
import { existsSync, readdirSync } from "node:fs"
import { join, relative, sep } from "node:path"
import { InputError } from "../errors.ts"
import { readUserText } from "../files.ts"
import { withExtensions } from "../makecode/extensions.ts"
import { configOf, isTeaching, type Project } from "../makecode/project.ts"
import { pacApi, stringFiles, type Api } from "./blocks.ts"
import { repositoryIn, withBlocksFrom } from "./help-page.ts"
import { HELP, LESSONS, SKILLMAP } from "./package.ts"

function filesUnder(dir: string, folder: string): string[] {
    if (!existsSync(join(dir, folder))) return []
    return readdirSync(join(dir, folder), { recursive: true, withFileTypes: true })
        .filter(entry => entry.isFile())
        .map(entry => relative(dir, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
        .filter(name => /\.(md|json)$/.test(name))
        .sort()
}

/** pxt.json with these as the last of its "files". It is edited as text, since its blank lines group the source. */
function withListed(config: string, names: string[]): string {
    return config.replace(/(?<="files": \[)[^\]]*/, list => {
        const lines = list.split("\n").filter(line => !isTeaching(/"(.*)"/.exec(line)?.[1] ?? ""))
        const added = names.map(name => `        ${JSON.stringify(name)}`)
        return `${lines.join("\n").replace(/,?\s*$/, "")},\n\n${added.join(",\n")}\n    `
    })
}

/** The source in a folder, which can be read even while pxt.json lists a page that is gone. */
function readSource(dir: string): Project {
    const config = configOf({ "pxt.json": readUserText(join(dir, "pxt.json")) })
    const files = config.files.filter(name => !isTeaching(name))
    const texts = [...files, ...(config.testFiles ?? [])].map(name => [name, readUserText(join(dir, name))])
    const source = { ...(Object.fromEntries(texts) as Project), "pxt.json": JSON.stringify({ ...config, files }) }
    return withExtensions(source, dir)
}

/** The editor passes over a translation that it cannot use, and says nothing. */
function checkTranslation(dir: string, file: string, strings: Record<string, string>): void {
    const original = strings[file.replace(/\/[^/]+\//, "/")] as string | undefined
    if (original === undefined) {
        throw new InputError(
            `${file}: a translation has the name of its original, ${Object.keys(strings).join(" or ")}`
        )
    }
    const english = JSON.parse(original) as Record<string, string>
    let translated: Record<string, unknown>
    try {
        translated = { ...(JSON.parse(readUserText(join(dir, file))) as object) }
    } catch (error) {
        throw new InputError(`${file}: ${(error as Error).message}`)
    }
    const slotsOf = (label: string): string => (label.match(/\$\w+/g) ?? []).sort().join(" ")
    for (const [key, text] of Object.entries(translated)) {
        if (!Object.hasOwn(english, key)) throw new InputError(`${file}: no block has the string "${key}"`)
        if (typeof text !== "string") throw new InputError(`${file}: "${key}" must be text`)
        if (key.endsWith("|block") && slotsOf(text) !== slotsOf(english[key])) {
            throw new InputError(`${file}: "${key}" must have the same $ words as "${english[key]}"`)
        }
    }
}

/**
 * Each generated file of the folder, as it should be. With no `repository` ("owner/name") the help pages keep the one
 * that they name, if any. `api` saves a compile for a caller that has it.
 */
export async function teachingFiles(dir: string, repository?: string, api?: Api): Promise<Record<string, string>> {
    const read = (name: string): string => readUserText(join(dir, name))
    const source = readSource(dir)
    const strings = stringFiles(source, api ?? (await pacApi(source)))
    const translations = filesUnder(dir, "_locales").filter(name => name.split("/").length > 2)
    for (const file of translations) if (file.endsWith(".json")) checkTranslation(dir, file, strings)

    const pages = filesUnder(dir, HELP)
    const skillmap = existsSync(join(dir, SKILLMAP)) ? [SKILLMAP] : []
    const address = repository ?? pages.map(name => repositoryIn(read(name))).find(Boolean)
    const version = address === undefined ? undefined : `github:${address}`
    return {
        ...strings,
        ...Object.fromEntries(pages.map(name => [name, withBlocksFrom(version, read(name))])),
        "pxt.json": withListed(read("pxt.json"), [...filesUnder(dir, LESSONS), ...skillmap, ...pages, ...translations])
    }
}
