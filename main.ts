// Pocket Pac is yours to change!
// The mazes are in levels.ts, the art in sprites.ts,
// and the tunes in sounds.ts.
// Delete a line to leave that game out, and make
// room on a handheld for ideas of your own.
pac.addClassic()
pac.addArcade()
pac.addSurvival()
pac.addPacLife()
pac.addMazeEditor()
pac.addDemo()

pac.showTitle()
