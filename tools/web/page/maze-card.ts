// The card of the maze at hand: one from a file or a link, or the one in the editor.
import { dataOf, LEVEL_RULES, type Maze, type ModeName } from "../protocol.ts"
import { firstFault } from "../../mazes/core/core.ts"
import { element } from "./dom.ts"
import { action, choiceOf, rowOf, showNotice } from "./notices.ts"

export interface OpenedMaze {
    /** Its file's name, or its own. */
    title: string
    maze: Maze
}

export interface MazeActions {
    play(rules: ModeName): unknown
    edit(keep: boolean): unknown
    share(): unknown
    download(): unknown
    forget(): void
}

export function titleOf({ name }: Maze): string {
    return name || "A maze with no name"
}

/** Why a maze cannot be played, or "": under rules that need dots, and under Survival's. */
export function faultsOf(maze: Maze): { fault: string; survivalFault: string } {
    return { fault: firstFault(dataOf(maze), true), survivalFault: firstFault(dataOf(maze), false) }
}

/** The rules that a maze can be played under. Survival alone needs no dots. */
export function rulesFor(maze: Maze): ModeName[] {
    const { fault, survivalFault } = faultsOf(maze)
    return [...(fault ? [] : LEVEL_RULES), ...(survivalFault ? [] : (["Survival"] as const))]
}

function takeAway(actions: MazeActions): HTMLElement[] {
    return [action("Share", actions.share), action("Download", actions.download)]
}

export function showOpened(
    { title, maze }: OpenedMaze,
    played: ModeName | undefined,
    whyNotEditable: string,
    actions: MazeActions
): void {
    const { fault, survivalFault } = faultsOf(maze)
    const offered = rulesFor(maze).filter(rules => rules !== "Survival" || fault || rules === played)
    const editing = [
        action("Edit", () => actions.edit(false), !!survivalFault),
        Object.assign(
            action("Keep", () => actions.edit(true)),
            { title: "Keep it in My mazes" }
        )
    ]
    const remarks = [
        survivalFault && `It cannot be played yet. ${survivalFault.split("\n")[0].replace(/\.$/, "")}.`,
        fault && !survivalFault ? "It has no dots, so it plays only under Survival." : "",
        whyNotEditable && `It cannot be edited or kept. ${whyNotEditable}.`
    ]
    const card = showNotice(
        "maze",
        title,
        ...(offered.length > 0 ? [choiceOf(offered, played, actions.play)] : []),
        rowOf(...(whyNotEditable ? [] : editing), ...takeAway(actions)),
        ...remarks.filter(Boolean).map(remark => element("p", {}, remark))
    )
    card.addEventListener("close", actions.forget)
}

/** This card stays for as long as the editor is open. */
export function showDrawn(maze: Maze, actions: MazeActions): HTMLElement {
    const card = showNotice("maze", maze.name || "Your maze", rowOf(...takeAway(actions)))
    card.querySelector(".close")?.remove()
    card.classList.add("drawn")
    return card
}
