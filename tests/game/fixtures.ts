namespace pocket {
    export const UP = inputFor(Slot.FirstChoice, Dir.Up)
    export const LEFT = inputFor(Slot.FirstChoice, Dir.Left)
    export const DOWN = inputFor(Slot.FirstChoice, Dir.Down)
    export const RIGHT = inputFor(Slot.FirstChoice, Dir.Right)

    /** A game on a maze of one's own. Test mazes need no dots. */
    export function gameOn(rules: Rules, level: number, seed: number, maze: Maze) {
        const mode = new Mode("test", "Test", nothing)
        mode.makeRules = () => rules
        rules.needsDots = false
        return newGame(mode, level, seed, [() => maze.copy()])
    }

    /** One tick, and on to the next level if it is due. */
    export function step(game: Game, input: number) {
        game.tick(input)
        if (game.phase == Phase.BetweenLevels) game.nextLevel()
    }

    /** Rows are split by "/". In the order of Tile: floor, dot, pellet, Pac, four ghosts, house, gate, wall; a to z. */
    export function mazeOf(drawing: string) {
        const rows = drawing.split("/")
        const maze = new Maze(rows[0].length, rows.length)
        const letters = rows.join("")
        expectEqual(letters.length, maze.tiles.length, "tiles in the drawing")
        for (let cell = 0; cell < letters.length; cell++) {
            const tile = " .*P1234H-#".indexOf(letters.charAt(cell))
            maze.tiles.setUint8(cell, tile >= 0 ? tile : letters.charCodeAt(cell) - 97 + Tile.Teleporter)
        }
        return maze
    }

    export function runUntil(game: Game, input: number, done: () => boolean, what: string, most = 20000) {
        let ticks = 0
        for (; !done(); ticks++) {
            expect(ticks < most, `${what}: not within ${most} ticks`)
            step(game, input)
        }
        return ticks
    }

    export function run(game: Game, ticks: number, input = 0) {
        while (ticks-- > 0) step(game, input)
    }

    export function skipToPlay(game: Game) {
        runUntil(game, 0, () => game.phase == Phase.Playing, "play begins")
        return game
    }

    export function classicOn(drawing: string, level = 1, seed = 1) {
        return skipToPlay(gameOn(new ClassicRules(levels.classicMazes()), level, seed, mazeOf(drawing)))
    }

    export function arcadeOn(drawing: string, level = 1, seed = 1) {
        return skipToPlay(gameOn(new ArcadeRules(), level, seed, mazeOf(drawing)))
    }

    export function fruitCell(game: Game) {
        return game.items.length > 0 ? game.items[0].cell : NOWHERE
    }

    export function happened(game: Game, event: Happened) {
        return (game.events & event) != 0
    }

    export function place(game: Game, actor: Actor, column: number, row: number, dir: Dir) {
        actor.cell = actor.arrival = row * game.maze.width + column
        actor.dir = dir
        actor.along = actor.sideways = 0
    }

    export function where(game: Game, cell: number) {
        return `${game.maze.column(cell)},${game.maze.row(cell)}`
    }

    /** Puts a ghost on Pac's tile, and plays a tick. */
    export function touch(game: Game, ghost: Actor) {
        ghost.cell = ghost.arrival = game.pac.cell
        ghost.along = game.pac.along = 0
        ghost.respawning = false
        game.tick(0)
    }

    /** A maze of any shape that the checks accept: open borders, gates, pens, teleporters and all. */
    export function anyMaze(random: Random) {
        for (;;) {
            const maze = new Maze(4 + random.below(14), 4 + random.below(12))
            const cells = maze.tiles.length
            const walls = 10 + random.below(40)
            for (let cell = 0; cell < cells; cell++) {
                const kinds = [Tile.Floor, Tile.Dot, Tile.Dot, Tile.Dot, Tile.Dot, Tile.Floor, Tile.Gate, Tile.Dot]
                let tile = random.below(100) < walls ? Tile.Wall + random.below(3) : kinds[random.below(8)]
                if (random.below(40) == 0) tile = random.below(2) ? Tile.PowerPellet : Tile.House
                maze.tiles.setUint8(cell, tile)
            }
            for (let end = 2 * random.below(4) - 1; end >= 0; end--) {
                maze.tiles.setUint8(random.below(cells), Tile.Teleporter + (end >> 1))
            }
            for (let i = random.below(6); i > 0; i--)
                maze.tiles.setUint8(random.below(cells), Tile.RedStart + random.below(4))
            maze.tiles.setUint8(random.below(cells), Tile.PacStart)
            if (firstFault(maze, true) == "") return maze
        }
    }

    /** Lets the bot play until `done`, or for `seconds` of play. */
    export function botPlays(game: Game, seconds: number, done: () => boolean) {
        let bot = new Bot(game)
        while (game.phase < Phase.Won && game.playTicks < seconds * 60 && !done()) {
            step(game, bot.input())
            if (happened(game, Happened.NewLevel)) bot = new Bot(game)
        }
        return game
    }

    export function stageGame(stage: number, seed: number) {
        return new Game(new SurvivalRules(), stage, seed)
    }
}
