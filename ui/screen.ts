namespace pocket {
    export type Action = () => void

    /** What the shell runs, one at a time. */
    export interface Screen {
        /** Draws what stands still on a cleared backdrop: at first, and after each `shell.redraw`. */
        drawStill: Action
        onPress: (button: Button) => void
        /** Draws each frame, beginning with `showBackdrop`. Without it the frame is the backdrop. */
        drawFrame?: Action
        /** Runs 60 times a second. */
        onTick?: Action
        /** Frees what the screen took. It runs before the next screen is drawn. */
        onLeave?: Action
    }

    /** A run of screens that share something, such as a game with its pause and its results. One can be inside another. */
    export interface Activity {
        /** Frees what its screens shared. */
        onLeave: Action
        /** The stock menu, or one of Arcade's dialogs, has closed. */
        afterDialog: Action
    }
}
