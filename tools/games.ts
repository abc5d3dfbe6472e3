// `--games`: the cartridge with any set of its games. Only main.ts changes, so every set has the same saves.
import { InputError, UsageError } from "./errors.ts"
import { GAME_WORDS, GAMES, type GameWord } from "./game-list.ts"
import { topLevelCalls, type Call } from "./makecode/calls.ts"
import { configOf, withConfig, type Project } from "./makecode/project.ts"

/** A Meowbit has no room for these beside a list that fills it, so a call that adds them on every board is taken out. */
const ADD_EXTRAS = "pac.addExtras"
/** The line that adds them only to larger boards stays. */
const EXTRAS_WHERE_ROOM = /^boards\.whereThereIsRoom\(\(\) => pac\.addExtras\(\)\)/m
const SHOW_TITLE = "pac.showTitle"

/** The games that the flag names, in the table's order, or undefined if it was not given. */
export function parseGames(text: string | undefined): GameWord[] | undefined {
    if (text === undefined) return undefined
    const named = text.toLowerCase().match(/[^,\s]+/g) ?? [text]
    const unknown = named.find(id => !(GAME_WORDS as string[]).includes(id))
    if (unknown) throw new UsageError(`--games takes some of ${GAME_WORDS.join(",")}, not "${unknown}"`)
    if (named.every(id => id === "demo")) throw new UsageError("--games needs a game for the demo to play")
    return GAME_WORDS.filter(id => named.includes(id))
}

/** The games that main.ts adds in statements of their own. */
export function gamesIn(project: Project): GameWord[] {
    const { calls } = topLevelCalls(project["main.ts"] ?? "")
    return GAME_WORDS.filter(id => calls.some(({ name }) => name === GAMES[id].call))
}

/**
 * The project with just these games, or as it is without any. Each line of main.ts keeps its number, for the
 * compiler's messages. `tell` hears of a main.ts that does more than add games.
 */
export function withGames(project: Project, ids: GameWord[] | undefined, tell: (note: string) => void): Project {
    if (!ids) return project
    let main = project["main.ts"] ?? ""
    const { calls, statements } = topLevelCalls(main)
    const title = calls.find(({ name }) => name === SHOW_TITLE)
    if (!title) {
        throw new InputError(
            `--games fills the title menu, and main.ts has no line that is just ${SHOW_TITLE}(): add one, or leave out --games`
        )
    }
    const adding = calls.filter(({ name }) => name === ADD_EXTRAS || GAME_WORDS.some(id => GAMES[id].call === name))
    const wanted = ids.flatMap(id => GAMES[id].call ?? [])
    const stays = (call: Call): boolean => wanted.includes(call.name) && call.start < title.start
    const missing = wanted.filter(name => !adding.some(call => call.name === name && stays(call)))
    for (const call of calls.toReversed()) {
        const before = main.slice(0, call.start)
        if (call === title) main = before + missing.map(name => `${name}(); `).join("") + main.slice(call.start)
        else if (adding.includes(call) && !stays(call)) {
            main = `${before}/* ${call.name}() */${main.slice(call.end)}`
        }
    }
    if (statements > adding.length + 1 + Number(EXTRAS_WHERE_ROOM.test(main))) {
        tell(`main.ts has code of its own. That stays, with any game that it starts or adds, beside ${ids.join(", ")}.`)
    }
    const changed = { ...project, "main.ts": main }
    // The editor would write main.ts again from the blocks or the Python.
    return configOf(project).preferredEditor === "tsprj" ? changed : withConfig(changed, { preferredEditor: "tsprj" })
}
