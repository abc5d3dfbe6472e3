// Compiled only for an STM32, such as the Meowbit's: from this package or, where Pocket Pac is an extension, from that.
namespace userconfig {
    /**
     * The compiler keeps this many bytes free at the top of flash for the saves, 32,768 unless it is told otherwise. An
     * STM32's saves lie below the firmware instead, and its runtime takes 0 to mean their usual size. So this frees the
     * top of flash and moves nothing. On any other chip it would let a program overwrite the saves.
     */
    export const SETTINGS_SIZE = 0
}
