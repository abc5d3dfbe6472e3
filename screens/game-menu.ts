// The menu that maze games share: play, a level picker with the maze in small, one's own mazes, help, high scores.
namespace pocket.gameMenu {
    /** Of a game without end, the picker goes as far as Arcade has levels with rules of their own. */
    const ENDLESS_LEVELS = 21

    let mode: Mode
    let levelCount: number
    export let level: number
    let preview: Maze | undefined

    /** Opens any game's menu: its own, or this one. */
    export function open(shown: Mode): void {
        if (shown.open) return shown.open()
        mode = shown
        levelCount = newRules(mode).lastLevel()
        if (levelCount == ENDLESS) levelCount = ENDLESS_LEVELS
        level = 1
        reopen()
    }

    export function reopen(): void {
        menu.open(mode.title, list, title.open).onLeave = dropPreview
    }

    function dropPreview(): void {
        preview = undefined
    }

    function stepLevel(step: number): void {
        level = ((level - 1 + step + levelCount) % levelCount) + 1
        dropPreview()
    }

    function list(): void {
        if (preview === undefined) preview = newRules(mode).maze(level)
        drawPreview(preview, preview.name, false)
        menu.moveTo(16, 24)
        menu.item("Play", () => play.start(mode, level, reopen))
        menu.choice("Level ", "" + level, stepLevel)
        mode.listMore()
        menu.item("My mazes", () => mazeList.open(mode, reopen))
        menu.item("How to play", () => page.open(mode.title, mode.help as string, reopen))
        menu.item("Scores", mode.showScores || (() => highScores.open(mode, -1, reopen)))
    }
}
