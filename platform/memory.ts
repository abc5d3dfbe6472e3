namespace pocket.memory {
    /**
     * A block as large as a picture of the screen. The backdrop keeps its pixels in it. save-space.ts needs a value of
     * that length but never looks inside, so it borrows the same block, which saves 9.6 KB of a handheld's heap.
     */
    export const screenBytes = Buffer.create(9608)
}
