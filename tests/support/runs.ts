// The web player's add-ons on the official runtime with no browser, and players who press its buttons.
import { readProject } from "../../tools/makecode/project.ts"
import { packageDir } from "../../tools/paths.ts"
import { savesOf, storedKey } from "../../tools/simulator/saves.ts"
import { Simulator } from "../../tools/simulator/simulator.ts"
import { launchSettings, parseAnswer } from "../../tools/web/protocol.ts"
import { Recorder } from "../../tools/web/runs/recorder.ts"
import { withPlayer } from "../../tools/web/site.ts"
import { Cartridge } from "./cartridge.ts"
import { compiled } from "./compile.ts"

export const ARROWS = ["up", "left", "down", "right"]

export class PlayerCartridge extends Cartridge {
    orders = []

    static async launch(launch = {}, { project = readProject(packageDir), saves = {}, seed = 1 } = {}) {
        const cartridge = new PlayerCartridge()
        cartridge.code = await compiled(withPlayer(project))
        const settings = savesOf({ ...launchSettings(launch), "player-page": "1" })
        cartridge.sim = await Simulator.start(cartridge.code, { saves: { ...saves, ...settings }, seed })
        const key = storedKey("player-orders")
        const get = () => savesOf({ "player-orders": JSON.stringify(cartridge.orders.splice(0)) })[key]
        Object.defineProperty(cartridge.sim.runtime.board.runOptions.storedState, key, { get })
        await cartridge.wait(0.2)
        return cartridge
    }

    async order(...runOrders) {
        this.orders.push(...runOrders.map(run => ({ run })))
        await this.wait(0.1)
    }

    /** All that the add-on has said under this name. */
    answers(name) {
        return this.sim.log.flatMap(line => parseAnswer(line)?.[name] ?? [])
    }

    get state() {
        return parseAnswer(this.sim.log.findLast(line => parseAnswer(line)?.state)).state
    }

    /** The games that the page would have kept by now. */
    runs() {
        const runs = []
        const recorder = new Recorder(run => runs.push(run))
        for (const news of this.answers("game")) recorder.hear(news)
        return runs
    }
}

/** Turns left or right so many times a second, at uneven times. A key is let go soon, or only after the next is down. */
export async function steerAsAPerson(cartridge, below, seconds, turnsASecond = 3) {
    const { sim } = cartridge
    let dir = below(4)
    for (const end = sim.now + 1000 * seconds; sim.now < end && cartridge.state.canPause;) {
        const gap = (1000 / turnsASecond) * (0.3 + below(141) / 100)
        const before = dir
        dir = (dir + [1, 3, 1, 3, 2][below(5)]) % 4
        sim.hold(ARROWS[dir])
        const overlap = below(80)
        await sim.advance(overlap)
        sim.hold(ARROWS[before], false)
        await sim.advance(Math.max(0, gap - overlap) / 2)
        if (below(2) === 0) sim.hold(ARROWS[dir], false)
        await sim.advance(Math.max(0, gap - overlap) / 2)
    }
    sim.hold(ARROWS[dir], false)
}

/** A maze for a launch, from rows of # . o P G and spaces. */
export function mazeOfRows(name, ...rows) {
    const TILES = { " ": "00", ".": "01", o: "02", P: "03", G: "04", "#": "0a" }
    const tiles = [...rows.join("")].map(letter => TILES[letter]).join("")
    return { name, width: rows[0].length, height: rows.length, level: 1, fourGhosts: false, tiles }
}
