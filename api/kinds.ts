// The choices in the blocks' menus. Programs store the enums' numbers, so a new one goes at the end.

/**
 * Make a Pac game of your own.
 */
//% block="Pac" color="#a86400" weight=101 icon="\uf11b"
//% subcategories='["Mazes", "Ghosts", "Items", "Moving", "Rules", "Looks", "Cartridge"]'
//% groups='["Game", "Maze", "Events", "Actions", "Painted tiles", "Tiles", "Other mazes", "Ghosts", "Thinking", "Items", "Powers", "Sprites", "Players", "Steering", "Places", "Levels", "Score", "Time", "Looks", "Sounds"]'
namespace pac {
    /** A rule set. Each is an object, so that a program spends flash only on those that it names. */
    //% fixedInstances
    export class Rules {
        constructor(public addGame: () => pocket.Mode) {}
    }

    /** Rush takes more heap than the others, so a remix has to know of it from the start. */
    function rushRules(): Rules {
        pocket.remix.namesRush = true
        return new Rules(pocket.rush.add)
    }

    export namespace Rules {
        //% fixedInstance whenUsed block="Classic"
        export const Classic = new Rules(pocket.classic.add)
        //% fixedInstance whenUsed block="Arcade"
        export const Arcade = new Rules(pocket.arcade.add)
        //% fixedInstance whenUsed block="Survival"
        export const Survival = new Rules(pocket.survival.add)
        //% fixedInstance whenUsed block="Rush"
        export const Rush = rushRules()
        //% fixedInstance whenUsed block="Classic, with only my mazes"
        export const OwnMazes = new Rules(pocket.ownMazes.add)
    }

    export enum Actor {
        //% block="Pac"
        Pac,
        //% block="red ghost"
        RedGhost,
        //% block="pink ghost"
        PinkGhost,
        //% block="cyan ghost"
        CyanGhost,
        //% block="orange ghost"
        OrangeGhost,
        //% block="added ghost"
        AddedGhost,
        //% block="all ghosts"
        AllGhosts,
        //% block="this ghost"
        ThisGhost,
        //% block="second Pac"
        SecondPac
    }

    export enum Event {
        //% block="dot eaten"
        DotEaten = 1,
        //% block="power pellet eaten"
        PowerPelletEaten = 2,
        //% block="ghost eaten"
        GhostEaten = 4,
        //% block="life lost"
        LifeLost = 32,
        //% block="level cleared"
        LevelCleared = 64,
        //% block="fruit eaten"
        FruitEaten = 8,
        //% block="game started"
        GameStarted = 101,
        //% block="level started"
        LevelStarted = 102,
        //% block="game won"
        GameWon = 103,
        //% block="game lost"
        GameLost = 104,
        //% block="time up"
        TimeUp = 105,
        //% block="Pac enters a tile"
        TileEntered = 106
    }

    export enum Prize {
        //% block="dot"
        Dot,
        //% block="power pellet"
        PowerPellet,
        //% block="ghost"
        Ghost
    }

    export enum Personality {
        //% block="chases Pac"
        Chaser,
        //% block="aims ahead of Pac"
        Ambusher,
        //% block="closes in with the first ghost"
        Flanker,
        //% block="is shy"
        Shy
    }

    export enum Tile {
        //% block="floor" blockIdentity=pac._tile
        Floor,
        //% block="dot" blockIdentity=pac._tile
        Dot,
        //% block="power pellet" blockIdentity=pac._tile
        PowerPellet,
        //% block="wall" blockIdentity=pac._tile
        Wall,
        //% block="ghosts-only wall" blockIdentity=pac._tile
        GhostWall,
        //% block="teleporter" blockIdentity=pac._tile
        Teleporter
    }

    export enum Direction {
        //% block="up" blockIdentity=pac._direction
        Up,
        //% block="left" blockIdentity=pac._direction
        Left,
        //% block="down" blockIdentity=pac._direction
        Down,
        //% block="right" blockIdentity=pac._direction
        Right
    }

    export enum Button {
        //% block="A"
        A,
        //% block="B"
        B
    }

    export enum Sound {
        //% block="start"
        Start,
        //% block="dot"
        Dot,
        //% block="power pellet"
        PowerPellet,
        //% block="ghost eaten"
        GhostEaten,
        //% block="fruit or item"
        Item,
        //% block="extra life"
        ExtraLife,
        //% block="life lost"
        LifeLost,
        //% block="level cleared"
        LevelCleared,
        //% block="win"
        Win,
        //% block="siren"
        Siren,
        //% block="frightened ghosts"
        Fright,
        //% block="timer"
        Timer,
        //% block="menus"
        Menu,
        //% block="everything"
        All
    }

    /**
     * A kind of tile, to put in the maze or to compare with.
     * @param tile which kind
     */
    //% blockId=pac_tile block="$tile" shim=TD_ID
    //% subcategory="Mazes" color="#2f55d4" group="Tiles" weight=90
    //% help="github:Pocket Pac/docs/help/tiles"
    export function _tile(tile: Tile): number {
        return tile
    }

    /**
     * A direction, to steer with or to compare with. Up is 0, left 1, down 2 and right 3.
     * @param direction which way
     */
    //% blockId=pac_direction_value block="$direction" shim=TD_ID
    //% subcategory="Moving" color="#0b7a85" group="Steering" weight=75
    //% help="github:Pocket Pac/docs/help/directions"
    export function _direction(direction: Direction): number {
        return direction
    }
}
