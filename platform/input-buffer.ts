namespace pocket {
    /** A turn that is pressed early is kept for a quarter of a second. */
    const KEPT_TICKS = 15

    /** The two directions that one player last pressed, for as long as they are still wanted. */
    export class InputBuffer {
        newer = Dir.None
        ticksSincePress = 0
        private older = Dir.None

        /** @param buttons begin with the player's arrows, in the order of Dir */
        constructor(public buttons: controller.Button[]) {}

        press(dir: Dir): void {
            if (dir != this.newer) this.older = this.newer
            this.newer = dir
            this.ticksSincePress = 0
        }

        /** Forgets a direction that is no longer wanted. Gives true while the newer one is held. */
        tick(): boolean {
            if (this.older != Dir.None) if (!this.buttons[this.older].isPressed()) this.older = Dir.None
            if (this.newer == Dir.None) return false
            this.ticksSincePress++
            if (this.buttons[this.newer].isPressed()) return true
            if (this.ticksSincePress > KEPT_TICKS) {
                this.newer = this.older
                this.older = Dir.None
            }
            return false
        }

        /** The newer direction has been acted on, and is wanted no longer than it is held. */
        spend(): void {
            this.ticksSincePress = Math.max(this.ticksSincePress, KEPT_TICKS)
        }

        /** The first two slots of an input: the newer direction, then the older one unless it is the opposite. */
        input(): number {
            const second = this.older == opposite(this.newer) ? Dir.None : this.older
            return inputFor(Slot.FirstChoice, this.newer) + inputFor(Slot.SecondChoice, second)
        }
    }
}
