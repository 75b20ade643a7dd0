# Pascal's triangle modulo 3, with its tip at the top left: white is 0, red is 1 and
# blue is 2. Each iteration replaces every cell by its color's square. Red and blue
# have D = ln 6 / ln 3; white fills the plane.
# Verdict: buildable with no mirror cubes
name: Pascal's triangle
description: Pascal's triangle modulo 3, in three colors on a wall of 729 cubes
iterations: 4
shape: wall
faces:
  front:
    start: red
    rules:
      red:  [RWW, RRW, RBR]
      blue: [BWW, BBW, BRB]
