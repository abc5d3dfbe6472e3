// The simulator beside the code in the real MakeCode editor.
import { until } from "./browser.ts"
import { findText } from "./cartridge.ts"
import { frameOf } from "./web-player.ts"

export class EditorGame {
    constructor({ page }) {
        this.page = page
    }

    /** What the simulator shows, as a frame for findText. A stopped game leaves its last picture, which does not count. */
    async screen() {
        const handle = await this.page.locator("#simulators iframe").locator("visible=true").first().elementHandle()
        const frame = await handle.contentFrame()
        const isLive = await frame.evaluate(() => !pxsim.runtime.dead && !!pxsim.board().screenState.lastImage)
        return isLive ? frameOf(frame) : undefined
    }

    /** Waits until the simulator's frame passes `check`, and presses play whenever it is stopped, as it is in JavaScript. */
    async plays(what, check) {
        await this.workUnasked(true)
        return until(`${what} in the simulator`, async () => {
            const isRunning = await this.page.evaluate(() => {
                const { simState, autoRun } = E.getEditor().state
                if (simState === 0 && !autoRun) document.querySelector(".play-button.play")?.click()
                return simState === 3
            })
            // The simulator's page is replaced now and then.
            const frame = isRunning && (await this.screen().catch(() => undefined))
            if (frame && check(frame)) return frame
            await this.page.waitForTimeout(200)
        })
    }

    /**
     * After each change, and each change of view, the editor checks the code and runs the game. Both take seconds, and
     * the next step of a test throws them away. Switched off, it waits as it does for somebody who is still typing.
     */
    workUnasked(on) {
        return this.page.evaluate(on => {
            const app = E.getEditor()
            const HOUR = 3_600_000
            window.asShipped ??= {
                minDelay: app.typecheckDebouncer.minDelay,
                maxDelay: app.typecheckDebouncer.maxDelay
            }
            Object.assign(app.typecheckDebouncer, on ? window.asShipped : { minDelay: HOUR, maxDelay: HOUR })
            if (on) delete app.autoRunOnStart
            else app.autoRunOnStart = () => false
        }, on)
    }

    /** Stops the game until `plays`, so that the next one has every change in it. */
    async stop() {
        await this.workUnasked(false)
        await until("the game to stop", () =>
            this.page.evaluate(() => {
                document.querySelector(".play-button.stop")?.click()
                return E.getEditor().state.simState === 0
            })
        )
    }

    sees(words) {
        return this.plays(`"${words}"`, frame => findText(frame, words))
    }

    async press(key) {
        await this.page
            .locator("#simulators iframe")
            .locator("visible=true")
            .first()
            .contentFrame()
            .locator("canvas")
            .press(key)
    }
}
