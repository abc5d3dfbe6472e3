// Made from gallery/art/ by `npm run generate`. Change the art, not this file.
namespace pocket {
    /** What a picture means in our gallery. It is known by a hash, so a tile takes flash only in a game that uses it. */
    export function galleryMeaning(picture: Image): pac.Meaning {
        if (picture.width != 16 || picture.height != 16) return pac.Meaning.Floor
        const pixels = Buffer.create(256)
        picture.getRows(0, pixels)
        switch (pixels.hash(30)) {
            case 66827861: // dungeonWall
                return pac.Meaning.Wall
            case 960437466: // dot
                return pac.Meaning.Dot
            case 101274859: // powerPellet
                return pac.Meaning.PowerPellet
            case 426900791: // pacStart
                return pac.Meaning.PacStart
            case 454580424: // ghostStart
                return pac.Meaning.GhostStart
            case 1041343554: // ghostWall
                return pac.Meaning.GhostWall
            case 607684094: // teleporter
                return pac.Meaning.Teleporter
            case 717586976: // key
                return pac.Meaning.Key
            case 444948723: // door
                return pac.Meaning.Door
            case 57622478: // exit
                return pac.Meaning.Exit
            case 556644339: // crate
                return pac.Meaning.Crate
            case 746516469: // lava
                return pac.Meaning.Deadly
            case 350558937: // spikes
                return pac.Meaning.Deadly
            case 629744492: // ice
                return pac.Meaning.Ice
            case 321719213: // mud
                return pac.Meaning.Mud
            case 416532933: // beltUp
                return pac.Meaning.BeltUp
            case 75167985: // beltLeft
                return pac.Meaning.BeltLeft
            case 662156069: // beltDown
                return pac.Meaning.BeltDown
            case 301905731: // beltRight
                return pac.Meaning.BeltRight
            case 205696555: // oneWayUp
                return pac.Meaning.OneWayUp
            case 18940445: // oneWayLeft
                return pac.Meaning.OneWayLeft
            case 538002166: // oneWayDown
                return pac.Meaning.OneWayDown
            case 347087282: // oneWayRight
                return pac.Meaning.OneWayRight
            case 644681039: // nest
                return pac.Meaning.Deadly
            case 1021848824: // snake
                return pac.Meaning.Deadly
            case 908201171: // blast
                return pac.Meaning.Deadly
            case 1016766373: // snowWall
                return pac.Meaning.Wall
            case 954311974: // warehouseWall
                return pac.Meaning.Wall
            case 352006356: // factoryWall
                return pac.Meaning.Wall
            case 301066193: // houseWall
                return pac.Meaning.Wall
            case 783106877: // gardenWall
                return pac.Meaning.Wall
            case 398467816: // cityWall
                return pac.Meaning.Wall
            case 394365863: // hiveWall
                return pac.Meaning.Wall
            case 602145501: // museumWall
                return pac.Meaning.Wall
            case 152880615: // marketWall
                return pac.Meaning.Wall
            default:
                return pac.Meaning.Floor
        }
    }
}
