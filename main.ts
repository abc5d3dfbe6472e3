// Pocket Pac is yours to change! The mazes are in levels.ts, and the art is in sprites.ts.
// Delete a line here to leave that game out, and make room on a handheld for ideas of your own.
pac.addClassic()
pac.addArcade()
pac.addSurvival()
pac.addPacLife()
pac.addMazeEditor()
pac.addDemo()

pac.showTitle()
