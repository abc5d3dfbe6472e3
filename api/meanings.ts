// Programs store the enum's numbers, so a new meaning goes at the end.
namespace pac {
    /** What a tile of a painted maze does. Belts and one-way tiles are in the order of Direction. */
    export enum Meaning {
        //% block="floor"
        Floor,
        //% block="dot"
        Dot,
        //% block="power pellet"
        PowerPellet,
        //% block="ghosts-only wall"
        GhostWall,
        //% block="Pac's start"
        PacStart,
        //% block="ghost"
        GhostStart,
        //% block="teleporter"
        Teleporter,
        //% block="exit"
        Exit,
        //% block="key"
        Key,
        //% block="door"
        Door,
        //% block="crate"
        Crate,
        //% block="deadly"
        Deadly,
        //% block="ice"
        Ice,
        //% block="mud"
        Mud,
        //% block="belt going up"
        BeltUp,
        //% block="belt going left"
        BeltLeft,
        //% block="belt going down"
        BeltDown,
        //% block="belt going right"
        BeltRight,
        //% block="one way up"
        OneWayUp,
        //% block="one way left"
        OneWayLeft,
        //% block="one way down"
        OneWayDown,
        //% block="one way right"
        OneWayRight,
        //% block="wall"
        Wall
    }
}
