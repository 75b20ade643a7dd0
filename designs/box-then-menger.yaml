# Seeds in a list take turns, the first being the coarsest: here a cross made of
# rings. menger-then-box has the same dimension and another picture.
# With no "shape" a design is a wall, and a cube can show any one face.
# Verdict: buildable with no mirror cubes
name: Box, then Menger
description: Two seeds in turn on a wall of 81 cubes, the cross first
seed: [box-a, menger]
iterations: 3
faces:
  front: {background: yellow, hole: blue}
