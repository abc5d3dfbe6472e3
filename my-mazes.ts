// Your own mazes. The menus list them under "My mazes", and they go to the handheld with the game.
// `node pac maze add FILE` puts one at the end of this file. To remove a maze, delete its lines.
// A picture has one pixel for each tile: the colour key is at the top of levels.ts.
