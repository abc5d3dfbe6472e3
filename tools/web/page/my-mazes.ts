// The ways into My mazes and the studio, and from there to a game or a handheld.
import { byId } from "./dom.ts"
import { isBehindDialog, isBehindStudio } from "./focus.ts"
import { Gallery, type GalleryActions } from "./gallery/gallery.ts"
import { openHandheldDialog } from "./handheld/index.ts"
import type { Launcher } from "./launcher.ts"
import { titleOf } from "./maze-card.ts"
import type { MazeDesk } from "./maze-desk.ts"
import type { Player } from "./player.ts"
import { dropLinkFromAddress } from "./share.ts"
import type { StudioDesk } from "./studio-desk.ts"

export function wireMyMazes(player: Player, launcher: Launcher, desk: MazeDesk, studioDesk: StudioDesk): void {
    const actions: GalleryActions = {
        closed: () => studioDesk.followGallery(),
        play: (atHand, { rules }) =>
            void launcher.mayReplace(`Play ${atHand.title}`).then(async yes => {
                if (!yes) return
                dropLinkFromAddress()
                await desk.open(atHand, rules)
            }),
        draw: kept => {
            desk.clear()
            dropLinkFromAddress()
            studioDesk.open(kept ?? { rules: "Classic" })
        },
        openFile: () => byId("chooser").click(),
        putOnHandheld: mazes =>
            openHandheldDialog(
                launcher.myMazes(),
                mazes.map(maze => ({ ...maze, name: titleOf(maze.name) }))
            )
    }
    const openGallery = (chosen?: string): void => {
        if (!launcher.project || document.querySelector("dialog[open]")) return
        player.pauseIfPlaying()
        new Gallery(launcher.project.library, actions, chosen)
    }
    byId("my-mazes").onclick = () => openGallery()
    byId("to-handheld").onclick = () => {
        player.pauseIfPlaying()
        actions.putOnHandheld([])
    }
    studioDesk.onDone = id => id !== undefined && openGallery(id)
    // With no maze to pick from, the title's Maze editor goes straight to a new one.
    const openEditor = (): void => (launcher.myMazes().length > 0 ? openGallery() : actions.draw())
    player.watch({ answer: ({ opensEditor }) => opensEditor && openEditor() })
    // A remix with no title menu starts its game by itself, even where nobody can see it.
    player.watch({ answer: ({ state }) => state && (isBehindDialog() || isBehindStudio()) && player.pauseIfPlaying() })
}
