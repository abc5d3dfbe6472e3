// The sound of one session. The runtime makes it; this decides whether it may be heard yet.
import type { Pxsim } from "../../simulator/runtime.ts"
import { loudness } from "./volume.ts"

/** A context that was closed meanwhile refuses what was asked of it. */
const ignore = (): void => undefined

/** The runtime loads its mixer from a blob, which a page opened from disk may not do. The same text as data will load. */
function loadWorkletsAsData({ audioWorklet }: AudioContext): void {
    const add = audioWorklet.addModule.bind(audioWorklet)
    audioWorklet.addModule = async blob =>
        add(`data:text/javascript,${encodeURIComponent(await (await fetch(blob)).text())}`)
}

/**
 * A session can end while its mixer is loading or its audio device is opening. The runtime would take either for a
 * fault, so it is left waiting.
 */
function forgiveClosing(context: AudioContext, isClosed: () => boolean): void {
    const forgiven = (asked: Promise<void>): Promise<void> =>
        new Promise((resolve, reject) => void asked.then(resolve, (error: Error) => isClosed() || reject(error)))
    const add = context.audioWorklet.addModule.bind(context.audioWorklet)
    const resume = context.resume.bind(context)
    context.audioWorklet.addModule = address => forgiven(add(address))
    context.resume = () => forgiven(resume())
}

/** Puts a volume control where the runtime expects the loudspeaker. */
function insertVolume(context: AudioContext): GainNode {
    const volume = new GainNode(context, { gain: loudness() })
    volume.connect(context.destination)
    Object.defineProperty(context, "destination", { value: volume })
    return volume
}

/**
 * An iPhone's silent switch mutes all of Web Audio, unless a page asks to be treated as a video is. That also stops
 * another app's music, so it is asked only while the game's sound is on.
 */
function playThroughSilentSwitch(on: boolean): void {
    const { audioSession } = navigator as { audioSession?: { type: string } }
    if (audioSession) audioSession.type = on ? "playback" : "auto"
}

export class Speaker {
    /** What the runtime calls with `new` for its audio context. */
    readonly contextClass: () => AudioContext | undefined
    private readonly context?: AudioContext
    private readonly volume?: GainNode
    private isClosed = false
    private mute?: (muted: boolean) => void

    /** A speaker that cannot be `audible` opens no audio device. */
    constructor(audible: boolean) {
        // The mixer is a worklet, which a page served by plain HTTP from another computer may not have.
        const context = audible && "AudioWorkletNode" in window ? new AudioContext() : undefined
        if (context && location.protocol === "file:") loadWorkletsAsData(context)
        if (context) forgiveClosing(context, () => this.isClosed)
        this.context = context
        this.volume = context && insertVolume(context)
        this.contextClass = function () {
            return context
        }
    }

    connect({ AudioContextManager: audio }: Pxsim): void {
        const { context } = this
        if (!context) {
            for (const name of Object.keys(audio)) {
                if (typeof audio[name] === "function") audio[name] = () => Promise.resolve()
            }
            return
        }
        this.mute = audio.mute as (muted: boolean) => void
        const queue = audio.queuePlayInstructions as (when: number, sound: unknown) => void
        // Until the browser allows sound, the mixer would store each one and then play them all at once.
        audio.queuePlayInstructions = (when: number, sound: unknown) => {
            if (context.state === "running" || navigator.userActivation?.hasBeenActive) queue(when, sound)
        }
    }

    switch(on: boolean): void {
        if (this.isClosed || !this.mute) return
        playThroughSilentSwitch(on)
        this.mute(!on)
    }

    /** Takes up the page's volume, and beeps about as loudly as the game does. */
    tryVolume(): void {
        const { context, volume } = this
        if (!context || !volume || this.isClosed) return
        volume.gain.value = loudness()
        const beep = new OscillatorNode(context, { type: "triangle", frequency: 660 })
        beep.connect(new GainNode(context, { gain: 0.1 })).connect(volume)
        beep.start()
        beep.stop(context.currentTime + 0.08)
    }

    /** For a key or a tap: only then does a browser let sound begin. */
    wake(): void {
        if (this.context?.state !== "running") void this.context?.resume().catch(ignore)
    }

    close(): void {
        this.isClosed = true
        void this.context?.close().catch(ignore)
    }
}
