/* The memory of QEMU's mps2-an386. The game follows the base in FLASH, and the run's input follows FLASH. */
MEMORY {
    FLASH (rx) : ORIGIN = 0, LENGTH = 480K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 4M
    PSRAM (rw) : ORIGIN = 0x21000000, LENGTH = 16M
}
ENTRY(onReset)

SECTIONS {
    .text : {
        KEEP(*(.vectors))
        *(.text* .rodata*)
        . = ALIGN(4);
        constructorsStart = .;
        KEEP(*(SORT(.init_array.*)))
        KEEP(*(.init_array))
        constructorsEnd = .;
    } > FLASH
    .ARM.exidx : { *(.ARM.exidx*) } > FLASH

    /* The game's stack comes first, so that the guard below it covers nothing else. */
    .stacks (NOLOAD) : {
        gameStackBottom = .;
        . += 8K;
        gameStackTop = .;
        . += 8K;
        schedulerStackTop = .;
        . += 8K;
        offstageStackTop = .;
        . += 8K;
        handlerStackTop = .;
    } > RAM

    .data : {
        dataStart = .;
        *(.data*)
        . = ALIGN(4);
        dataEnd = .;
    } > RAM AT > FLASH
    dataInFlash = LOADADDR(.data);

    .parked (NOLOAD) : { *(.bss.parked) } > PSRAM
    .bss (NOLOAD) : ALIGN(8) {
        zerosStart = .;
        *(.bss* COMMON)
        . = ALIGN(8);
        zerosEnd = .;
    } > RAM
}
