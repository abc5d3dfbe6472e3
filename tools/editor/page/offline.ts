// Runs in the editor's page, before the editor: sets it up for no network, and opens the project once it is ready.
import { keepProjectsBinaryOnly } from "./binary-only.ts"
import { keepCopy, openCopy } from "./copies.ts"

declare const pxt: { localWebConfig(): object; auth: { enableAuth(enabled: boolean): void } }
declare const pxtTargetBundle: { appTheme: object; cloud: object }
/** The editor's own handle on its parts. */
declare const E: { core: { errorNotification(message: string): void; dialogAsync(options: object): Promise<void> } }

// A static editor looks for neither MakeCode's cloud nor the server of the pxt command.
Object.assign(window, { pxtConfig: { ...pxt.localWebConfig(), isStatic: true, relprefix: "/", cdnUrl: "" } })
pxt.auth.enableAuth(false)
Object.assign(pxtTargetBundle.appTheme, {
    homeScreenHero: undefined,
    homeScreenHeroGallery: undefined,
    tours: undefined,
    feedbackEnabled: false,
    enabledFeatures: { blocksErrorList: {} },
    // Hosting a game needs MakeCode's cloud. Two players at one keyboard do not.
    multiplayer: false,
    showOpenInVscode: false,
    selectLanguage: false,
    disableLiveTranslations: true
})

keepProjectsBinaryOnly()

const HOW_TO_SAVE = "Press Save, the disk beside the project's name. In a lesson, it is there after the last step."

/** Left alone, these would ask their questions and only then fail: firmware and links are made in MakeCode's cloud. */
const ONLINE_ONLY = [
    {
        button: ".download-button, .hw-button .item:has(.file-download)",
        header: "Download needs the online editor",
        body:
            `${HOW_TO_SAVE} Import that picture at arcade.makecode.com. ` +
            'Or, in your clone of Pocket Pac, run "node pac unpack" on the picture. That prints a command ' +
            'which ends in "play": give it "flash" instead.'
    },
    {
        button: ".shareproject",
        header: "Share needs the online editor",
        body: `${HOW_TO_SAVE} That picture holds your game, and Import opens it in any editor.`
    }
]

function explainOnlineOnly(event: Event): void {
    const found = ONLINE_ONLY.find(({ button }) => (event.target as Element).closest(button))
    if (!found) return
    event.stopPropagation()
    void E.core.dialogAsync({ header: found.header, body: found.body, hasCloseIcon: true })
}
document.addEventListener("click", explainOnlineOnly, { capture: true })

/** Both are listed on the home screen, whichever is opened. */
async function openProject(): Promise<void> {
    const project = await keepCopy("/project.json")
    const starter = await keepCopy("/starter.json")
    await openCopy(new URLSearchParams(location.search).has("blocks") ? starter : project)
}

// An address with a # already tells the editor what to show, as after a reload. So does a page that has it in a frame.
if (!location.href.includes("#") && window.top === window) {
    new MutationObserver((_changes, observer) => {
        if (document.getElementById("loading")) return
        observer.disconnect()
        openProject().catch((error: Error) => E.core.errorNotification(error.message))
    }).observe(document.body, { childList: true })
}
