// "Put it on a handheld": a dialog that asks which board and which mazes, gives the file, and shows the board's steps.
import type { Handheld } from "../../../handhelds/catalogue.ts"
import type { Maze } from "../../protocol.ts"
import { download, element } from "../dom.ts"
import { boardPicker } from "./board-picker.ts"
import { button, HandheldDialog } from "./dialog.ts"
import { fetchWithMazes } from "./file.ts"
import { MazePicker } from "./maze-picker.ts"
import { fileOnDisk, otherRoutes, routesUnderPlay } from "./other-routes.ts"

/** Defined by game.js. A page that `play` serves has none, and a site without ready files has an empty list. */
declare const builtInHandhelds: Handheld[] | undefined

const dialog = new HandheldDialog()
/** Those to offer, and those that are ticked. The ticks outlast a change of board. */
let offered: Maze[] = []
let wanted = new Set<Maze>()

/** `ticked` are those of `mazes` that start with a tick. */
export function openHandheldDialog(mazes: Maze[], ticked: Maze[] = []): void {
    const isTicked = (maze: Maze): boolean =>
        ticked.some(({ name, tiles }) => name === maze.name && tiles === maze.tiles)
    offered = mazes
    wanted = new Set(mazes.filter(isTicked))
    if (!builtInHandhelds) dialog.show("Use the command line", routesUnderPlay())
    else if (builtInHandhelds.length === 0) dialog.show("This site has no ready files", otherRoutes())
    else askForBoard()
}

function askForBoard(): void {
    dialog.show("Which handheld do you have?", [boardPicker(builtInHandhelds ?? [], chooseBoard)])
}

function chooseBoard(board: Handheld): void {
    const back = button("Back", askForBoard)
    if (!board.path) dialog.show(`This site has no file for ${board.name}`, otherRoutes(), [back])
    else if (location.protocol !== "file:") askForMazes(board, board.path)
    else dialog.show(board.name, [...fileOnDisk(board.path), stepsOf(board)], [back])
}

function askForMazes(board: Handheld, path: string): void {
    const picker = new MazePicker(board, offered, wanted)
    const fault = element("p", { className: "handheld-fault", role: "alert" })
    const get = button("Get the file", () => void getFile(), true)

    async function getFile(): Promise<void> {
        // A disabled button would lose the keyboard's focus.
        if (get.ariaDisabled) return
        const mazes = picker.ticked()
        get.ariaDisabled = "true"
        fault.textContent = ""
        try {
            const file = await fetchWithMazes(path, mazes)
            // The player may have gone back, or closed the dialog, while it came.
            if (!dialog.shows(get)) return
            download(board.fileName, file)
            showSteps(board, mazes.length, () => askForMazes(board, path))
        } catch (error) {
            fault.textContent = (error as Error).message
        } finally {
            get.ariaDisabled = null
        }
    }

    dialog.show(`Mazes for your ${board.name}`, [picker.list], [picker.room, fault, button("Back", askForBoard), get])
}

function stepsOf({ steps }: Handheld): HTMLElement {
    return element("ol", { className: "handheld-steps" }, ...steps.map(step => element("li", {}, step)))
}

function showSteps(board: Handheld, mazeCount: number, back: () => void): void {
    const file = element("p", {}, "Look for ", element("code", {}, board.fileName), " in your downloads.")
    const where = `Your ${mazeCount === 1 ? "maze" : "mazes"} will be under My mazes, in Classic and Arcade.`
    if (mazeCount > 0) file.append(" ", where)
    const buttons = [button("Back", back), button("Done", () => dialog.close(), true)]
    dialog.show(`Now copy it to your ${board.name}`, [file, stepsOf(board)], buttons)
}
