/*
 * An extra: Gentle Rush, for beginners. It plays Rush's courses more slowly and with more lives, and has a top five of its own.
 * It borrows all that it can from Rush's Mode and names none of Rush's classes, or the extras would bring all of Rush into a
 * program that lacks it.
 */
namespace pocket.gentleRush {
    const TITLE = "Gentle Rush"
    const MORE_LIVES = 4

    /** It is reached from Rush's menu, so it is not among `modes`. */
    export let mode: Mode
    let backToRush: Action
    let preview: Maze | undefined

    /** Changes fresh rules of Rush's, before a game is made of them. */
    export function soften(rules: RushRules): RushRules {
        rules.isGentle = true
        rules.speeds = levels.gentleRushSpeeds()
        rules.scores[Scores.Lives] += MORE_LIVES
        return rules
    }

    export function addTo(usual: Mode): void {
        mode = new Mode("Gentle", TITLE, open)
        mode.makeRules = () => soften((usual.makeRules as () => Rules)() as RushRules)
        mode.highScores = new saves.Record(mode.id, highScores.TABLE_BYTES)
        mode.playsInDemo = mode.playsOwnMazes = false
        mode.keepsSeed = true
        mode.playSounds = usual.playSounds
        mode.drawResults = usual.drawResults
        mode.view = usual.view
        backToRush = usual.open as Action
        usual.listMore = () => menu.item(TITLE, open)
    }

    function open(): void {
        menu.open(TITLE, list, backToRush).onLeave = dropPreview
    }

    function dropPreview(): void {
        preview = undefined
    }

    function list(): void {
        menu.moveTo(13, 27)
        menu.item("Play", start)
        menu.item("New course", newCourse)
        menu.item("Scores", () => highScores.open(mode, -1, open))
        if (preview === undefined) preview = newGame(mode, 1, rush.chosen).maze
        drawPreview(preview, course.nameOf(rush.chosen), true)
        centred("Slower, with more lives", 101, Colour.Green)
    }

    function newCourse(): void {
        rush.chooseAtRandom()
        dropPreview()
    }

    export function start(): void {
        shell.clear()
        play.begin(mode, newGame(mode, 1, rush.chosen), open)
    }
}
