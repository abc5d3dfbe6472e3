// The maze editor, as the web player works it. A slot is from 1 to 4, or 0 for none yet.
namespace pocket.host {
    export interface Drawing {
        /** Its bytes, in hex. */
        maze: string
        slot: number
        isUnsaved: boolean
    }

    export function hasEditor(): boolean {
        return !!mazeSlots.tiles
    }

    /**
     * Opens the editor on a maze of such tiles as a picture has. With `keep`, it asks at once where to save it.
     * Gives the reason if it cannot, or "".
     */
    export function edit(bytes: Buffer, slot: number, keep: boolean, isUnsaved: boolean): string {
        const maze = decodeMaze(bytes)
        const refusal = hasEditor() ? whyNotEditable(maze) : "This cartridge has no maze editor"
        if (refusal != "") return refusal
        if (keep) editorVisits.keep(maze)
        else editorVisits.edit(maze, slot, isUnsaved)
        return ""
    }

    /** What the editor holds, or null if it is closed. */
    export function drawing(): Drawing | null {
        const maze = editorVisits.drawing()
        if (!maze) return null
        return { maze: encodeMaze(maze).toHex(), slot: editorVisits.slot(), isUnsaved: editorVisits.isUnsaved() }
    }
}
