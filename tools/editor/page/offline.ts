// Runs in the editor's page, before the editor: sets it up for no network, and opens the project once it is ready.
import type { Offer } from "../offer.ts"

/** The editor's record of a project that it keeps in the browser. */
interface Header {
    id: string
    isDeleted?: boolean
}

declare const pxt: { localWebConfig(): object; auth: { enableAuth(enabled: boolean): void } }
declare const pxtTargetBundle: { appTheme: object; cloud: object }
/** The editor's own handle on its parts. */
declare const E: {
    workspace: {
        getHeader(id: string | null): Header | undefined
        installAsync(header: object, files: unknown): Promise<Header>
    }
    core: { errorNotification(message: string): void; dialogAsync(options: object): Promise<void> }
    getEditor(): { loadHeaderAsync(header: Header): Promise<void> }
}

// A static editor looks for neither MakeCode's cloud nor the server of the pxt command.
Object.assign(window, { pxtConfig: { ...pxt.localWebConfig(), isStatic: true, relprefix: "/", cdnUrl: "" } })
pxt.auth.enableAuth(false)
Object.assign(pxtTargetBundle.appTheme, {
    homeScreenHero: undefined,
    homeScreenHeroGallery: undefined,
    tours: undefined,
    feedbackEnabled: false,
    enabledFeatures: { blocksErrorList: {} },
    showOpenInVscode: false,
    selectLanguage: false,
    disableLiveTranslations: true
})

/** Left alone, Download would ask for a board and only then fail: its firmware is built in MakeCode's cloud. */
function explainDownload(event: Event): void {
    if (!(event.target as Element).closest(".download-button")) return
    event.stopPropagation()
    void E.core.dialogAsync({
        header: "Download needs the online editor",
        body:
            "Press Save, the disk beside the project's name, and import that picture at arcade.makecode.com. " +
            'Or run "pocket-pac unpack" on the picture, and then "pocket-pac flash" in the new folder.',
        hasCloseIcon: true
    })
}
document.addEventListener("click", explainDownload, { capture: true })

/** The browser's copy of a project, with the changes made to it. New files on disk make a new copy beside it. */
async function copyOf(address: string): Promise<Header> {
    const response = await fetch(address)
    if (!response.ok) throw new Error(await response.text())
    const { fingerprint, meta, source } = (await response.json()) as Offer
    const key = `pocket-pac/${fingerprint}`
    const kept = E.workspace.getHeader(localStorage.getItem(key))
    if (kept && !kept.isDeleted) return kept
    const { name, editor, targetVersions } = meta
    const header = { name, editor, target: "arcade", targetVersion: targetVersions.target, meta: {}, pubId: "" }
    const made = await E.workspace.installAsync(header, JSON.parse(source))
    localStorage.setItem(key, made.id)
    return made
}

async function openProject(): Promise<void> {
    // Both are listed on the home screen, whichever is opened.
    const starter = await copyOf("/starter.json")
    const project = await copyOf("/project.json")
    await E.getEditor().loadHeaderAsync(new URLSearchParams(location.search).has("blocks") ? starter : project)
}

// An address with a # already tells the editor what to show, as after a reload.
if (!location.href.includes("#")) {
    new MutationObserver((_changes, observer) => {
        if (document.getElementById("loading")) return
        observer.disconnect()
        openProject().catch((error: Error) => E.core.errorNotification(error.message))
    }).observe(document.body, { childList: true })
}
