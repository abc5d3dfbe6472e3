// What is made from the blocks and the pages: their list in pxt.json, the strings to translate, and each page's address.
import { existsSync, readdirSync } from "node:fs"
import { join, relative, sep } from "node:path"
import { InputError } from "../errors.ts"
import { readUserText } from "../files.ts"
import { withExtensions } from "../makecode/extensions.ts"
import { configOf, isTeaching, type Project } from "../makecode/project.ts"
import { dependencyOn, type Published } from "../project-files/repository.ts"
import { pacApi, stringFiles, type Api } from "./blocks.ts"
import { sourceOfBlocks, withBlocksFrom } from "./help-page.ts"
import { tiedTo } from "./lessons.ts"
import { HELP, LESSONS, SKILLMAP } from "./package.ts"
import { skillmapFor } from "./skillmap.ts"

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

/** Where the folder's blocks were last published. The help pages are the record of that. */
export function publishedIn(dir: string): Published | undefined {
    return filesUnder(dir, HELP)
        .map(name => sourceOfBlocks(readUserText(join(dir, name))))
        .find(Boolean)
}

/**
 * Each generated file of the folder, as it should be. With nothing `wanted`, the pages keep the address that they
 * have, if any. `api` saves a compile for a caller that has it.
 */
export async function teachingFiles(dir: string, wanted?: Published, api?: Api): Promise<Record<string, string>> {
    const read = (name: string): string => readUserText(join(dir, name))
    const source = readSource(dir)
    const strings = stringFiles(source, api ?? (await pacApi(source)))
    const translations = filesUnder(dir, "_locales").filter(name => name.split("/").length > 2)
    for (const file of translations) if (file.endsWith(".json")) checkTranslation(dir, file, strings)

    const before = publishedIn(dir)
    const published = wanted ?? before
    const [lessons, pages] = [filesUnder(dir, LESSONS), filesUnder(dir, HELP)]
    const skillmap = existsSync(join(dir, SKILLMAP)) ? [SKILLMAP] : []
    const listed = [...lessons, ...skillmap, ...pages, ...translations]
    const files: Record<string, string> = { ...strings, "pxt.json": withListed(read("pxt.json"), listed) }
    for (const name of pages) files[name] = withBlocksFrom(published && dependencyOn(published), read(name))
    if (published?.tag === undefined) return files
    // A translation of a lesson or of the skillmap has the original's path at its end.
    for (const name of listed.filter(name => name.endsWith(".md"))) {
        if (name.includes(LESSONS)) files[name] = tiedTo(published, before, read(name))
        else if (name.endsWith(SKILLMAP)) files[name] = skillmapFor(published.repository, read(name))
    }
    return files
}
