// Made from gallery/art/ by `npm run generate`. Change the art, not this file.
namespace pacTiles {
    /** A type of their own lets a block list just these pictures. */
    //% fixedInstances
    // eslint-disable-next-line @typescript-eslint/no-empty-object-type
    export interface GalleryTile extends Image {}

    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const dungeonWall: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const dungeonFloor: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const dot: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const powerPellet: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const pacStart: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const ghostStart: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const ghostWall: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const teleporter: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const key: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const door: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const exit: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const crate: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const lava: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const spikes: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const ice: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const mud: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const beltUp: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const beltLeft: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const beltDown: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const beltRight: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const oneWayUp: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const oneWayLeft: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const oneWayDown: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const oneWayRight: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const button: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const coin: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const battery: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const bomb: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const apple: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const gem: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const heart: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const boots: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const nest: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const snake: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const blast: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const snowWall: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const snowFloor: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const warehouseWall: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const warehouseFloor: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const factoryWall: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const factoryFloor: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const houseWall: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const houseFloor: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const gardenWall: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const gardenFloor: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const cityWall: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const cityFloor: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const hiveWall: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const hiveFloor: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const museumWall: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const museumFloor: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const marketWall: GalleryTile = image.ofBuffer(hex``)
    //% fixedInstance jres whenUsed blockIdentity=pac._galleryTile tags="tile category-Pac"
    export const marketFloor: GalleryTile = image.ofBuffer(hex``)
}
