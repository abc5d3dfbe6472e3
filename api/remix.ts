// What a remix has asked for, and how that is applied to each game. None of this is linked until the API is used.
namespace pocket.remix {
    export const UNSET = -1
    const MOST_MAZES = 99
    const TOO_MANY_GHOSTS = "A maze holds at most 16 ghosts"

    export class AddedGhost {
        constructor(
            public personality: Personality,
            public colour: number,
            public aim?: Action
        ) {}
    }

    /** The lists by actor follow the order of pac.Actor. */
    export class Wishes {
        mazes: (() => Maze)[] = []
        ghosts: AddedGhost[] = []
        lives = UNSET
        powerTicks = UNSET
        points = [UNSET, UNSET, UNSET]
        lineColour = UNSET
        fillColour = UNSET
        paces: number[] = []
        colours: number[] = []
        pictures: Image[] = []

        // Static TypeScript sets fields only in a class that has a constructor.
        constructor() {}
    }

    let wished: Wishes | undefined
    /** The added ghost that was steered or made last. */
    let addedGhost: Actor | undefined
    /** The game in which a remixer's code is picking a target. It may be the demo's. */
    let aiming: Game | undefined
    /** Changes that wait for the game which `pac.startGame` has asked for. */
    let early: ((game: Game) => void)[] | undefined

    export function wishes(): Wishes {
        if (!wished) {
            wished = new Wishes()
            remixMod = { changeRules, startLevel, endTick }
            // The first call may come in the middle of a game.
            if (play.game) {
                play.game.mod = remixMod
            }
        }
        return wished
    }

    /** The game that a remixer's code is about. The demo's counts only while one of its ghosts is picking a target. */
    export function played(): Game | undefined {
        wishes()
        return aiming || play.game
    }

    export function awaitGame(): void {
        wishes()
        early = []
    }

    /** Changes the game being played, or the one that is about to start. */
    export function changeGame(change: (game: Game) => void): void {
        const game = played()
        if (early) early.push(change)
        else if (game) change(game)
    }

    /** The nearest whole number within limits. Anything that is no number gives the lower one. */
    export function within(value: number, least: number, most: number): number {
        return value >= most ? most : value > least ? Math.round(value) : least
    }

    export function addMaze(load: MazeLoader): void {
        if (wishes().mazes.length < MOST_MAZES) wishes().mazes.push(load)
        else warn("A game has at most 99 mazes")
    }

    export function wishGhost(added: AddedGhost): void {
        if (wishes().ghosts.length < MAX_GHOSTS) wishes().ghosts.push(added)
        else warn(TOO_MANY_GHOSTS)
    }

    function changeRules(rules: Rules): void {
        addedGhost = undefined
        if (wishes().mazes.length > 0) rules.mazes = wishes().mazes
        if (wishes().lives != UNSET) rules.lives = wishes().lives
    }

    function startLevel(game: Game): void {
        const last = game.ghosts[game.ghosts.length - 1]
        addedGhost = undefined
        for (const added of wishes().ghosts) addGhost(game, added, last ? last.start : farthestFromPac(game))
        applyTo(game)
    }

    function addGhost(game: Game, added: AddedGhost, start: number): void {
        if (game.ghosts.length >= MAX_GHOSTS) return warn(TOO_MANY_GHOSTS)
        const ghost = (addedGhost = new Actor(start, added.personality))
        ghost.colour = added.colour
        ghost.driver = chosen => drive(game, ghost, added, chosen)
        game.ghosts.push(ghost)
    }

    function farthestFromPac(game: Game): number {
        const maze = game.maze
        const start = game.pac.start
        let best = start
        let most = 0
        for (let cell = 0; cell < maze.cells; cell++) {
            const distance =
                Math.abs(maze.column(cell) - maze.column(start)) + Math.abs(maze.row(cell) - maze.row(start))
            if (distance <= most || !game.paths.pacReaches(cell)) continue
            most = distance
            best = cell
        }
        return best
    }

    /** The rules still get the ghost out of its house, turn it round and frighten it. */
    function drive(game: Game, ghost: Actor, added: AddedGhost, chosen: Dir): Dir {
        const choices = ghostChoices(game, ghost, game.rules.crossesGates)
        if (ghost.state != GhostState.Roaming || ghost.frightened || !has(choices, chosen)) return chosen
        if (!game.paths.pacReaches(ghost.cell)) return chosen
        addedGhost = ghost
        aimByPersonality(game, ghost, game.rules.ghostMode != GhostMode.Scatter || added.aim !== undefined)
        aiming = game
        if (added.aim) added.aim()
        aiming = undefined
        return towardTarget(game, ghost, choices, 1)
    }

    function isActor(game: Game, actor: Actor, who: pac.Actor): boolean {
        if (actor == game.pac) return who == pac.Actor.Pac
        if (who == pac.Actor.AllGhosts) return true
        if (actor.driver) return who == pac.Actor.AddedGhost
        return who == pac.Actor.RedGhost + actor.personality
    }

    export function find(who: pac.Actor): Actor | undefined {
        const game = played()
        if (!game || game.phase == Phase.Refused) return undefined
        if (who == pac.Actor.AddedGhost) return addedGhost
        return [game.pac].concat(game.ghosts).find(actor => isActor(game, actor, who))
    }

    /** Sets an actor's entry in one of the lists by actor. A wish for all ghosts replaces those for single ones. */
    export function wishFor<T>(list: T[], who: pac.Actor, value: T): void {
        if (who == pac.Actor.AllGhosts) for (let i = pac.Actor.RedGhost; i < who; i++) list[i] = value
        else list[within(who, 0, pac.Actor.AddedGhost)] = value
        apply()
    }

    /** Brings the game being played into line with the wishes. */
    export function apply(): void {
        const game = played()
        if (game && game.phase != Phase.Refused) applyTo(game)
    }

    function applyTo(game: Game): void {
        const { points, paces, colours, pictures, lineColour, fillColour } = wishes()
        if (wishes().powerTicks != UNSET) game.rules.powerTicks = wishes().powerTicks
        if (points[0] != UNSET) game.rules.dotScore = points[0]
        if (points[1] != UNSET) game.rules.pelletScore = points[1]
        if (points[2] != UNSET) game.rules.ghostScore = points[2]
        if (lineColour != UNSET) game.maze.lineColour = lineColour
        if (fillColour != UNSET) game.maze.fillColour = fillColour
        for (const actor of [game.pac].concat(game.ghosts)) {
            for (let who = 0; who < pac.Actor.AllGhosts; who++) {
                if (!isActor(game, actor, who)) continue
                if (paces[who] !== undefined) actor.pace = paces[who]
                if (colours[who] !== undefined) actor.colour = colours[who]
                if (pictures[who]) actor.draw = fitted(pictures[who], actor)
            }
        }
    }

    /** A picture that faces right, shrunk to fit the corridors of either view, and mirrored while the actor goes left. */
    function fitted(picture: Image, actor: Actor): (x: number, y: number, side: number) => void {
        const made: Image[] = []
        return (x, y, side) => {
            const key = side + (actor.dir == Dir.Left ? 1 : 0)
            if (!made[key]) {
                const longest = Math.max(side, Math.max(picture.width, picture.height))
                const width = Math.max(1, Math.idiv(picture.width * side, longest))
                const height = Math.max(1, Math.idiv(picture.height * side, longest))
                made[key] = image.create(width, height)
                made[key].blit(0, 0, width, height, picture, 0, 0, picture.width, picture.height, true, false)
                if (key != side) made[key].flipX()
            }
            stamp(made[key], x, y)
        }
    }

    function endTick(game: Game): void {
        if (game != play.game) return
        if (early) for (const change of early) change(game)
        early = undefined
        raiseEvents(game)
    }
}
