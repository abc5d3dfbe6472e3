// The mazes that the cartridge's editor has room for. A saved maze has this size, so it never changes.
namespace pocket {
    export const EDITOR_COLUMNS = 28
    export const EDITOR_ROWS = 31
}
