// Today's course of Rush, and its medals. Uses nothing of the browser's.

export const COURSES = 10_000
const DAY_MS = 24 * 60 * 60 * 1000
/** It has no factor in common with COURSES, so no course comes twice in 27 years. */
const STRIDE = 7919

/** Each medal's share of what the computer scores on the course. docs/runs.md says how they were chosen. */
const SHARES = { Bronze: 0.05, Silver: 0.15, Gold: 0.4 }

/** The computer has its bad days, on which it loses its lives early. They must not make the medals cheap. */
const LEAST_COMPUTER_SCORE = 100_000

export type Medal = keyof typeof SHARES

/** The date on the player's own calendar, such as "2027-01-02". */
export function dayOf(date: Date): string {
    return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10)
}

export function courseOf(day: string): number {
    return ((Date.parse(day) / DAY_MS) * STRIDE) % COURSES
}

/** The score that each medal needs, the lowest first, in whole hundreds. */
export function medalsFor(computerScore: number): [Medal, number][] {
    return Object.entries(SHARES).map(([medal, share]) => [
        medal as Medal,
        100 * Math.round((share * Math.max(computerScore, LEAST_COMPUTER_SCORE)) / 100)
    ])
}

export function medalWon(score: number, computerScore: number): Medal | undefined {
    return medalsFor(computerScore).findLast(([, needed]) => score >= needed)?.[0]
}
