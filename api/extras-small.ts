// For the Meowbit and the other STM32 boards, in place of extras.ts. It has the same functions, with nothing in them.
namespace pocket.extras {
    export function addToArcade(): void {}
}
