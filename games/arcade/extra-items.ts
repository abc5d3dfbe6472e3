// The items of Arcade's menu that not every board has.
namespace pocket.arcade {
    export const enum Extra {
        TwoPlayers,
        Random
    }

    let extras: Action[]

    /** `list` puts the item on the menu. They come in the order of Extra, whichever is added first. */
    export function addExtra(place: Extra, list: Action): void {
        if (!extras) extras = []
        extras[place] = list
    }

    /** For Arcade's `listMore`. */
    export function listExtras(): void {
        for (const listOne of extras) if (listOne) listOne()
    }
}
