// A maze or a pack on its way out of the page, as a link or as a file.
import { writeBest } from "../../mazes/write.ts"
import { fragmentOf, type Shared } from "../links.ts"
import { dataOf, type ModeName } from "../protocol.ts"
import { download } from "./dom.ts"
import { mazesOf, rulesFor, titleOf, type MazeOrPack } from "./maze-card.ts"
import { choiceOf, listOf, showNotice } from "./notices.ts"
import { linkAddress, offerLink } from "./share.ts"

function textFile(text: string): Blob {
    return new Blob([text], { type: "text/plain" })
}

function linkOf(content: MazeOrPack, rules: ModeName): Shared {
    return "maze" in content ? { maze: content.maze, rules } : { pack: content.pack, rules }
}

/** Shows the card with the link, and a choice of its rules. Gives what its Copy button does. */
export function offerMazeLink(content: MazeOrPack, rules: ModeName): () => Promise<void> {
    const choice = choiceOf(rulesFor(mazesOf(content)), rules, chosen => offerMazeLink(content, chosen)())
    return offerLink(`A link to this ${"maze" in content ? "maze" : "pack"}`, linkOf(content, rules), choice)
}

/** A pack's file is its link. Gives what a maze's file could not hold. */
export function downloadMazes(content: MazeOrPack, rules: ModeName): string[] {
    if ("maze" in content) {
        const { text, losses } = writeBest(dataOf(content.maze))
        download(`${content.maze.name || "my-maze"}.txt`, textFile(text))
        return losses
    }
    const words = "A pack of mazes for Pocket Pac. Drop this file on its page, or open this link:"
    download(
        `${titleOf(content.pack.name)}.pack.txt`,
        textFile(`${words}\n\n${linkAddress()}${fragmentOf(linkOf(content, rules))}\n`)
    )
    return []
}

export const LOSSES = "A file cannot hold all of it, though a link can"

export function showLosses(losses: string[]): void {
    if (losses.length > 0) showNotice("fault", LOSSES, listOf(losses))
}
