// The handhelds that MakeCode Arcade lists, and the words that `--board` takes for them.
import { UsageError } from "../errors.ts"
import { CHIP_NAMES, type Chip } from "../makecode/chips.ts"
import { readMakecodeFile } from "../makecode/pxt.ts"

export interface Board {
    chip: Chip
    /** As the editor shows it, such as "Adafruit PyGamer"; for a bare chip, the chip's name. */
    name: string
    /** The shortest way to type it, such as "pygamer". Safe in a file name. */
    id: string
}

/** Makers whose name people leave out. Without Kitronik's, only "arcade" would be left. */
const MAKER = /^(Adafruit|TinkerGen|Ovobot|MRT|Forward Education) /

/** What the online editor had added by August 2026 to the list in vendor/, which is that of February 2026. */
const LATER_HARDWARE = [
    { name: "TomatoCube Arcade Console", variant: "hw---rp2040" },
    { name: "TomatoCube Display Shield", variant: "hw---n3" }
]

/** A shield for the micro:bit with other pins than n3's. Its variant, hw---gdk, is only in the online editor. */
export const KIT_ADVICE =
    "The Game Designer's Kit needs a file of its own: use Download in the editor at arcade.makecode.com"
const KIT = /^(gdk|(the)?gamedesigners?(kit)?)$/

function words(name: string): string[] {
    return (
        name
            .toLowerCase()
            .replaceAll(":", "")
            .match(/[\p{L}\p{N}]+/gu) ?? []
    )
}

/** The editor's list of hardware, then each chip under its own name. */
export function allBoards(): Board[] {
    const { hardwareOptions } = JSON.parse(readMakecodeFile("pxt-arcade/targetconfig.json")) as {
        hardwareOptions: { name: string; variant: string }[]
    }
    const listed = [...hardwareOptions, ...LATER_HARDWARE].flatMap(({ name, variant }) => {
        const chip = CHIP_NAMES.find(known => variant === `hw---${known}`)
        return chip ? [{ chip, name, id: words(name.replace(MAKER, "")).join("-") }] : []
    })
    return [...listed, ...CHIP_NAMES.map(chip => ({ chip, name: chip, id: chip }))]
}

/** Whether `typed` is some of the name's words in a row, however they are joined. */
function isPartOf(typed: string, name: string): boolean {
    const all = words(name)
    return all.some((_, from) => all.some((_, last) => all.slice(from, last + 1).join("") === typed))
}

/**
 * The board that a user means by `text`: its name, its chip's, or a part of a name that leaves no doubt about the chip,
 * such as "brainpad" or "micro:bit". Letter case, spaces and punctuation do not matter.
 */
export function findBoard(text: string): Board {
    const boards = allBoards()
    const typed = words(text).join("")
    if (KIT.test(typed)) throw new UsageError(KIT_ADVICE)
    const exact = boards.find(({ name, id }) => [name, id].some(known => words(known).join("") === typed))
    if (exact) return exact
    const partial = typed ? boards.filter(({ name }) => isPartOf(typed, name)) : []
    if (partial.length === 1) return partial[0]
    const chips = new Set(partial.map(({ chip }) => chip))
    if (chips.size === 1) return chipBoard(partial[0].chip)
    const choices = (partial.length > 0 ? partial : boards).map(({ id }) => id)
    throw new UsageError(`--board takes ${choices.join(", ")}, not ${JSON.stringify(text)}`)
}

/** Any board with this chip. They all take the same file. */
export function chipBoard(chip: Chip): Board {
    return { chip, name: chip, id: chip }
}

/** A board in a message: "Meowbit (stm32f401)", or the chip alone. */
export function describeBoard({ name, chip }: Board): string {
    return name === chip ? chip : `${name} (${chip})`
}
