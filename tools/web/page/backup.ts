// Save everything, and Restore from a file.
import { backupText, isExtra, joinExtra, joinSaves, parseBackup } from "../backup-file.ts"
import { byId, download, element } from "./dom.ts"
import { showNotice } from "./notices.ts"
import type { Player } from "./player.ts"
import type { SaveStore } from "./saves.ts"

/** Twice what a browser lets a site store. */
const MOST_BYTES = 20 * 2 ** 20

function save(saves: SaveStore): void {
    const { projectName: project, storage } = saves
    const extras: Record<string, string> = {}
    for (const name of storage.names("").filter(isExtra)) {
        const value = storage.get(name)
        if (value !== undefined) extras[name] = value
    }
    const text = backupText({ project, saves: saves.all(), extras })
    const day = new Date().toISOString().slice(0, 10)
    download(`${project} backup ${day}.json`, new Blob([text], { type: "application/json" }))
}

/** Gives what to tell the player. It throws, and changes nothing, if the file is no backup of this project. */
async function restore(saves: SaveStore, file: File): Promise<string[]> {
    const backup = parseBackup(file.size > MOST_BYTES ? "" : await file.text(), saves.projectName)
    const { storage } = saves
    await saves.changeFromPage(stored => joinSaves(backup.saves, stored))
    for (const [name, value] of Object.entries(backup.extras))
        storage.set(name, joinExtra(name, value, storage.get(name)))
    const isRefused = Object.keys(backup.extras).some(name => storage.isRefused(name))
    return [
        "Its scores and mazes have joined those that were here.",
        backup.damage ?? "",
        isRefused || saves.isAtRisk ? "The browser would not store all of it, so keep the file." : ""
    ].filter(Boolean)
}

/** A game reads some saves only as it starts, so `restart` follows a restore. */
export function wireBackup(player: Player, restart: () => void): void {
    const dialog = byId<HTMLDialogElement>("more-dialog")
    const chooser = byId<HTMLInputElement>("backup-chooser")
    const fault = byId("backup-fault")
    const withSaves = async (use: (saves: SaveStore) => unknown): Promise<void> => {
        fault.textContent = ""
        try {
            if (player.saves) await use(player.saves)
            else fault.textContent = "No game has started yet."
        } catch (error) {
            fault.textContent = (error as Error).message
        }
    }
    dialog.addEventListener("close", () => (fault.textContent = ""))
    byId("backup").onclick = () => withSaves(save)
    byId("restore").onclick = () => chooser.click()
    chooser.onchange = () =>
        withSaves(async saves => {
            const [file] = chooser.files ?? []
            // The same file can then be chosen again.
            chooser.value = ""
            if (!file) return
            const lines = await restore(saves, file)
            dialog.close()
            showNotice("backup", "The backup is restored", ...lines.map(line => element("p", {}, line)))
            restart()
        })
}
