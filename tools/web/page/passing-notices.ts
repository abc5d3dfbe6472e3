// Cards that only tell or offer something go away by themselves, once the player has gone back to the game.
import { findNotice, type Topic } from "./notices.ts"
import type { Player } from "./player.ts"

/** The other cards wait for an answer, or tell of something that still holds. */
const PASSING: Topic[] = ["fault", "remix", "share", "backup", "moved"]
const LINGER_MS = 30_000

export function closePassingNotices(player: Player): void {
    /** The cards that the player has played on from. */
    const passed = new Set<HTMLElement>()
    let wasUnderway = false

    const close = (card: HTMLElement): void => {
        passed.delete(card)
        // The player has come back to it. A touch screen's last tap would count as hovering for ever.
        const isInUse = card.matches(matchMedia("(hover: hover)").matches ? ":hover, :focus-within" : ":focus-within")
        if (!isInUse) card.remove()
    }
    player.watch({
        input: () => {
            for (const card of PASSING.map(findNotice)) {
                if (!card || passed.has(card)) continue
                passed.add(card)
                setTimeout(() => close(card), LINGER_MS)
            }
        },
        answer: () => {
            if (player.state.isUnderway !== wasUnderway) passed.forEach(close)
            wasUnderway = player.state.isUnderway
        }
    })
}
