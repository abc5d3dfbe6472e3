// What one entry may take. docs/tournament.md states these.
import type { Limits } from "./child.ts"

export const LIMITS = {
    compiling: { doing: "compiling", seconds: 120, megabytes: 2048 } satisfies Limits,
    /** The seconds are for what the count of steps cannot see, such as one call that fills a huge picture. */
    playing: { doing: "a game", seconds: 60, megabytes: 256 } satisfies Limits,
    /** In one game. Unlike a time, this gives the same result on any computer. */
    steps: 500_000_000,
    playSeconds: 180
}
