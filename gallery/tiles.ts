// Made from gallery/art/ by `npm run generate`. Change the art, not this file.
namespace pacTiles {
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const dungeonWall = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const dungeonFloor = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const dot = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const powerPellet = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const pacStart = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const ghostStart = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const ghostWall = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const teleporter = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const key = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const door = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const exit = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const crate = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const lava = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const spikes = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const ice = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const mud = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const beltUp = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const beltLeft = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const beltDown = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const beltRight = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const oneWayUp = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const oneWayLeft = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const oneWayDown = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const oneWayRight = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const button = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const coin = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const battery = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const bomb = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const apple = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const gem = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const heart = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const boots = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const nest = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const snake = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const blast = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const snowWall = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const snowFloor = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const warehouseWall = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const warehouseFloor = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const factoryWall = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const factoryFloor = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const houseWall = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const houseFloor = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const gardenWall = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const gardenFloor = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const cityWall = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const cityFloor = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const hiveWall = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const hiveFloor = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const museumWall = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const museumFloor = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const marketWall = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=images._tile tags="tile category-Pac"
    export const marketFloor = image.ofBuffer(hex``)
}
