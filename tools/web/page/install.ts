// Makes a static site an app: it can be installed, plays with no network, and asks the browser to keep its saves.
import { ICON_SIZES, iconFile, MANIFEST, SERVICE_WORKER } from "../protocol.ts"
import { byId, element } from "./dom.ts"
import { isOnItch } from "./itch.ts"
import { action, rowOf, showNotice } from "./notices.ts"

/** Chromium's offer to install a site. */
interface InstallPrompt extends Event {
    prompt(): Promise<unknown>
}

/** The worker has fetched a new release. A page that nobody has touched can change over unasked. */
function offerRelease(isTouched: boolean): void {
    if (!isTouched) return location.reload()
    const words = element("p", {}, "Your scores and mazes stay as they are.")
    showNotice("build", "A new version is ready", words, rowOf(action("Update", () => location.reload(), true)))
}

async function keepOffline(isTouched: () => boolean): Promise<void> {
    const workers = navigator.serviceWorker
    let hasRelease = workers.controller !== null
    workers.addEventListener("controllerchange", () => {
        if (hasRelease) offerRelease(isTouched())
        hasRelease = true
    })
    await workers.register(SERVICE_WORKER)
    const registration = await workers.ready
    // An installed app may stay open for weeks, and a browser looks for a release only when a page is loaded.
    const look = (): void => void (document.hidden || registration.update().catch(() => undefined))
    document.addEventListener("visibilitychange", look)
    byId("offline").hidden = false
}

export function offerInstall(): void {
    let isTouched = false
    const touch = (): void => {
        // Firefox puts this to the player as a question, so it waits until there is a player.
        if (!isTouched) void navigator.storage?.persist?.().catch(() => undefined)
        isTouched = true
    }
    for (const type of ["keydown", "pointerup", "drop", "gamepadconnected"]) addEventListener(type, touch)

    // A folder on disk needs no network. On itch.io each upload has a new address, which no worker would hear of.
    if (location.protocol === "file:" || isOnItch) return
    document.head.append(
        element("link", { rel: "manifest", href: MANIFEST }),
        element("link", { rel: "apple-touch-icon", href: iconFile(ICON_SIZES[0]) })
    )
    addEventListener("beforeinstallprompt", event => {
        const button = byId("install")
        event.preventDefault()
        button.hidden = false
        button.onclick = () => {
            button.hidden = true
            void (event as InstallPrompt).prompt()
        }
    })
    // Plain HTTP and some private windows have no service workers. The site then plays as any other does.
    keepOffline(() => isTouched).catch(() => undefined)
}
