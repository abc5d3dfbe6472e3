// The tune that the title screen plays once each time that it is shown.
namespace pocket.titleTune {
    let ticks: number

    //% shim=TD_NOOP largerBoards
    export function rewind(): void {
        ticks = 0
    }

    //% shim=TD_NOOP largerBoards
    export function tick(): void {
        melody.play(sounds.titleLead(), sounds.titleBass(), ticks++)
    }
}
