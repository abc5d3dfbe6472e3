// The page's entry point: it wires the controls to the player, and gets it a game.
import type { Build, Game, Remix } from "../protocol.ts"
import { wireBackup } from "./backup.ts"
import { followBuilds } from "./builds.ts"
import { keepFitted, showProblems } from "./display.ts"
import { listenToGamepads } from "./gamepads.ts"
import { HeldButtons } from "./held-buttons.ts"
import { offerInstall } from "./install.ts"
import { listenToKeyboard } from "./keyboard.ts"
import { Launcher } from "./launcher.ts"
import { MazeDesk } from "./maze-desk.ts"
import { listenForMazes } from "./maze-files.ts"
import { wireMyMazes } from "./my-mazes.ts"
import { Opening } from "./opening.ts"
import { closePassingNotices } from "./passing-notices.ts"
import { Player } from "./player.ts"
import { listenToPointer } from "./pointer.ts"
import { offerRemix } from "./remix.ts"
import { RunDesk } from "./runs/run-desk.ts"
import { listenForLinks } from "./share.ts"
import { wireToolbar } from "./toolbar.ts"
import { listenToTouch, showHeld } from "./touch.ts"
import { StudioDesk } from "./studio-desk.ts"

/** Defined by game.js. A page that `play` serves has neither. */
declare const builtInGame: Game | undefined
declare const builtInRemix: Remix | undefined

const player = new Player()
const launcher = new Launcher(player, !builtInGame)
const studioDesk = new StudioDesk(player, launcher)
const desk = new MazeDesk(player, launcher, studioDesk)
const opening = new Opening(player, launcher, desk, studioDesk, new RunDesk(player, launcher, studioDesk))

function showBuild(build: Build): void {
    if ("game" in build) return opening.load(build.game)
    launcher.use(undefined)
    showProblems("Something needs mending", build.problems, "Save the file, and the game starts again.")
}

const held = new HeldButtons((button, pressed) => {
    player.hold(button, pressed)
    showHeld(button, pressed)
})
listenToKeyboard(held, player)
listenToTouch(held, player)
listenToGamepads(held, player, () => studioDesk.finish())
listenToPointer(held, player)
listenForMazes(file => void opening.openFile(file))
wireMyMazes(player, launcher, desk, studioDesk)
listenForLinks(() => void opening.followLink())
wireToolbar(player, () => void opening.restart())
wireBackup(player, () => void opening.restart())
closePassingNotices(player)
keepFitted()
if (builtInGame) offerInstall()
if (builtInRemix) offerRemix(builtInRemix)
if (builtInGame) opening.load(builtInGame)
else followBuilds(player, showBuild)
