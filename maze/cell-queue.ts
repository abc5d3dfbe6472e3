namespace pocket {
    const BLOCK_BYTES = 128

    /**
     * The cells that a breadth-first search has yet to visit. It is a chain of small blocks, so it takes no more memory
     * than the search is wide, and never needs a large free block.
     */
    export class CellQueue {
        private blocks: Buffer[] = []
        /** The blocks that are read and written, and how far. */
        private first: Buffer = null as never
        private last: Buffer = null as never
        private read = BLOCK_BYTES
        private written = BLOCK_BYTES
        private count = 0

        // Static TypeScript sets fields only in a class that has a constructor.
        constructor() {}

        add(cell: number): void {
            if (this.written == BLOCK_BYTES) {
                this.last = Buffer.create(BLOCK_BYTES)
                this.blocks.push(this.last)
                this.written = 0
            }
            this.last.setNumber(NumberFormat.UInt16LE, this.written, cell)
            this.written += 2
            this.count++
        }

        /** The oldest cell, or NOWHERE. */
        take(): number {
            if (this.count == 0) return NOWHERE
            if (this.read == BLOCK_BYTES) {
                this.first = this.blocks.shift() as Buffer
                this.read = 0
            }
            this.count--
            this.read += 2
            return this.first.getNumber(NumberFormat.UInt16LE, this.read - 2)
        }
    }
}
