// A remix's own numbers, in a row along the top of the maze.
namespace pocket.remix {
    const MOST_COUNTERS = 4
    const MOST_LETTERS = 12
    const COUNTER_BYTES = 400
    const HEIGHT = 9
    /** A painted maze counts its keys in the right corner. */
    const KEYS_WIDTH = 26

    export class Counter {
        value = 0
        /** The label as a picture, since printing it in each frame would be slow. */
        picture: Image

        constructor(public label: string) {
            const capitals = inCapitals(label.substr(0, MOST_LETTERS))
            this.picture = image.create(6 * capitals.length + 1, 5)
            this.picture.print(capitals, 0, 0, Colour.Cyan, image.font5)
        }
    }

    export function showCounter(session: Session, label: string, value: number): void {
        const counters = (session.counters = session.counters || [])
        for (const known of counters) {
            if (known.label != label) continue
            known.value = value
            return
        }
        addScale(weighCounters)
        hook(overlays, drawCounters)
        if (counters.length >= MOST_COUNTERS) return warn("A game shows at most 4 counters")
        if (label.length > MOST_LETTERS) warn("A counter shows at most 12 letters")
        if (!hasRoom(session, COUNTER_BYTES, "another counter")) return
        counters.push(new Counter(label))
        counters[counters.length - 1].value = value
    }

    function weighCounters(session: Session | undefined): number {
        return session && session.counters ? COUNTER_BYTES * session.counters.length : 0
    }

    function drawCounters(session: Session): void {
        if (!session.counters) return
        let left = 0
        let top = camera.areaTop
        for (const counter of session.counters) {
            const size = Math.abs(counter.value)
            const numberLeft = counter.picture.width + (counter.value < 0 ? 7 : 3)
            const width = numberLeft + 6 * digitCount(size) + 2
            if (left > 0 && left + width > camera.areaWidth - KEYS_WIDTH) {
                left = 0
                top += HEIGHT
            }
            box(left, top, width, HEIGHT, Colour.Night)
            display.drawTransparentImage(counter.picture, left + 2, top + 2)
            if (counter.value < 0) box(left + numberLeft - 4, top + 4, 3, 1, Colour.White)
            drawNumberFrom(size, left + numberLeft + 2, top + 4, digits)
            left += width
        }
    }
}
