/*
 * Keeps room in the store that holds a handheld's settings.
 *
 * The store only appends, and clears out old values when it is full. If it does that while an entry is torn by a power
 * cut, it wipes everything. It does not tell how full it is, so we have it clear out at moments of our own, and count
 * from there. It clears out when it is offered a value that cannot fit, which it then refuses. The heap has no room
 * for a value as large as the store, so a ballast setting takes up the difference.
 */
namespace pocket.saveSpace {
    /** All our records and Arcade's, and what the next start writes to finish an interrupted save. */
    const BYTES_KEPT = 3090
    /** A handheld panics at more than one clear-out in this time, beyond a first three. */
    const CLEAR_OUT_MS = 10000
    const STOCK_WRITE_BYTES = 40
    const USUAL_FLASH = 32768
    /** DAL.CFG_SETTINGS_SIZE, which the Raspberry Pi target lacks. */
    const SETTINGS_SIZE_KEY = 96
    const BALLAST = "-"
    const BALLAST_MAY_BE_TORN = "-?"

    export const onHandheld = control.deviceDalVersion() != "sim"
    /** Half of the settings flash is in use at a time. An n3 has less than the usual, and no board is counted on for more. */
    const storeBytes = Math.min(control.getConfigValue(SETTINGS_SIZE_KEY, 0) || USUAL_FLASH, USUAL_FLASH) >> 1
    const usableBytes = Math.min(storeBytes, memory.screenBytes.length)

    /** Bytes that can surely be written before the store is full. */
    let room = 0
    let heldUntil = 0

    /** As `settings.writeBuffer`, which would wipe the store and panic when a value does not fit. */
    //% shim=settings::_set
    declare function tryToWrite(key: string, value: Buffer): number

    function layBallast(): void {
        const isWhole = settings.exists(BALLAST_MAY_BE_TORN) ? false : settings.exists(BALLAST)
        if (isWhole) return
        settings.writeBuffer(BALLAST_MAY_BE_TORN, hex`01`)
        settings.remove(BALLAST)
        tryToWrite(BALLAST, Buffer.create(storeBytes - usableBytes))
        settings.remove(BALLAST_MAY_BE_TORN)
        // Freed later, its place would be a hole among things that last.
        control.gc()
    }

    if (onHandheld) layBallast()

    /** Erasing a page of flash stops everything for a quarter of a second, and a press in that time is lost. */
    function clearOut(now: number): void {
        heldUntil = Math.max(heldUntil, now) + CLEAR_OUT_MS
        tryToWrite(BALLAST, memory.screenBytes)
        room = usableBytes - BYTES_KEPT
    }

    /** Makes room before the first picture, when nobody notices. By then every record has mended what a power cut left. */
    export function prepare(now: number): void {
        if (onHandheld && heldUntil == 0) clearOut(now)
    }

    /** For each frame of the stock menu, where a press of A may save the volume or the brightness. */
    export function countStockWrites(): void {
        if (controller.A.isPressed()) room -= STOCK_WRITE_BYTES
    }

    /** Takes room for a write. Gives false if the write has to wait. */
    export function reserve(bytes: number, now: number): boolean {
        if (!onHandheld) return true
        if (room < bytes) {
            if (now < heldUntil - CLEAR_OUT_MS) return false
            clearOut(now)
        }
        room -= bytes
        return true
    }
}
