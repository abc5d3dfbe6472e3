/*
 * The mazes and the tables of every game. Change anything!
 *
 * A maze is a picture with one pixel for each tile. Click the palette beside it to paint it.
 *
 *   . floor          5 Pac's start     2 red ghost       b ghosts-only wall     6 teleporter a
 *   1 dot            8 wall            3 pink ghost      c ghost house          a teleporter b
 *   7 power pellet   f border wall     9 cyan ghost      d house wall           e teleporter c
 *                                      4 orange ghost
 *
 * A gap in the border leads round to the other side. A teleporter needs exactly two ends.
 *
 * A table has a header, and then rows of whole numbers. A row holds from the level in its first column until the next
 * row's. Add rows or change numbers, but keep the columns in their order. A comment starts with //.
 * Tables start at the margin, since spaces take flash too.
 * No speed counts for more than half a tile a tick, which is about 300.
 */
namespace pocket.levels {
    /** One for each level. The game is won after the last. */
    export function classicMazes(): MazeLoader[] {
        return [garden, crossroads, rings, bigGhost, bricks, diamond, fortress, haunt, pinwheel]
    }

    /** They come round again after the last. */
    export function arcadeMazes(): MazeLoader[] {
        return [pacPac, harbour, islands, temple]
    }

    /**
     * Lives, and the points for a dot, a power pellet and the first ghost of a chain. The first extra life comes at the
     * score `extraLife`, and each further one at `times` the last; 0 is never. Row 1 holds for the whole game.
     */
    export function classicScores(): number[] {
        const table = `
level lives dot pellet ghost extraLife times
1     4     1   0      20    1000      2`
        return tableRow("classicScores", 7, 1, table)
    }

    /** Seconds of power, then speeds in percent. At 100 a tile takes 175 ms. */
    export function classicLevels(level: number): number[] {
        const table = `
level power pac ghost frightened
1     10    100 100   75
2     9     100 100   75
3     8     100 100   75
4     7     100 100   75
5     6     100 100   75
6     5     100 100   75
7     4     100 100   75
8     3     100 100   75
9     2     100 100   75`
        return tableRow("classicLevels", 5, level, table)
    }

    /** As classicScores. */
    export function arcadeScores(): number[] {
        const table = `
level lives dot pellet ghost extraLife times
1     3     10  50     200   10000     0`
        return tableRow("arcadeScores", 7, 1, table)
    }

    /** In percent. Blinky speeds up twice as the dots run out, and is then called Elroy. */
    export function arcadeSpeeds(level: number): number[] {
        const table = `
level pac powered ghost frightened tunnel elroy1 elroy2 house eyes
1     80  90      75    50         40     80     85     40    150
2     90  95      85    55         45     90     95     40    150
5     100 100     95    60         50     100    105    40    150
21    90  90      95    60         50     100    105    40    150`
        return tableRow("arcadeSpeeds", 10, level, table)
    }

    /** Ghosts begin in scatter, and switch at these ticks. There are 60 in a second. */
    export function arcadeSwitches(level: number): number[] {
        const table = `
level chase scatter chase scatter chase scatter chase
1     420   1620    2040  3240    3540  4740    5040
2     420   1620    2040  3240    3540  65534   65535
5     300   1500    1800  3000    3300  65534   65535`
        return tableRow("arcadeSwitches", 8, level, table)
    }

    /**
     * The ghost house. A ghost leaves after `seconds` without a dot, or once it has counted its own dots. After
     * a death all share one count, and use the last three columns.
     */
    export function arcadeHouse(level: number): number[] {
        const table = `
level seconds pinky inky clyde pinky inky clyde
1     4       0     30   60    7     17   32
2     4       0     0    50    7     17   32
3     4       0     0    0     7     17   32
5     3       0     0    0     7     17   32`
        return tableRow("arcadeHouse", 8, level, table)
    }

    /** The counts of eaten dots that bring the bonus fruit, and the seconds that it stays, with up to one more. */
    export function arcadeFruit(level: number): number[] {
        const table = `
level first second seconds
1     70    170    9`
        return tableRow("arcadeFruit", 4, level, table)
    }

    /** Seconds of power, the dots left when Blinky turns Elroy, the bonus fruit's points and its picture in sprites.ts. */
    export function arcadeLevels(level: number): number[] {
        const table = `
level power elroy fruit picture
1     6     20    100   0
2     5     30    300   1
3     4     40    500   2
4     3     40    500   2
5     2     40    700   3
6     5     50    700   3
7     2     50    1000  4
9     1     60    2000  5
10    5     60    2000  5
11    2     60    3000  6
12    1     80    3000  6
13    1     80    5000  7
14    3     80    5000  7
15    1     100   5000  7
17    0     100   5000  7
18    1     100   5000  7
19    0     120   5000  7`
        return tableRow("arcadeLevels", 5, level, table)
    }

    /** As classicScores. Survival's arena has nothing to eat, but a maze of your own may. */
    export function survivalScores(): number[] {
        const table = `
level lives dot pellet ghost extraLife times
1     3     0   0      0     0         0`
        return tableRow("survivalScores", 7, 1, table)
    }

    /** The ghosts' speed is in percent, and Pac has 70. `gaps` is how many barriers are removed. Add a fifth stage! */
    export function survivalStages(stage: number): number[] {
        const table = `
stage seconds ghosts speed gaps
1     60      4      54    6
2     60      5      56    10
3     60      7      58    14
4     60      9      60    20`
        return tableRow("survivalStages", 5, stage, table)
    }

    /** As classicScores. A dot's points rise to five times these, and a ghost's to eight times. */
    export function rushScores(): number[] {
        const table = `
level lives dot pellet ghost extraLife times
1     3     10  50     400   20000     2`
        return tableRow("rushScores", 7, 1, table)
    }

    /**
     * Pac's speed in percent: at first, its rise with each renewal, the most, and its fall at a death. The next three
     * are in percent of that speed. Then the seconds of power. Row 1 holds for the whole game.
     */
    export function rushSpeeds(): number[] {
        const table = `
level first rise most fall powered ghost frightened power
1     90    4    135  15   115     80    45         6`
        return tableRow("rushSpeeds", 9, 1, table)
    }

    /** As rushSpeeds, for Gentle Rush. */
    export function gentleRushSpeeds(): number[] {
        const table = `
level first rise most fall powered ghost frightened power
1     70    2    100  10   115     55    40         8`
        return tableRow("gentleRushSpeeds", 9, 1, table)
    }

    /** A level is 1 plus the renewals. The fruit's points, and its picture in sprites.ts. */
    export function rushFruit(level: number): number[] {
        const table = `
level fruit picture
1     500   0
3     1000  1
5     1500  2
7     2000  3
9     2500  4
11    3000  5
14    4000  6
17    5000  7`
        return tableRow("rushFruit", 3, level, table)
    }

    /**
     * The halves of a course are counted left, right, left and so on. A trail has about `streets` streets, of three
     * or four dots each. With a `pellet` of 0 a half has none. A change here changes every course.
     */
    export function rushHalves(half: number): number[] {
        const table = `
half streets sleepers pellet
1    9       3        1
5    11      4        1
11   12      5        1`
        return tableRow("rushHalves", 4, half, table)
    }

    /** The numbers are the colours of the walls' lines and of their insides. */
    function named(name: string, picture: Image, lineColour: number, fillColour: number): Maze {
        const maze = mazeFromPicture(picture)
        maze.name = name
        maze.lineColour = lineColour
        maze.fillColour = fillColour
        return maze
    }

    function garden(): Maze {
        const picture = img`
            8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8
            8 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 8
            8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8
            8 7 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 7 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8
            8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8
            8 1 1 1 1 8 8 1 8 8 . . . . . . . 8 8 1 8 8 1 1 1 1 8
            8 8 8 8 1 8 8 1 8 8 . 8 8 b 8 8 . 8 8 1 8 8 1 8 8 8 8
            8 8 8 8 1 8 8 1 8 8 . 8 . . . 8 . 8 8 1 8 8 1 8 8 8 8
            . . . . 1 1 1 1 1 . . 8 2 . 3 8 . . 1 1 1 1 1 . . . .
            8 8 8 8 1 8 8 8 8 8 . 8 9 . 4 8 . 8 8 8 8 8 1 8 8 8 8
            8 8 8 8 1 8 8 8 8 8 . 8 8 8 8 8 . 8 8 8 8 8 1 8 8 8 8
            8 1 1 1 1 1 1 1 8 8 . . . . . . . 8 8 1 1 1 1 1 1 1 8
            8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8
            8 7 8 8 1 1 1 1 1 1 1 1 1 5 1 1 1 1 1 1 1 1 1 8 8 7 8
            8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8
            8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8
            8 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 8
            8 1 8 8 1 8 8 8 8 8 8 8 8 1 8 8 8 8 8 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 8 8 8 8 8 1 8 8 8 8 8 8 8 8 1 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8
        `
        return named("Garden", picture, 7, 15)
    }

    function crossroads(): Maze {
        const picture = img`
            8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8
            8 7 1 1 1 8 8 1 8 8 1 1 1 1 1 1 1 8 8 1 8 8 1 1 1 7 8
            8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 8 8 1 8 8 1 1 1 1 1 1 1 1 1 1 8
            8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8
            8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8
            . . . 1 1 8 8 1 1 1 1 1 1 1 1 1 1 1 1 1 8 8 1 1 . . .
            8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8
            8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8
            8 1 1 1 1 1 1 1 . . . . . . . . . . . 1 1 1 1 1 1 1 8
            8 1 8 8 8 8 8 1 8 8 8 8 b b b 8 8 8 8 1 8 8 8 8 8 1 8
            8 1 8 8 8 8 8 1 8 8 2 . 9 . 4 . 3 8 8 1 8 8 8 8 8 1 8
            8 1 1 1 1 8 8 1 8 8 8 8 8 8 8 8 8 8 8 1 8 8 1 1 1 1 8
            8 1 8 8 1 8 8 1 8 8 8 8 8 8 8 8 8 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 1 1 1 . . . . . . . . . . . 1 1 1 1 8 8 1 8
            8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8
            8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8
            . . 1 1 1 8 8 1 8 8 1 1 1 5 1 1 1 8 8 1 8 8 1 1 1 . .
            8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8
            8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8
            8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8
            8 7 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 7 8
            8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8
        `
        return named("Crossroads", picture, 8, 15)
    }

    function rings(): Maze {
        const picture = img`
            8 8 8 8 8 8 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 8 8 8 8 8 8
            8 7 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 8
            8 1 8 8 8 8 8 b 8 8 8 8 1 8 1 8 8 8 8 b 8 8 8 8 8 1 8
            8 1 8 8 8 8 8 b 8 8 8 8 1 8 1 8 8 8 8 b 8 8 8 8 8 1 8
            8 1 8 8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 8 8 8 8 8 8 8 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 8 8 8 8 8 8 8 8 8 1 8 8 1 8 8 1 8
            8 1 1 1 1 8 8 1 1 1 1 1 1 1 1 1 1 1 1 1 8 8 1 1 1 1 8
            8 1 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 . . . . . . . 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 . 8 8 b 8 8 . 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 . 8 2 . 3 8 . 8 8 1 8 8 1 8 8 1 8
            . 1 b b 1 1 1 1 1 . . 8 9 . 4 8 . . 1 1 1 1 1 b b 1 .
            8 1 8 8 1 8 8 1 8 8 . 8 8 8 8 8 . 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 . . . . . . . 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 1 8
            8 1 1 1 1 8 8 1 1 1 1 1 1 1 1 1 1 1 1 1 8 8 1 1 1 1 8
            8 1 8 8 1 8 8 1 8 8 8 8 8 8 8 8 8 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 1 8 8 8 8 8 8 8 8 8 8 8 1 8 8 1 8 8 1 8
            8 1 8 8 1 1 1 1 1 1 1 1 1 5 1 1 1 1 1 1 1 1 1 8 8 1 8
            8 1 8 8 8 8 8 b 8 8 8 8 1 8 1 8 8 8 8 b 8 8 8 8 8 1 8
            8 1 8 8 8 8 8 b 8 8 8 8 1 8 1 8 8 8 8 b 8 8 8 8 8 1 8
            8 7 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 7 8
            8 8 8 8 8 8 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 8 8 8 8 8 8
        `
        return named("Rings", picture, 9, 15)
    }

    function bigGhost(): Maze {
        const picture = img`
            . . . . . . . 8 8 8 8 8 8 8 8 8 8 8 8 8 . . . . . . .
            . . . . . 8 8 8 1 1 1 1 1 1 1 1 1 1 1 8 8 8 . . . . .
            . . . 8 8 8 1 1 1 8 8 8 8 1 8 8 8 8 1 1 1 8 8 8 . . .
            . . 8 8 1 1 1 8 8 8 8 8 8 1 8 8 8 8 8 8 1 1 1 8 8 . .
            . 8 8 1 1 8 8 8 8 1 1 1 1 1 1 1 1 1 8 8 8 8 1 1 8 8 .
            . 8 1 1 8 8 1 1 1 1 8 8 8 1 8 8 8 1 1 1 1 8 8 1 1 8 .
            8 8 1 8 8 1 1 8 1 1 1 1 1 1 1 1 1 1 1 8 1 1 8 8 1 8 8
            8 7 1 1 1 1 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 1 1 1 1 7 8
            8 1 8 8 8 1 8 . . . 8 8 8 8 8 8 8 . . . 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 . 2 . b 1 1 1 1 1 b . 3 . 8 1 8 8 8 1 8
            8 1 1 1 1 1 8 . 9 . 8 8 8 1 8 8 8 . 4 . 8 1 1 1 1 1 8
            8 1 8 8 8 1 8 8 8 8 8 8 8 1 8 8 8 8 8 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 8 8 1 8
            8 1 8 8 8 8 8 8 1 8 8 8 1 8 1 8 8 8 1 8 8 8 8 8 8 1 8
            8 1 8 8 8 8 8 8 1 8 8 8 1 8 1 8 8 8 1 8 8 8 8 8 8 1 8
            . 1 1 1 1 1 1 1 1 8 8 8 1 1 1 8 8 8 1 1 1 1 1 1 1 1 .
            8 1 8 8 8 1 8 8 8 8 8 8 8 1 8 8 8 8 8 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 8 8 8 8 8 1 8 8 8 8 8 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 1 1 1 1 8 8 1 1 1 8 8 1 1 1 1 1 8 8 8 1 8
            8 1 1 1 1 1 8 8 8 1 8 8 1 8 1 8 8 1 8 8 8 1 1 1 1 1 8
            8 8 8 1 8 8 8 8 8 1 1 1 1 1 1 1 1 1 8 8 8 8 8 1 8 8 8
            8 1 1 1 8 8 8 8 8 1 8 8 8 1 8 8 8 1 8 8 8 8 8 1 1 1 8
            8 1 8 1 1 1 1 1 1 1 8 8 8 5 8 8 8 1 1 1 1 1 1 1 8 1 8
            8 1 8 1 8 8 8 8 8 1 1 1 1 1 1 1 1 1 8 8 8 8 8 1 8 1 8
            8 1 8 1 8 . . . 8 1 8 8 8 1 8 8 8 1 8 . . . 8 1 8 1 8
            8 7 1 1 8 . . . 8 1 1 1 1 1 1 1 1 1 8 . . . 8 1 1 7 8
            8 8 8 8 8 . . . 8 8 8 8 8 8 8 8 8 8 8 . . . 8 8 8 8 8
        `
        return named("Big Ghost", picture, 10, 12)
    }

    function bricks(): Maze {
        const picture = img`
            8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8
            8 7 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 7 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8
            8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8
            . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . .
            8 8 8 8 8 8 8 1 8 8 8 8 8 b 8 8 8 8 8 1 8 8 8 8 8 8 8
            8 8 8 8 8 8 8 1 8 8 2 . 9 . 4 . 3 8 8 1 8 8 8 8 8 8 8
            8 1 1 1 1 1 1 1 8 8 8 8 8 b 8 8 8 8 8 1 1 1 1 1 1 1 8
            8 1 8 8 1 8 8 1 1 1 1 1 1 1 1 1 1 1 1 1 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8
            8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 8 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 8 8
            8 8 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 8 8
            . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . .
            8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8
            8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 5 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8
            8 7 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 7 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8
            8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8
            . . 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 . .
            8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8
        `
        return named("Bricks", picture, 4, 14)
    }

    function diamond(): Maze {
        const picture = img`
            8 8 8 8 8 8 8 8 8 8 . 8 8 8 8 8 . 8 8 8 8 8 8 8 8 8 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 8 1 8 8 8 1 8 8 8 8 8 1 8 8 8 1 8 8 8 8 1 8
            8 7 8 8 8 1 1 8 8 1 1 8 8 8 8 8 1 1 8 8 1 1 8 8 8 7 8
            8 1 8 8 1 1 8 8 1 1 8 8 8 8 8 8 8 1 1 8 8 1 1 8 8 1 8
            8 1 1 1 1 8 8 1 1 1 1 1 1 1 1 1 1 1 1 1 8 8 1 1 1 1 8
            8 1 8 8 8 8 1 1 8 8 1 1 8 1 8 1 1 8 8 1 1 8 8 8 8 1 8
            8 1 8 8 8 1 1 8 8 1 1 8 8 1 8 8 1 1 8 8 1 1 8 8 8 1 8
            8 1 8 8 1 1 8 8 1 1 8 8 8 1 8 8 8 1 1 8 8 1 1 8 8 1 8
            8 1 1 1 1 8 8 1 1 8 8 1 1 1 1 1 8 8 1 1 8 8 1 1 1 1 8
            8 8 1 8 8 8 1 1 8 8 1 1 8 b 8 1 1 8 8 1 1 8 8 8 1 8 8
            8 8 1 1 1 1 1 8 8 1 1 8 8 . 8 8 1 1 8 8 1 1 1 1 1 8 8
            8 8 1 8 8 8 1 8 8 1 8 8 2 . 3 8 8 1 8 8 1 8 8 8 1 8 8
            . . 1 8 8 8 1 b b 1 8 8 9 . 4 8 8 1 b b 1 8 8 8 1 . .
            8 8 1 8 8 8 1 8 8 1 8 8 8 . 8 8 8 1 8 8 1 8 8 8 1 8 8
            8 8 1 1 1 1 1 8 8 1 1 8 8 8 8 8 1 1 8 8 1 1 1 1 1 8 8
            8 8 1 8 8 8 1 1 8 8 1 1 8 8 8 1 1 8 8 1 1 8 8 8 1 8 8
            8 1 1 1 1 8 8 1 1 8 8 1 1 1 1 1 8 8 1 1 8 8 1 1 1 1 8
            8 1 8 8 1 1 8 8 1 1 8 8 8 1 8 8 8 1 1 8 8 1 1 8 8 1 8
            8 1 8 8 8 1 1 8 8 1 1 8 8 1 8 8 1 1 8 8 1 1 8 8 8 1 8
            8 1 8 8 8 8 1 1 8 8 1 1 8 1 8 1 1 8 8 1 1 8 8 8 8 1 8
            8 1 1 1 1 8 8 1 1 1 1 1 1 5 1 1 1 1 1 1 8 8 1 1 1 1 8
            8 1 8 8 1 1 8 8 1 1 8 8 8 8 8 8 8 1 1 8 8 1 1 8 8 1 8
            8 7 8 8 8 1 1 8 8 1 1 8 8 8 8 8 1 1 8 8 1 1 8 8 8 7 8
            8 1 8 8 8 8 1 8 8 8 1 8 8 8 8 8 1 8 8 8 1 8 8 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 8 8 8 8 8 8 8 8 8 . 8 8 8 8 8 . 8 8 8 8 8 8 8 8 8 8
        `
        return named("Diamond", picture, 6, 15)
    }

    function fortress(): Maze {
        const picture = img`
            8 8 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 8 8
            8 2 . . 8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 . . 3 8
            8 . . . b 1 8 8 8 1 8 8 8 1 8 8 8 1 8 8 8 1 b . . . 8
            8 8 b 8 8 1 8 8 8 1 8 8 8 1 8 8 8 1 8 8 8 1 8 8 b 8 8
            8 1 1 1 1 1 1 1 1 1 8 8 8 1 8 8 8 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 8 8 8 8 1 8 8 8 1 8 8 8 1 8 8 8 8 8 8 8 1 8
            8 1 8 8 8 8 8 8 8 1 1 1 1 1 1 1 1 1 8 8 8 8 8 8 8 1 8
            8 1 1 1 1 1 8 8 8 b 8 8 8 8 8 8 8 b 8 8 8 1 1 1 1 1 8
            8 8 8 8 8 1 8 8 1 1 1 1 1 1 1 1 1 1 1 8 8 1 8 8 8 8 8
            8 8 8 8 8 1 8 8 1 8 8 8 8 1 8 8 8 8 1 8 8 1 8 8 8 8 8
            . 1 1 1 1 1 8 8 1 8 8 8 8 1 8 8 8 8 1 8 8 1 1 1 1 1 .
            8 1 8 8 8 1 b b 1 8 8 1 1 1 1 1 8 8 1 b b 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 8 8 1 8 1 8 1 8 8 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 1 1 1 8 7 8 1 1 1 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 8 8 1 8 8 1 8 1 8 1 8 8 1 8 8 1 8 8 8 1 8
            8 1 8 8 8 1 b b 1 8 8 1 1 1 1 1 8 8 1 b b 1 8 8 8 1 8
            . 1 1 1 1 1 8 8 1 8 8 8 8 8 8 8 8 8 1 8 8 1 1 1 1 1 .
            8 8 8 8 8 1 8 8 1 8 8 8 8 8 8 8 8 8 1 8 8 1 8 8 8 8 8
            8 8 8 8 8 1 8 8 1 1 1 1 1 5 1 1 1 1 1 8 8 1 8 8 8 8 8
            8 1 1 1 1 1 8 8 8 b 8 8 8 1 8 8 8 b 8 8 8 1 1 1 1 1 8
            8 1 8 8 8 8 8 8 8 1 8 8 8 1 8 8 8 1 8 8 8 8 8 8 8 1 8
            8 1 8 8 8 8 8 8 8 1 1 1 1 1 1 1 1 1 8 8 8 8 8 8 8 1 8
            8 1 1 1 1 1 7 1 1 1 8 8 8 8 8 8 8 1 1 1 7 1 1 1 1 1 8
            8 8 b 8 8 1 8 8 8 1 8 8 8 8 8 8 8 1 8 8 8 1 8 8 b 8 8
            8 . . . b 1 8 8 8 1 8 8 8 8 8 8 8 1 8 8 8 1 b . . . 8
            8 9 . . 8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 . . 4 8
            8 8 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 8 8
        `
        return named("Fortress", picture, 11, 12)
    }

    function haunt(): Maze {
        const picture = img`
            8 8 8 8 8 . 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 . 8 8 8 8 8
            8 1 1 1 1 1 8 1 1 1 1 1 1 1 1 1 1 1 1 1 8 1 1 1 1 1 8
            8 1 8 8 8 1 8 1 8 8 8 b 8 8 8 b 8 8 8 1 8 1 8 8 8 1 8
            8 1 8 1 1 1 1 1 8 1 1 1 1 1 1 1 1 1 8 1 1 1 1 1 8 1 8
            8 1 8 1 8 b 8 8 8 1 8 8 8 1 8 8 8 1 8 8 8 b 8 1 8 1 8
            8 1 1 1 8 1 1 1 1 1 8 2 8 1 8 3 8 1 1 1 1 1 8 1 1 1 8
            8 b 8 8 8 1 8 8 8 1 8 b 8 1 8 b 8 1 8 8 8 1 8 8 8 b 8
            . 1 1 1 1 1 8 1 1 1 1 1 1 1 1 1 1 1 1 1 8 1 1 1 1 1 .
            8 1 8 8 8 8 8 1 8 8 8 1 8 1 8 1 8 8 8 1 8 8 8 8 8 1 8
            8 1 8 1 1 1 1 1 8 1 1 1 8 1 8 1 1 1 8 1 1 1 1 1 8 1 8
            8 1 8 1 8 8 8 b 8 1 8 8 8 1 8 8 8 1 8 b 8 8 8 1 8 1 8
            8 1 1 1 8 1 1 1 1 1 8 1 1 1 1 1 8 1 1 1 1 1 8 1 1 1 8
            8 8 8 1 8 1 8 8 8 8 8 1 8 1 8 1 8 8 8 8 8 1 8 1 8 8 8
            . 1 1 1 8 1 b 7 1 1 1 1 b 1 b 1 1 1 1 7 b 1 8 1 1 1 .
            8 1 8 8 8 1 8 8 8 8 8 1 8 1 8 1 8 8 8 8 8 1 8 8 8 1 8
            8 1 8 1 1 1 8 1 1 1 1 1 8 1 8 1 1 1 1 1 8 1 1 1 8 1 8
            8 1 8 1 8 8 8 1 8 8 8 b 8 1 8 b 8 8 8 1 8 8 8 1 8 1 8
            8 1 1 1 8 1 1 1 8 1 1 1 1 1 1 1 1 1 8 1 1 1 8 1 1 1 8
            8 b 8 8 8 1 8 8 8 1 8 8 8 8 8 8 8 1 8 8 8 1 8 8 8 b 8
            8 1 1 1 1 1 8 1 1 1 1 1 1 1 1 1 1 1 1 1 8 1 1 1 1 1 8
            8 1 8 8 8 1 8 1 8 b 8 8 8 1 8 8 8 b 8 1 8 1 8 8 8 1 8
            8 1 8 9 b 1 1 1 8 1 1 1 1 1 1 1 1 1 8 1 1 1 b 4 8 1 8
            8 1 8 8 8 8 8 1 8 1 8 8 8 8 8 8 8 1 8 1 8 8 8 8 8 1 8
            . 1 1 1 1 1 8 1 8 1 1 1 1 5 1 1 1 1 8 1 8 1 1 1 1 1 .
            8 b 8 8 8 1 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 1 8 8 8 b 8
            8 1 1 1 8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 1 1 1 8
            8 1 8 1 8 8 8 1 8 1 8 b 8 8 8 b 8 1 8 1 8 8 8 1 8 1 8
            8 1 1 1 1 1 1 1 8 1 1 1 1 1 1 1 1 1 8 1 1 1 1 1 1 1 8
            8 8 8 8 8 . 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 . 8 8 8 8 8
        `
        return named("Haunt", picture, 2, 15)
    }

    function pinwheel(): Maze {
        const picture = img`
            8 8 8 8 8 8 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 8 8 8 8 8 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 1 8 8 8 8 8 8 8 b 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8
            8 1 8 1 1 1 1 1 1 1 1 1 8 1 8 1 1 1 8 1 1 1 1 1 8 1 8
            8 1 8 1 8 8 8 8 8 8 8 1 8 1 8 1 8 1 8 8 8 8 8 1 8 1 8
            8 1 8 1 8 7 1 1 1 1 8 1 1 1 8 1 8 1 1 1 1 1 8 1 8 1 8
            8 1 8 1 8 1 8 8 8 1 8 8 8 1 8 1 8 8 8 b 8 1 8 1 8 1 8
            8 1 1 1 8 1 b 1 1 1 1 1 8 1 1 1 8 1 1 1 8 1 8 1 8 1 8
            8 1 8 8 8 1 8 1 8 8 8 1 8 1 8 8 8 1 8 1 8 1 8 1 8 1 8
            8 1 8 1 1 1 8 1 1 1 8 1 1 1 8 1 1 1 8 1 1 1 8 1 b 1 8
            8 1 8 1 8 8 8 8 8 1 8 8 8 b 1 1 8 8 8 1 8 8 8 1 8 1 8
            8 1 8 1 1 1 1 1 8 1 1 8 2 . 8 8 8 1 1 1 8 1 1 1 8 1 8
            8 1 8 8 8 8 8 1 8 8 1 8 . . . 3 8 1 8 8 8 1 8 8 8 1 8
            . 1 1 1 1 1 1 1 1 1 b . . . . . b 1 1 1 1 1 1 1 1 1 .
            8 1 8 8 8 1 8 8 8 1 8 4 . . . 8 1 8 8 1 8 8 8 8 8 1 8
            8 1 8 1 1 1 8 1 1 1 8 8 8 . 9 8 1 1 8 1 1 1 1 1 8 1 8
            8 1 8 1 8 8 8 1 8 8 8 1 1 b 8 8 8 1 8 8 8 8 8 1 8 1 8
            8 1 b 1 8 1 1 1 8 1 1 1 8 1 1 1 8 1 1 1 8 1 1 1 8 1 8
            8 1 8 1 8 1 8 1 8 1 8 8 8 1 8 1 8 8 8 1 8 1 8 8 8 1 8
            8 1 8 1 8 1 8 1 1 1 8 1 1 1 8 1 1 1 1 1 b 1 8 1 1 1 8
            8 1 8 1 8 1 8 b 8 8 8 1 8 1 8 8 8 1 8 8 8 1 8 1 8 1 8
            8 1 8 1 8 1 1 1 1 1 8 1 8 5 1 1 8 1 1 1 1 7 8 1 8 1 8
            8 1 8 1 8 8 8 8 8 1 8 1 8 1 8 1 8 8 8 8 8 8 8 1 8 1 8
            8 1 8 1 1 1 1 1 8 1 1 1 8 1 8 1 1 1 1 1 1 1 1 1 8 1 8
            8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 b 8 8 8 8 8 8 8 1 8
            8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8
            8 8 8 8 8 8 8 8 8 8 8 8 8 . 8 8 8 8 8 8 8 8 8 8 8 8 8
        `
        return named("Pinwheel", picture, 7, 15)
    }

    /** The default maze of PacPac, by Valentin Berger. */
    function pacPac(): Maze {
        const picture = img`
            f f f f f f f f f f f f f f f f f f f f f f f f f f f f
            f 1 1 1 1 1 1 1 1 1 1 1 1 f f 1 1 1 1 1 1 1 1 1 1 1 1 f
            f 1 8 8 8 8 1 8 8 8 8 8 1 f f 1 8 8 8 8 8 1 8 8 8 8 1 f
            f 7 8 8 8 8 1 8 8 8 8 8 1 f f 1 8 8 8 8 8 1 8 8 8 8 7 f
            f 1 8 8 8 8 1 8 8 8 8 8 1 f f 1 8 8 8 8 8 1 8 8 8 8 1 f
            f 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 f
            f 1 8 8 8 8 1 8 8 1 8 8 8 8 8 8 8 8 1 8 8 1 8 8 8 8 1 f
            f 1 8 8 8 8 1 8 8 1 8 8 8 8 8 8 8 8 1 8 8 1 8 8 8 8 1 f
            f 1 1 1 1 1 1 8 8 1 1 1 1 8 8 1 1 1 1 8 8 1 1 1 1 1 1 f
            f f f f f f 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 f f f f f f
            . . . . . f 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 f . . . . .
            . . . . . f 1 8 8 1 1 1 1 2 . 1 1 1 1 8 8 1 f . . . . .
            . . . . . f 1 8 8 1 d d b b b b d d 1 8 8 1 f . . . . .
            f f f f f f 1 8 8 1 d c c c c c c d 1 8 8 1 f f f f f f
            6 1 1 1 1 1 1 1 1 1 d c c c c c c d 1 1 1 1 1 1 1 1 1 6
            f f f f f f 1 8 8 1 d c c c c c c d 1 8 8 1 f f f f f f
            . . . . . f 1 8 8 1 d d d d d d d d 1 8 8 1 f . . . . .
            . . . . . f 1 8 8 1 1 1 1 1 1 1 1 1 1 8 8 1 f . . . . .
            . . . . . f 1 8 8 1 8 8 8 8 8 8 8 8 1 8 8 1 f . . . . .
            f f f f f f 1 8 8 1 8 8 8 8 8 8 8 8 1 8 8 1 f f f f f f
            f 1 1 1 1 1 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 1 1 1 1 1 f
            f 1 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 1 f
            f 1 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 1 f
            f 7 1 1 8 8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 8 1 1 7 f
            f f f 1 8 8 1 8 8 1 8 8 8 8 8 8 8 8 1 8 8 1 8 8 1 f f f
            f f f 1 8 8 1 8 8 1 8 8 8 8 8 8 8 8 1 8 8 1 8 8 1 f f f
            f 1 1 1 1 1 1 8 8 1 1 1 1 8 8 1 1 1 1 8 8 1 1 1 1 1 1 f
            f 1 8 8 8 8 8 8 8 8 8 8 1 8 8 1 8 8 8 8 8 8 8 8 8 8 1 f
            f 1 8 8 8 8 8 8 8 8 8 8 1 8 8 1 8 8 8 8 8 8 8 8 8 8 1 f
            f 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 5 f
            f f f f f f f f f f f f f f f f f f f f f f f f f f f f
        `
        return named("PacPac", picture, 8, 15)
    }

    function harbour(): Maze {
        const picture = img`
            f f f f f f f f f f f f f f f f f f f f f f f f f f f
            f 1 1 1 1 1 1 1 f f 1 1 1 1 1 1 1 f f 1 1 1 1 1 1 1 f
            f 7 8 8 8 8 8 1 f f 1 8 8 1 8 8 1 f f 1 8 8 8 8 8 7 f
            f 1 8 8 8 8 8 1 f f 1 8 8 1 8 8 1 f f 1 8 8 8 8 8 1 f
            f 1 1 1 1 1 1 1 1 1 1 8 8 1 8 8 1 1 1 1 1 1 1 1 1 1 f
            f f f f 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 f f f f
            f f f f 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 f f f f
            . . . . 1 8 8 1 1 1 1 1 1 1 1 1 1 1 1 1 8 8 1 . . . .
            f f f f 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 f f f f
            f f f f 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 f f f f
            f 1 1 1 1 1 1 1 . . . . . 2 . . . . . 1 1 1 1 1 1 1 f
            f 1 8 8 8 8 8 1 d d d d b b b d d d d 1 8 8 8 8 8 1 f
            f 1 8 8 8 8 8 1 d d c c c c c c c d d 1 8 8 8 8 8 1 f
            f 1 1 1 1 8 8 1 d d c c c c c c c d d 1 8 8 1 1 1 1 f
            f 1 8 8 1 8 8 1 d d d d d d d d d d d 1 8 8 1 8 8 1 f
            f 1 8 8 1 1 1 1 . . . . . . . . . . . 1 1 1 1 8 8 1 f
            f 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 f
            f 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 f
            f 1 1 1 1 8 8 1 8 8 1 1 1 1 1 1 1 8 8 1 8 8 1 1 1 1 f
            f f f f 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 f f f f
            f f f f 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 f f f f
            . . . . 1 1 1 1 1 1 1 1 1 5 1 1 1 1 1 1 1 1 1 . . . .
            f f f f 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 f f f f
            f f f f 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 f f f f
            f 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 f
            f 1 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 1 f
            f 7 8 8 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 8 8 7 f
            f 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 f
            f f f f f f f f f f f f f f f f f f f f f f f f f f f
        `
        return named("Harbour", picture, 9, 15)
    }

    function islands(): Maze {
        const picture = img`
            f f f f f f f f f f f f f f f f f f f f f f f f f f f
            f 7 1 1 1 1 1 1 1 1 1 1 1 f 1 1 1 1 1 1 1 1 1 1 1 7 f
            f 1 8 8 8 1 8 8 8 8 8 8 1 f 1 8 8 8 8 8 8 1 8 8 8 1 f
            f 1 8 8 8 1 8 8 8 8 8 8 1 f 1 8 8 8 8 8 8 1 8 8 8 1 f
            f 1 1 1 1 1 8 8 1 1 1 1 1 f 1 1 1 1 1 8 8 1 1 1 1 1 f
            f 1 8 8 8 1 1 1 1 8 8 8 1 f 1 8 8 8 1 1 1 1 8 8 8 1 f
            f 1 8 8 8 1 8 8 1 8 8 8 1 f 1 8 8 8 1 8 8 1 8 8 8 1 f
            f 1 1 1 1 1 8 8 1 1 1 1 1 f 1 1 1 1 1 8 8 1 1 1 1 1 f
            f f f 1 f f f f f f 1 f f f f f 1 f f f f f f 1 f f f
            f f f 6 f f f f f f 1 f f f f f 1 f f f f f f e f f f
            f f f f f f f 1 1 1 1 1 1 2 1 1 1 1 1 1 f f f f f f f
            f 1 1 1 1 1 1 1 d d d d b b b d d d d 1 1 1 1 1 1 1 f
            f 1 8 8 8 8 8 1 d d c c c c c c c d d 1 8 8 8 8 8 1 f
            f 1 8 8 a 1 1 1 d d c c c c c c c d d 1 1 1 a 8 8 1 f
            f 1 8 8 8 8 8 1 d d d d d d d d d d d 1 8 8 8 8 8 1 f
            f 1 1 1 1 1 1 1 . . . . . . . . . . . 1 1 1 1 1 1 1 f
            f f f f 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 f f f f
            f f f f 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 f f f f
            f 7 1 1 1 1 1 1 1 1 1 1 1 5 1 1 1 1 1 1 1 1 1 1 1 7 f
            f f f f f f f f f f f f f 1 f f f f f f f f f f f f f
            f f f f f f f f f f f f f 1 f f f f f f f f f f f f f
            f 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 f
            f 1 8 8 1 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 1 8 8 1 f
            f 1 8 8 e 8 8 1 1 1 1 8 8 8 8 8 1 1 1 1 8 8 6 8 8 1 f
            f 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 f
            f 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 f
            f 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 f
            f 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 f
            f f f f f f f f f f f f f f f f f f f f f f f f f f f
        `
        return named("Islands", picture, 7, 15)
    }

    function temple(): Maze {
        const picture = img`
            f f f f f f f f f f . f f f f f . f f f f f f f f f f
            f 1 1 1 1 1 1 1 f f 1 1 1 1 1 1 1 f f 1 1 1 1 1 1 1 f
            f 1 8 8 1 8 8 1 f f 1 8 8 1 8 8 1 f f 1 8 8 1 8 8 1 f
            f 7 8 8 1 8 8 1 1 1 1 8 8 1 8 8 1 1 1 1 8 8 1 8 8 7 f
            f 1 8 8 1 8 8 8 8 8 8 8 8 1 8 8 8 8 8 8 8 8 1 8 8 1 f
            f 1 1 1 1 8 8 8 8 8 8 8 8 1 8 8 8 8 8 8 8 8 1 1 1 1 f
            f 1 8 8 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 8 8 1 f
            f 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 f
            f 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 8 8 8 1 f
            f 1 1 1 1 8 8 1 8 8 . . . . . . . 8 8 1 8 8 1 1 1 1 f
            f f f f 1 8 8 1 8 8 . 8 8 8 8 8 . 8 8 1 8 8 1 f f f f
            f f f f 1 1 1 1 . . . . . 2 . . . . . 1 1 1 1 f f f f
            f f f f f f f 1 d d d d b b b d d d d 1 f f f f f f f
            f f f f f f f 1 d d c c c c c c c d d 1 f f f f f f f
            . . . . . . . 1 d d c c c c c c c d d 1 . . . . . . .
            f f f f f f f 1 d d d d d d d d d d d 1 f f f f f f f
            f 1 1 1 1 1 1 1 . . . . . . . . . . . 1 1 1 1 1 1 1 f
            f 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 f
            f 1 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 1 f
            f 1 8 8 1 1 1 1 8 8 1 1 1 1 1 1 1 8 8 1 1 1 1 8 8 1 f
            f 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 f
            f 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 8 8 8 8 8 1 f
            f 1 1 1 1 8 8 1 1 1 1 1 1 5 1 1 1 1 1 1 8 8 1 1 1 1 f
            f f f f 1 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 1 f f f f
            f f f f 1 8 8 1 8 8 1 8 8 8 8 8 1 8 8 1 8 8 1 f f f f
            f 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 8 8 1 1 1 1 1 1 1 f
            f 7 8 8 8 8 8 8 8 8 1 8 8 1 8 8 1 8 8 8 8 8 8 8 8 7 f
            f 1 8 8 8 8 8 8 8 8 1 8 8 1 8 8 1 8 8 8 8 8 8 8 8 1 f
            f 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 f
            f f f f f f f f f f . f f f f f . f f f f f f f f f f
        `
        return named("Temple", picture, 4, 15)
    }

    /** House walls are the barriers that the stages remove, and ghosts start where the red ones are. */
    export function survivalArena(): Maze {
        const picture = img`
            8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8
            8 2 . . . . d . . . . . d . . . . 2 8
            8 . 8 d 8 . 8 . 8 d 8 . 8 . 8 d 8 . 8
            8 . d . . . . . d . . . . . . . d . 8
            8 . 8 . 8 d 8 . 8 . 8 d 8 d 8 . 8 . 8
            8 . . . d . . . . . . . . . d . . . 8
            8 d 8 . 8 . 8 d 8 5 8 d 8 . 8 . 8 d 8
            8 . . . d . . . . . . . . . d . . . 8
            8 . 8 . 8 d 8 d 8 . 8 . 8 d 8 . 8 . 8
            8 . d . . . . . . . d . . . . . d . 8
            8 . 8 d 8 . 8 . 8 d 8 . 8 . 8 d 8 . 8
            8 2 . . . . d . . . . . d . . . . 2 8
            8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8 8
        `
        return named("Arena", picture, 8, 15)
    }
}
