// The web player teaches Rush during the first game, one tip at a time. The tips only read the game, and draw over it.
namespace pocket.host {
    /** Ticks of play for which a tip must be on view before it counts as read. */
    const READING_TICKS = 3 * TICKS_PER_SECOND
    /** Whoever has eaten this many dots has found the trail. */
    const DOTS_TO_LEARN = 10
    /** In tiles from Pac: the dot that is pointed at is no nearer, and a sleeper is no further. */
    const LEAD_TILES = 4
    const SLEEPER_TILES = 7
    /** With room for tips to come. */
    const RECORD_BYTES = 12

    /** Each is a byte of the saved record, so a new one goes last. */
    const enum Topic {
        Trail,
        Fruit,
        Sleepers,
        Pellet,
        Power,
        Speed,
        DotPoints
    }

    class Tip {
        callout: Callout
        ticksOnView = 0
        /** A tip that the game cannot go on without stays until the player has followed it. */
        isFollowed: () => boolean

        /** @param subject what it points at, or undefined while it does not apply */
        constructor(
            public topic: Topic,
            words: string,
            public subject: () => Area | undefined
        ) {
            this.callout = new Callout(words)
            this.isFollowed = () => true
        }
    }

    /** A byte for each Topic, which is 1 once it has been taught. */
    export let tipsTaught: saves.Record
    /** The game being taught, and its tips, with the most urgent first. */
    let rules: RushRules
    let tips: Tip[]
    let onView: Tip | undefined
    let lastPlayTicks: number
    let pointedDot: number

    /** Switches the tips on. Call it once, after main.ts has added its games. */
    export function teachRush(): void {
        const mode = findMode("Rush")
        if (!mode) return
        tipsTaught = new saves.Record("Rush tips", RECORD_BYTES)
        const drawOver = mode.view.drawOver
        mode.view.drawOver = game => {
            // In a remix, what the tips say may not be true.
            if (game == play.game && play.isRanked() && !game.mod) teach(game)
            // Afterwards, so that no tip hides a sleeper, a signpost or the bar.
            drawOver(game)
        }
    }

    function begin(game: Game): void {
        rules = game.rules as RushRules
        onView = undefined
        lastPlayTicks = game.playTicks
        pointedDot = NOWHERE
        const trail = new Tip(Topic.Trail, "EAT THE TRAIL\nOF DOTS", dotAhead)
        const dotsAtStart = game.dotsLeft
        trail.isFollowed = () => game.level > 1 || game.dotsLeft <= dotsAtStart - DOTS_TO_LEARN
        const fruit = new Tip(Topic.Fruit, "EAT THE FRUIT\nFOR NEW DOTS", fruitInMaze)
        fruit.isFollowed = () => game.level > 1
        tips = [
            new Tip(Topic.Power, "TURN ROUND\nAND EAT THEM!", frightenedGhost),
            new Tip(Topic.Speed, "YOUR SPEED.\nFRUIT ADDS MORE", risenSpeed),
            new Tip(Topic.DotPoints, "DOTS PAY MORE\nAS YOU SURVIVE", risenDotPoints),
            trail,
            fruit,
            new Tip(Topic.Sleepers, "SLEEPERS WAKE\nAND CHASE YOU", nearSleeper),
            new Tip(Topic.Pellet, "EAT THIS, THEN\nEAT THE GHOSTS", pelletForTrain)
        ]
    }

    function teach(game: Game): void {
        if (game.rules != rules) begin(game)
        const ticks = game.playTicks - lastPlayTicks
        lastPlayTicks = game.playTicks
        if (game.phase != Phase.Ready && !play.isMoving()) return
        tips.forEach(noteIfTaught)
        const tip = chooseTip()
        if (onView && onView != tip) onView.callout.forgetPlace()
        onView = tip
        if (!tip) return
        if (!tip.callout.draw(game, tip.subject() as Area, rules.train.sleepers, banners(game))) return
        tip.ticksOnView += ticks
        // The fruit and the trails have their signs already.
        const pellet = tip.topic == Topic.Pellet ? nearestPellet() : NOWHERE
        rushEffects.drawSignpost(pellet, smallSkin.frames[Frame.Pellet])
    }

    function isRead(tip: Tip): boolean {
        return tip.ticksOnView >= READING_TICKS
    }

    function noteIfTaught(tip: Tip): void {
        if (tipsTaught.data[tip.topic] > 0 || !isRead(tip) || !tip.isFollowed()) return
        tipsTaught.data.setUint8(tip.topic, 1)
        saves.store(tipsTaught)
    }

    /** Only power, which is soon over, interrupts a tip. One that has been read, and waits to be followed, makes way. */
    function chooseTip(): Tip | undefined {
        const due = tips.filter(tip => tipsTaught.data[tip.topic] == 0 && !!tip.subject())
        const unread = due.filter(tip => !isRead(tip))
        return unread.find(tip => tip == onView || tip.topic == Topic.Power) || unread[0] || due[0]
    }

    /** Where playView draws READY, and rushHud the score to beat. */
    function banners(game: Game): Area[] {
        if (game.phase != Phase.Ready) return []
        const pacY = areaOfActor(game.pac).y
        const ready = new Area(WIDTH >> 1, pacY < camera.areaBottom - 30 ? pacY + 19 : pacY - 19, 26, 11)
        return rush.target > 0 || bestScore.soFar() > 0 ? [ready, new Area(WIDTH >> 1, 33, 46, 8)] : [ready]
    }

    /** The cell that is nearest to Pac, or NOWHERE if there is none. */
    function nearestOf(cells: number[]): number {
        const distance = (cell: number): number => (cell == NOWHERE ? ENDLESS : tilesFromPac(rules.game, cell))
        return cells.reduce((best, cell) => (distance(cell) < distance(best) ? cell : best), NOWHERE)
    }

    function nearestInSight(ghosts: Actor[]): Area | undefined {
        const cell = nearestOf(ghosts.map(ghost => ghost.cell).filter(isInSight))
        return cell == NOWHERE ? undefined : areaOfActor(ghosts.find(ghost => ghost.cell == cell) as Actor)
    }

    /** The arrow leads Pac along the trail: it waits at a dot until he has eaten that, and then moves on. */
    function dotAhead(): Area | undefined {
        const game = rules.game
        const isLeft = (cell: number): boolean => game.maze.tiles[cell] == Tile.Dot && isInSight(cell)
        if (pointedDot == NOWHERE || !isLeft(pointedDot)) {
            const dots = rules.halves[0].trail.concat(rules.halves[1].trail).filter(isLeft)
            pointedDot = nearestOf(dots.filter(cell => tilesFromPac(game, cell) >= LEAD_TILES))
        }
        const signs = rules.halves.map(half => course.firstDot(game.maze, half))
        const cell = pointedDot == NOWHERE ? nearestOf(signs) : pointedDot
        return cell == NOWHERE ? undefined : inSightOrAtEdge(cell)
    }

    function fruitInMaze(): Area | undefined {
        const items = rules.game.items
        return items.length > 0 ? inSightOrAtEdge(items[0].cell) : undefined
    }

    /** Once there is a train, the tip points at that. */
    function nearSleeper(): Area | undefined {
        const train = rules.train
        const near = train.sleepers.filter(sleeper => tilesFromPac(rules.game, sleeper.cell) <= SLEEPER_TILES)
        return nearestInSight(train.followers.length > 0 ? train.followers : near)
    }

    function nearestPellet(): number {
        const cells = rules.halves.map(half => half.pellet)
        return nearestOf(cells.filter(cell => cell != NOWHERE && rules.game.maze.tiles[cell] == Tile.PowerPellet))
    }

    function pelletForTrain(): Area | undefined {
        const cell = rules.train.size > 0 && rules.game.power == 0 ? nearestPellet() : NOWHERE
        return cell == NOWHERE ? undefined : inSightOrAtEdge(cell)
    }

    function frightenedGhost(): Area | undefined {
        return nearestInSight(rules.game.ghosts.filter(ghost => ghost.frightened && ghost.state == GhostState.Roaming))
    }

    /** The bar can wait until power is over. It shows the chain then, in place of a dot's points. */
    function inBar(x: number): Area | undefined {
        return rules.game.power > 0 ? undefined : squareAt(x, camera.hudTop + 4, 4)
    }

    function risenSpeed(): Area | undefined {
        return rushHud.isLit(rules, 1) ? inBar(rushHud.SPEED_X + 4) : undefined
    }

    function risenDotPoints(): Area | undefined {
        return rules.dotPoints() > rules.scores[Scores.Dot] ? inBar(rushHud.DOT_POINTS_X) : undefined
    }
}
