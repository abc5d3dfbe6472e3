pocket.checkMaze(pocket.mazeFromPicture(img`8`), problem => console.log(pocket.describeProblem(problem)))
