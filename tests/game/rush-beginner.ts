// How long a player with a person's limits lasts in Rush. docs/figures.md has the method and the results.
namespace pocket {
    /** 300 ms. */
    const REACTION_TICKS = 18
    const TURNS_FOR_A_MISS = 10
    const COURSES_PLAYED = 50

    /** Gives the input for the coming tick. */
    type Player = () => number

    interface Outcome {
        seconds: number
        score: number
    }

    /** All that the bot reads of a ghost. */
    function glimpse(ghost: Actor): Actor {
        const seen = new Actor(ghost.start, Personality.Blinky)
        seen.personality = ghost.personality
        seen.cell = ghost.cell
        seen.dir = ghost.dir
        seen.along = ghost.along
        seen.state = ghost.state
        seen.frightened = ghost.frightened
        return seen
    }

    /** Walls and dots keep still, so a person plans turns ahead. Only the ghosts are known late. */
    function seeingGhostsLate(game: Game, player: Player): Player {
        const sightings: Actor[][] = []
        return () => {
            const ghosts = game.ghosts
            sightings.push(ghosts.map(glimpse))
            if (sightings.length > REACTION_TICKS + 1) sightings.shift()
            game.ghosts = sightings[0]
            const input = player()
            game.ghosts = ghosts
            return input
        }
    }

    /** The cruder reading of a reaction time: every press comes late, even for a corner that was long in sight. */
    function pressingLate(player: Player): Player {
        const inputs: number[] = []
        return () => {
            inputs.push(player())
            return inputs.length > REACTION_TICKS ? inputs.shift() : NO_INPUT
        }
    }

    /** After a missed turn Pac runs on, or stands at the wall, for as long as it takes to notice. */
    function missingTurns(game: Game, player: Player): Player {
        const random = new Random(game.seed)
        let held = NO_INPUT
        let unawareTicks = 0
        return () => {
            const wanted = player()
            if (game.phase != Phase.Playing) {
                unawareTicks = 0
                return (held = NO_INPUT)
            }
            if (unawareTicks > 0 && --unawareTicks > 0) return held
            const isTurn = wanted != held && wantedDir(wanted, Slot.FirstChoice) != game.pac.dir
            if (isTurn && random.below(TURNS_FOR_A_MISS) == 0) unawareTicks = REACTION_TICKS
            else held = wanted
            return held
        }
    }

    function fullBot(game: Game, gathers: boolean): Player {
        const bot = new RushBot(game.rules as RushRules)
        bot.gathers = gathers
        return () => bot.input()
    }

    function beginner(game: Game, gathers: boolean): Player {
        return missingTurns(game, seeingGhostsLate(game, fullBot(game, gathers)))
    }

    function latePresser(game: Game): Player {
        return missingTurns(game, pressingLate(fullBot(game, true)))
    }

    /** One game on each course from 0001, played to its end. */
    function playCourses(isGentle: boolean, newPlayer: (game: Game) => Player): Outcome[] {
        const outcomes: Outcome[] = []
        for (let number = 1; number <= COURSES_PLAYED; number++) {
            const rules = new RushRules()
            const game = new Game(isGentle ? gentleRush.soften(rules) : rules, 1, number)
            const player = newPlayer(game)
            while (game.phase < Phase.Won) game.tick(player())
            outcomes.push({ seconds: game.playTicks / TICKS_PER_SECOND, score: game.score })
        }
        return outcomes
    }

    /** The least, the three quartiles and the most. A quartile that falls between two values is interpolated. */
    function spreadOf(values: number[]): number[] {
        const sorted = values.slice()
        sorted.sort((one, other) => one - other)
        return [0, 1, 2, 3, 4].map(quarters => {
            const at = (quarters * (sorted.length - 1)) / 4
            const below = sorted[Math.floor(at)]
            return below + (sorted[Math.ceil(at)] - below) * (at - Math.floor(at))
        })
    }

    function logSpread(what: string, values: number[]): void {
        const rounded = spreadOf(values).map(value => Math.round(value))
        console.log(`${what} (least, quartiles, most): ${rounded.join(", ")}`)
    }

    /** Gives the median, in seconds. */
    function logSurvival(who: string, outcomes: Outcome[]): number {
        const seconds = outcomes.map(outcome => outcome.seconds)
        const toTheEnd = seconds.filter(lasted => lasted * TICKS_PER_SECOND >= RUSH_TICKS).length
        logSpread(`${who}, seconds`, seconds)
        console.log(`${who} lasts to the end on ${toTheEnd} courses`)
        return spreadOf(seconds)[2]
    }

    check("a beginner lasts less than a minute of Rush on the median course", () => {
        const outcomes = playCourses(false, game => beginner(game, true))
        expectBetween(logSurvival("the beginner", outcomes), 30, 60, "the median")
    })

    check("a beginner lasts two minutes or more of Gentle Rush on the median course", () => {
        const outcomes = playCourses(true, game => beginner(game, true))
        expectBetween(logSurvival("the beginner", outcomes), 120, 180, "the median")
    })

    /** Logs how long each player lasts, and how its scores compare with the bot's on the same courses. */
    export function compareRushPlayers(isGentle: boolean): void {
        const best = playCourses(isGentle, game => fullBot(game, true))
        const report = (who: string, outcomes: Outcome[]): number => {
            const points = outcomes.map(outcome => outcome.score)
            const percents = points.map((score, i) => (100 * score) / best[i].score)
            logSurvival(who, outcomes)
            logSpread(`${who}, points`, points)
            logSpread(`${who}, percent of the bot's points`, percents)
            return spreadOf(percents)[2]
        }
        const compare = (who: string, newPlayer: (game: Game) => Player): number =>
            report(who, playCourses(isGentle, newPlayer))
        report("the bot", best)
        const hasty = compare("the bot with no train", game => fullBot(game, false))
        const limited = compare("the beginner", game => beginner(game, true))
        compare("the beginner with no train", game => beginner(game, false))
        const late = compare("the late presser", latePresser)
        expect(late < limited && limited < hasty, `median percents of ${late}, ${limited} and ${hasty}`)
    }
}
