// The choices in the blocks' menus. Programs store their numbers, so a new one goes at the end.

/**
 * Make a Pac game of your own.
 */
//% block="Pac" color="#a86400" weight=101 icon="\uf11b"
//% groups='["Game", "Maze", "Rules", "Looks", "Ghosts", "Events", "Score", "Cartridge"]'
namespace pac {
    export enum Rules {
        //% block="Classic"
        Classic,
        //% block="Arcade"
        Arcade,
        //% block="Survival"
        Survival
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
        AllGhosts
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
        LevelCleared = 64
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
}
