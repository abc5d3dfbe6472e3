// What the simulator and the larger boards have beyond a Meowbit. For the STM32 boards, pxt.json takes extras-small.ts
// in place of this file: the compiler would keep the code behind an `if`, but not behind a function with no body.
namespace pocket.extras {
    export function addToArcade(): void {
        versus.add()
    }
}
