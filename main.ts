// Pocket Pac is yours to change!
// The mazes are in levels.ts, the art in sprites.ts,
// and the tunes in sounds.ts.
// Delete a line to leave that game out, and make
// room on a handheld for ideas of your own.
pac.addClassic()
pac.addArcade()
// Rush and random mazes. The editor's Download leaves
// these out: to keep them, write pac.addRush() here.
// A Meowbit then has room for only two more games.
pac.addExtras()
pac.addSurvival()
pac.addPacLife()
pac.addMazeEditor()
pac.addDemo()

pac.showTitle()
