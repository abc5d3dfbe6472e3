// The pictures of PacLife's pacs and whirls. They are worked out and not painted, since they come in many sizes.
namespace pocket.paclife {
    /**
     * A disc or a square whose lower right rim is in `shade`, which keeps the pacs of a crowd apart.
     * @param pose gives the way that it faces, and how wide its mouth is
     */
    export function pacPicture(side: number, colour: Colour, shade: Colour, square: number, pose: number): Image {
        const picture = image.create(side, side)
        const gait = pose & Pose.Gait
        const mouth = gait == 0 ? 4 : gait == Pose.Narrow ? 2 : 0
        // In half pixels from the centre.
        for (let x = 1 - side; x < side; x += 2) {
            for (let y = 1 - side; y < side; y += 2) {
                if (square == 0) if (x * x + y * y > side * side) continue
                const along = (pose & 4) == 0 ? x : y
                if (4 * Math.abs(x + y - along) < mouth * (((pose & 8) == 0 ? along : -along) + 1)) continue
                picture.setPixel((x + side) >> 1, (y + side) >> 1, x + y < side - 1 ? colour : shade)
            }
        }
        return picture
    }

    /** A healthy pac's width in pixels: the more pacs the food can keep, the smaller they are drawn. */
    function sideFor(set: number[]): number {
        const newborn = set[Setting.GreenLevel] + (set[Setting.BirthStrength] >> 1)
        const perFood =
            set[Setting.FoodMaxStrength] + Math.idiv(newborn * set[Setting.BirthSpawns], set[Setting.SpawnLevel])
        const fed = Math.idiv(perFood * set[Setting.Whirls], 2 * set[Setting.FoodDepositGap])
        const crowd = Math.min(Math.max(fed, set[Setting.InitialPacs]), set[Setting.MaxEntities])
        return crowd > 400 ? 4 : crowd > 300 ? 5 : crowd > 10 ? 7 : 11
    }

    /** A picture for each four poses. The weak are smaller and Mega Pacs larger, so colour is not all that tells them. */
    export function pacPictures(set: number[], square: number): Image[] {
        const side = sideFor(set)
        // A colour and its shade for each look. The weak are green, the healthy yellow and Mega Pacs orange.
        // Of those that glide, the dying are grey and the newborn white.
        const colours = hex`0706 0504 0402 0b0c 0103 0103`
        const pictures: Image[] = []
        for (let pose = 0; pose < Pose.Count; pose += 4) {
            const health = pose >> 6
            const size = health == 0 ? side - 1 : health == 1 ? side : (side + (side >> 1)) | 1
            const look = 2 * ((pose & Pose.Gait) == Pose.Gliding ? health + 3 : health)
            // A pac with its mouth shut looks the same whichever way it faces.
            const isRepeat = pose & Pose.Resting ? (pose & Pose.Heading) > 0 : false
            if (isRepeat) pictures.push(pictures[pictures.length - 1])
            else pictures.push(pacPicture(size, colours[look], colours[look + 1], square, pose))
        }
        return pictures
    }

    /** Half a turn of a spiral with two arms, in four pictures. A fifth is there to be painted over. */
    export function whirlPictures(): Image[] {
        const pictures: Image[] = []
        for (let turn = 0; turn < 5; turn++) {
            pictures[turn] = image.create(15, 15)
            for (let i = 19; i >= 0; i--) {
                const along = i >> 1
                const colour = along < 2 ? Colour.White : along < 6 ? Colour.Cyan : Colour.Blue
                const place = stride(2 * turn + 8 * i + along, 40 + 19 * along) + placeAt(7, 7)
                pictures[turn].fillRect(xOf(place), yOf(place), 2, 2, colour)
            }
        }
        return pictures
    }
}
