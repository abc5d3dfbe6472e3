// Beat the clock! Fruit gives ten more seconds. Put this in place of main.ts.
let cherry = img`
    . . . . e e 7
    . . . e . e .
    . . e . . e .
    2 2 2 . e . .
    2 1 2 2 2 2 2
    2 2 2 2 1 2 2
    . . . . 2 2 2
`
function moreTime(): void {
    pac.startTimer(pac.timeLeft() + 10)
}
pac.onItemEaten("cherry", function () {
    moreTime()
    pac.addItem("cherry", cherry, randint(7, 22), randint(21, 30))
})
pac.onEvent(pac.Event.FruitEaten, function () {
    moreTime()
})
pac.addItem("cherry", cherry, 13, 30)
pac.startTimer(20)
pac.startGame(pac.Rules.Arcade)
