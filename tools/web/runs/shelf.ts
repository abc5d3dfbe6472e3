// The runs that a browser keeps, and the days that it has played. Each has a name of its own, so two tabs never clash.
import { GAMES } from "../../game-list.ts"
import type { Recording, Setup } from "../../run/recording.ts"
import { checkOf, fragmentOf, parseFragment } from "../links.ts"
import { RANDOM_MAZES, type Run } from "./recorder.ts"
import { COURSES, courseOf } from "./today.ts"

export const LATEST_KEPT = 10
/**
 * Together a tenth of what a browser gives a site, so that runs never crowd out the saves. They are apart, so that a few
 * games on a large pack do not push out the bests on other courses.
 */
const LETTERS_FOR_LATEST = 100_000
const LETTERS_FOR_BESTS = 400_000
/** How the course of a retired run begins. */
const RETIRED = "before "

export type Player = "me" | "friend" | "computer"

/** All that a list needs of a run, and the run itself as a link. */
export interface KeptRun {
    id: string
    keptAt: number
    by: Player
    title: string
    /** It is the same for runs whose scores can be compared. */
    course: string
    score: number
    playTicks: number
    slow: boolean
    link: string
}

export interface Day {
    day: string
    best: number
    /** Unknown until today's course has been opened as such. */
    computerScore?: number
}

/** The part of page/storage.ts that this needs. */
interface Storage {
    get(name: string): string | undefined
    set(name: string, value: string): void
    remove(name: string): void
    names(start: string): string[]
    isRefused(name: string): boolean
}

export function courseName(course: number): string {
    return String(course % COURSES).padStart(4, "0")
}

export function titleOfRun({ mode, level, seed, name, mazes }: Setup): string {
    const game = GAMES[mode].title ?? GAMES[mode].id
    if (GAMES[mode].mazes === "own") return `${game}, course ${courseName(seed)}`
    if (!mazes) return level > 1 ? `${game}, from level ${level}` : `${game}`
    return `${game}: ${name || "a maze with no name"}${mazes.length > 1 ? ` (${mazes.length} levels)` : ""}`
}

export function courseOfRun({ mode, level, seed, name, mazes }: Setup): string {
    if (GAMES[mode].mazes === "own") return `${mode} ${courseName(seed)}`
    // As in the game itself, they share one best. Otherwise each such game would be a best, and be kept for ever.
    if (name === RANDOM_MAZES) return `${mode} ${level} random`
    return `${mode} ${level} ${checkOf(JSON.stringify(mazes?.map(({ width, tiles }) => [width, tiles]) ?? []))}`
}

export function describe(run: Run, by: Player): KeptRun {
    const link = fragmentOf({ run })
    const { score, playTicks, slow = false } = run
    const id = `${checkOf(link)}-${link.length}`
    return {
        id,
        keptAt: Date.now(),
        by,
        title: titleOfRun(run),
        course: courseOfRun(run),
        score,
        playTicks,
        slow,
        link
    }
}

/** Throws an InputError if what was stored is damaged. */
export function recordingOf({ link, score }: KeptRun): Recording {
    return { ...(parseFragment(link) as { run: Recording }).run, score }
}

export function isRetired({ course }: KeptRun): boolean {
    return course.startsWith(RETIRED)
}

/** The first is kept whatever its size. */
function asManyAsFit(runs: KeptRun[], letters: number): KeptRun[] {
    return runs.filter((run, place) => (letters -= JSON.stringify(run).length) >= 0 || place === 0)
}

export class Shelf {
    constructor(private readonly storage: Storage) {}

    /** The latest first. */
    all(): KeptRun[] {
        return this.storage
            .names("run ")
            .flatMap(name => this.read(name) ?? [])
            .sort((a, b) => b.keptAt - a.keptAt)
    }

    /** Friends' runs are counted by themselves, so that trying one again and again does not push it out. */
    latest(runs = this.all()): KeptRun[] {
        const counts = { me: 0, friend: 0, computer: 0 }
        return runs.filter(({ by }) => ++counts[by] <= LATEST_KEPT)
    }

    /** The player's own best on each course, the latest first. Of two with one score, the earlier is the best. */
    bests(runs = this.all()): KeptRun[] {
        const bests = new Map<string, KeptRun>()
        for (const run of runs) {
            if (run.by === "me" && run.score >= (bests.get(run.course)?.score ?? 1)) bests.set(run.course, run)
        }
        return [...bests.values()]
    }

    bestOn(course: string): KeptRun | undefined {
        return this.bests().find(best => best.course === course)
    }

    /** A run that the player has played is theirs, also if it comes back as a link or a friend has played the very same. */
    keep(run: KeptRun): KeptRun {
        const kept: KeptRun = { ...run, by: this.read(`run ${run.id}`)?.by === "me" ? "me" : run.by }
        this.write(kept)
        this.prune()
        return kept
    }

    /** The game's rules have changed under this run, so later ones need not beat it. */
    retire(run: KeptRun): void {
        this.amend({ ...run, course: RETIRED + run.id })
    }

    /** The game has played a kept run through again. If it was retired, its rules are back, and it counts once more. */
    confirm(run: KeptRun, played: Run): KeptRun {
        return this.amend({ ...run, course: courseOfRun(played), score: played.score })
    }

    /** The browser would not store it, so it ends with the page. */
    isAtRisk({ id }: KeptRun): boolean {
        return this.storage.isRefused(`run ${id}`)
    }

    /** The best scores on Rush's courses that a page without runs stored. */
    bareScores(): { course: number; score: number }[] {
        const scores = this.storage
            .names("course ")
            .map(name => ({ course: +name.slice(7), score: this.numberIn(name) }))
        return scores.filter(({ course, score }) => score > (this.bestOn(`rush ${courseName(course)}`)?.score ?? 0))
    }

    /** The days on which that day's course was played, the latest first. */
    daysPlayed(): Day[] {
        const days = this.storage.names("day ").map(name => name.slice(4))
        return days
            .sort()
            .reverse()
            .map(day => this.day(day))
    }

    day(day: string): Day {
        return { day, best: this.numberIn(`day ${day}`), computerScore: this.numberIn(`medals ${day}`) || undefined }
    }

    noteComputerScore(day: string, score: number): void {
        this.storage.set(`medals ${day}`, String(score))
    }

    /** Gives true if the run was on that day's course. */
    noteDay(day: string, { course, score }: KeptRun): boolean {
        const counts = course === `rush ${courseName(courseOf(day))}`
        if (counts) this.storage.set(`day ${day}`, String(Math.max(score, this.day(day).best)))
        return counts
    }

    private numberIn(name: string): number {
        return Number(this.storage.get(name)) || 0
    }

    private write(run: KeptRun): void {
        this.storage.set(`run ${run.id}`, JSON.stringify({ version: 1, ...run }))
    }

    private amend(run: KeptRun): KeptRun {
        if (this.read(`run ${run.id}`)) this.write(run)
        return run
    }

    private read(name: string): KeptRun | undefined {
        try {
            const { version, ...run } = JSON.parse(this.storage.get(name) ?? "") as KeptRun & { version: number }
            return version === 1 && run.link.startsWith("#run=") ? run : undefined
        } catch {
            return undefined
        }
    }

    private prune(): void {
        const runs = this.all()
        const wanted = new Set([
            ...asManyAsFit(this.latest(runs), LETTERS_FOR_LATEST),
            ...asManyAsFit(this.bests(runs), LETTERS_FOR_BESTS)
        ])
        for (const run of runs) if (!wanted.has(run)) this.storage.remove(`run ${run.id}`)
    }
}
