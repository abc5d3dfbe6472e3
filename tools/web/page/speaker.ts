// The sound of one session. The runtime makes it; this decides whether it may be heard yet.
import type { Pxsim } from "../../simulator/runtime.ts"

export class Speaker {
    /** What the runtime calls with `new` for its audio context. */
    readonly contextClass: () => AudioContext | undefined
    private readonly context?: AudioContext
    private wanted: boolean

    /** A speaker that cannot be `audible` opens no audio device. */
    constructor(audible: boolean) {
        // The runtime's mixer is a worklet, which a page served by plain HTTP from another computer may not have.
        const context = audible && "AudioWorkletNode" in window ? new AudioContext() : undefined
        this.context = context
        this.wanted = audible
        this.contextClass = function () {
            return context
        }
    }

    connect({ AudioContextManager: audio }: Pxsim): void {
        const queue = audio.queuePlayInstructions as (when: number, sound: unknown) => void
        // Until the browser allows sound, the mixer would store each one and then play them all at once.
        audio.queuePlayInstructions = (when: number, sound: unknown) => this.isHeard() && queue(when, sound)
        if (this.context) return
        for (const name of Object.keys(audio)) if (/^(play|mute|tone)/.test(name)) audio[name] = async () => undefined
    }

    /** Call it on a key or a tap too: only then does a browser let sound begin. */
    switch(on: boolean): void {
        this.wanted = on
        if (this.context?.state !== "closed")
            void (on ? this.context?.resume() : this.context?.suspend())?.catch(ignore)
    }

    close(): void {
        this.wanted = false
        void this.context?.close().catch(ignore)
    }

    private isHeard(): boolean {
        if (!this.context || !this.wanted) return false
        return this.context.state === "running" || navigator.userActivation?.hasBeenActive
    }
}

/** A context that was closed meanwhile refuses what was asked of it. */
function ignore(): void {}
