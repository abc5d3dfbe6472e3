// The card of the maze or the pack at hand.
import { firstFault } from "../../mazes/core/core.ts"
import type { Pack } from "../links.ts"
import { dataOf, LEVEL_RULES, type Maze, type ModeName } from "../protocol.ts"
import { element } from "./dom.ts"
import { action, choiceOf, rowOf, showNotice } from "./notices.ts"

export type MazeOrPack = { maze: Maze } | { pack: Pack }

export type AtHand = MazeOrPack & {
    /** Its file's name, or its own. */
    title: string
    /** Its id in My mazes, if it is there. */
    id?: string
}

export interface MazeActions {
    play(rules: ModeName): unknown
    edit(): unknown
    keep(): unknown
    share(): unknown
    download(): unknown
    forget(): void
}

export function titleOf(name: string): string {
    return name || "No name"
}

export function mazesOf(content: MazeOrPack): Maze[] {
    return "maze" in content ? [content.maze] : content.pack.mazes
}

/** Why some mazes cannot be played, in one sentence, or "". Survival alone needs no dots. */
export function faultOf(mazes: Maze[], needsDots: boolean): string {
    const faults = mazes.map(maze => firstFault(dataOf(maze), needsDots).split("\n")[0].replace(/\.$/, ""))
    const level = faults.findIndex(Boolean)
    if (mazes.length === 0) return "It has no levels."
    return level < 0 ? "" : `${mazes.length > 1 ? `Level ${level + 1}: ` : ""}${faults[level]}.`
}

/** The rules that some mazes can all be played under. */
export function rulesFor(mazes: Maze[]): ModeName[] {
    return [...(faultOf(mazes, true) ? [] : LEVEL_RULES), ...(faultOf(mazes, false) ? [] : (["Survival"] as const))]
}

export function showCard(atHand: AtHand, played: ModeName | undefined, actions: MazeActions): void {
    const mazes = mazesOf(atHand)
    const offered = rulesFor(mazes)
    const remarks = [
        "pack" in atHand && `A pack of ${mazes.length} ${mazes.length === 1 ? "level" : "levels"}.`,
        offered.length === 0 && `It cannot be played yet. ${faultOf(mazes, false)}`,
        offered.length === 1 && "With no dots, it plays only under Survival.",
        atHand.id !== undefined && "It is in My mazes."
    ].filter(remark => remark !== false)
    const words = remarks.length > 0 ? [element("p", {}, remarks.join(" "))] : []
    const card = showNotice(
        "maze",
        atHand.title,
        // A phone may show only the top of the card, so the reason that nothing starts comes first.
        ...(offered.length > 0 ? [choiceOf(offered, played, actions.play)] : words),
        rowOf(
            ...("maze" in atHand ? [action("Edit", actions.edit, offered.length === 0)] : []),
            ...(atHand.id === undefined ? [action("Keep", actions.keep)] : []),
            action("Share", actions.share),
            action("Download", actions.download)
        ),
        ...(offered.length > 0 ? words : [])
    )
    card.addEventListener("close", actions.forget)
}
