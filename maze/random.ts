namespace pocket {
    /** A seeded multiply-with-carry generator. It stays within 30 bits, since larger numbers take heap on a handheld. */
    export class Random {
        private state: number

        constructor(seed: number) {
            this.state = (seed & 0x1fffffff) + 1
            // Neighbouring seeds start out alike.
            for (let i = 0; i < 4; i++) this.below(1)
        }

        /** A whole number from 0 to `limit - 1`, for limits up to 32,768. */
        below(limit: number): number {
            this.state = 31926 * (this.state & 0x7fff) + (this.state >> 15)
            return ((this.state & 0x7fff) * limit) >> 15
        }
    }
}
