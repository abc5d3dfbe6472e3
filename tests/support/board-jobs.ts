// A small program for testing the emulated board itself. It does every job, so that it is compiled once.
import { emptyGame } from "../../tools/bench/baselines/baselines.ts"
import { withConfig, withFiles } from "../../tools/makecode/project.ts"

const MAIN = `
function grow() { const kept: Buffer[] = []; while (true) kept.push(Buffer.create(1000)) }
function spin() { let n = 0; while (true) n ^= 1 }
function descend(depth: number): number { return depth == 0 ? 0 : 1 + descend(depth - 1) }
function heavy() { let n = 0; for (let i = 0; i < 3000; i++) n = (n + i) & 255 }
function light() { let n = 0; for (let i = 0; i < 1000; i++) n = (n + i) & 255 }
function both() { heavy(); light() }
function draw() {
    screen.fillRect(3, 5, 71, 33, 8)
    screen.drawLine(0, 119, 159, 40, 5)
    screen.drawRect(101, 63, 70, 35, 15)
    screen.drawTransparentImage(img\`1 . 2\n. 3 .\`, 158, 117)
    screen.print("Pac 123", 9, 61, 7)
}
function reportButtons() {
    const two = controller.player2
    const all = [controller.left, controller.up, controller.right, controller.down, controller.A, controller.B,
        controller.menu, two.left, two.up, two.right, two.down]
    let last = ""
    game.onUpdate(() => {
        const held = all.filter(button => button.isPressed()).map(button => button.id).join("+")
        if (held != last) console.log(last = held)
    })
}
const job = settings.readString("job")
const amount = parseInt(settings.readString("amount") || "0")
let count = 0
if (job == "draw") game.onPaint(draw)
if (job == "buttons") reportButtons()
if (job == "count") game.onUpdate(() => { console.log("at " + ++count); scene.setBackgroundColor(count & 15) })
if (job == "allocate") game.onUpdate(() => { Buffer.create(amount) })
if (job == "work") game.onUpdate(both)
if (job == "toil") game.onUpdate(() => { for (let i = 0; i < 20; i++) both() })
if (job == "sound") music.playTone(440, 300)
if (job == "grow") grow()
if (job == "spin") spin()
if (job == "stall") game.onUpdate(() => { while (true) control.waitMicros(1000) })
if (job == "descend") descend(amount)
if (job == "scribble") hex\`0102\`[0] = 3
if (job == "throw") throw "no maze"
if (job == "reset") control.reset()
if (job == "pins") pins.createI2C(null, null)
if (job == "wear") game.onUpdate(() => settings.writeBuffer("big", Buffer.create(2000)))
if (job == "fill") settings.writeBuffer("big", Buffer.create(amount))
if (job == "save") settings.writeString("name", settings.readString("new"))
if (job == "load") console.log(settings.readString("name"))
if (job == "host") {
    const data = settings.readBuffer("data")
    control.gc()
    console.log([data.length, data[0], data[data.length - 1], settings.exists("data"), settings.exists("date")].join(" "))
}
game.onUpdate(() => {})
`
export const PALETTE = Array.from({ length: 16 }, (_, i) => `#${(0x102030 + i * 0x0b0907).toString(16)}`)
export const JOBS_PROGRAM = withConfig(withFiles(emptyGame(), { "main.ts": MAIN, "big.ts": 'console.log("big")' }), {
    name: "Pocket Pac",
    palette: PALETTE,
    fileDependencies: { "big.ts": "!core---stm32" }
})
