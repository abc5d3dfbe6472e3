// What the cartridge is doing, for the web player's page, and the page's Pause and Sound.
namespace pocket.host {
    /** It is the State of tools/web/protocol.ts, which explains each field. */
    export function state(): object {
        return {
            soundOn: !options.isOn(Option.Silent),
            isTyping: isTyping(),
            beforeKeyboard: beforeKeyboard(),
            isInMenu: isInMenu(),
            isUnderway: play.isUnderway(),
            hasScored: play.isUnderway() && play.game.score > 0 && !watching,
            canPause: canPause(),
            isWatchingLife: !!paclife.cloud,
            isRemix: isRemix(),
            watching: watching ? watching.state() : null
        }
    }

    function canPause(): boolean {
        return play.isUnderway() && play.isOnView() && game.currentScene() == scenes.home
    }

    export function pauseGame(): void {
        if (canPause()) play.pause()
    }

    export function switchSound(on: boolean): void {
        if (on != options.isOn(Option.Silent)) return
        options.toggle(Option.Silent)
        // A remix may never start the frame loop, which would do this.
        saves.writeNext(control.millis())
        shell.redraw()
    }
}
