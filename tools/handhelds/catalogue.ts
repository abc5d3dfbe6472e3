// What a site tells its page about handhelds.

/** A board that the page offers. */
export interface Handheld {
    /** As its box has it, such as "Adafruit PyGamer". */
    name: string
    /** What the download is called. */
    fileName: string
    steps: string[]
    /** Where its ready file is in the site. Boards with the same chip share one, and a chip may have none. */
    path?: string
    /** The bytes that the file has for mazes. */
    room: number
    /** Why it has none, in words for the player. */
    whyNoRoom?: string
}
