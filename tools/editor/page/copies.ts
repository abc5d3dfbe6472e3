// The browser's copy of each project that the server offers. It follows the files on disk until somebody changes it.
import type { Offer } from "../offer.ts"

/** The editor's record of a project that it keeps in the browser. */
interface Header {
    id: string
    name: string
    modificationTime: number
    isDeleted?: boolean
}

type Files = Record<string, string>

declare const pxt: { Util: { sha256(text: string): string } }
declare const E: {
    workspace: {
        getHeaders(): Header[]
        getTextAsync(id: string): Promise<Files>
        installAsync(header: object, files: Files): Promise<Header>
        acquireHeaderSession(header: Header): void
        saveAsync(header: Header, files: Files): Promise<void>
    }
    core: { confirmAsync(options: object): Promise<number> }
    getEditor(): { loadHeaderAsync(header: Header): Promise<void> }
}

/** What the page remembers of a copy. */
interface Note {
    id: string
    /** Of the last offer that the copy took, or that its owner turned down. */
    fingerprint?: string
    /** The copy's `workIn` before anybody changed it. */
    untouched?: string
}

interface Copy {
    key: string
    header: Header
    offer: Offer
}

function readNote(key: string): Note | undefined {
    return JSON.parse(localStorage.getItem(key) ?? "null") as Note | undefined
}

function writeNote(key: string, note: Note): void {
    localStorage.setItem(key, JSON.stringify(note))
}

/** A hash of all that a person can change. Just by opening a project, the editor adds a history and rewrites pxt.json. */
function workIn(files: Files): string {
    const config = { ...(JSON.parse(files["pxt.json"]) as object), files: 0, targetVersions: 0, preferredEditor: 0 }
    const texts = Object.entries(files).filter(([name, text]) => text && !/^(pxt\.json|_history|\..*)$/.test(name))
    return pxt.Util.sha256(JSON.stringify([Object.entries(config).sort(), texts.sort()]))
}

async function isUntouched(header: Header, note: Note | undefined): Promise<boolean> {
    try {
        return workIn(await E.workspace.getTextAsync(header.id)) === note?.untouched
    } catch {
        // Its pxt.json is half edited.
        return false
    }
}

function filesOf({ source }: Offer, name: string): Files {
    const files = JSON.parse(source) as Files
    const config = JSON.parse(files["pxt.json"]) as { name: string }
    return config.name === name ? files : { ...files, "pxt.json": JSON.stringify({ ...config, name }, null, 4) }
}

/** Makes a new copy, under a name that no other project in the browser has. */
async function install(key: string, offer: Offer): Promise<Header> {
    const { editor, targetVersions } = offer.meta
    const taken = E.workspace.getHeaders().map(({ name }) => name)
    let { name } = offer.meta
    for (let number = 2; taken.includes(name); number++) name = `${offer.meta.name} ${number}`
    const files = filesOf(offer, name)
    const untouched = workIn(files)
    const about = { name, editor, target: "arcade", targetVersion: targetVersions.target, meta: {}, pubId: "" }
    const header = await E.workspace.installAsync(about, files)
    writeNote(key, { id: header.id, fingerprint: offer.fingerprint, untouched })
    return header
}

/** Earlier releases noted only each copy's id, under "pocket-pac/" and a fingerprint. The last one changed is the work. */
function copyOfEarlierRelease(name: string): Header | undefined {
    const keys = Object.keys(localStorage).filter(key => /^pocket-pac\/[\da-f]{64}$/.test(key))
    const [header] = E.workspace
        .getHeaders()
        .filter(header => header.name === name && keys.some(key => localStorage.getItem(key) === header.id))
        .sort((a, b) => b.modificationTime - a.modificationTime)
    return header
}

/** Finds or makes the copy of what the server has at `path`. */
export async function keepCopy(path: string): Promise<Copy> {
    const response = await fetch(path)
    if (!response.ok) throw new Error(await response.text())
    const offer = (await response.json()) as Offer
    const key = `pocket-pac${path}/${offer.meta.name}`
    const note = readNote(key)
    const kept = note
        ? E.workspace.getHeaders().find(({ id }) => id === note.id)
        : copyOfEarlierRelease(offer.meta.name)
    return { key, offer, header: kept ?? (await install(key, offer)) }
}

/** Opens a copy. If the files on disk have changed, an untouched one takes them, and a changed one's owner is asked. */
export async function openCopy({ key, header, offer }: Copy): Promise<void> {
    const { fingerprint } = offer
    const note = readNote(key)
    const isCurrent = note?.fingerprint === fingerprint
    const follows = !isCurrent && (await isUntouched(header, note))
    if (follows) {
        const files = filesOf(offer, header.name)
        E.workspace.acquireHeaderSession(header)
        await E.workspace.saveAsync(header, files)
        writeNote(key, { id: header.id, fingerprint, untouched: workIn(files) })
    }
    await E.getEditor().loadHeaderAsync(header)
    if (isCurrent || follows) return
    const wantsNew = await E.core.confirmAsync({
        header: "The files on disk have changed",
        body: `This is your own "${header.name}", just as you left it. The new files can open as another project beside it.`,
        agreeLbl: "Open the new files",
        disagreeLbl: "Stay in mine",
        hasCloseIcon: false
    })
    if (wantsNew) await E.getEditor().loadHeaderAsync(await install(key, offer))
    else writeNote(key, { ...note, id: header.id, fingerprint })
}
