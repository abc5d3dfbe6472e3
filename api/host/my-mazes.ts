// In the web player, the page has the maze editor and keeps the player's mazes.
namespace pocket.host {
    const MOST_MENU_LETTERS = 22

    /** The title menu's Maze editor runs `openEditor`. `myMazes` gives the bytes of the list under My mazes. */
    export function leaveMazesToPage(openEditor: () => void, myMazes: () => Buffer): void {
        const editor = findMode("Maze editor")
        if (editor) editor.open = openEditor
        mazeList.saved = () =>
            splitMazes(myMazes()).map(maze => ({
                name: nameIn(maze()).substr(0, MOST_MENU_LETTERS),
                load: loaderOf(maze)
            }))
    }
}
