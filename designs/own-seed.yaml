# Draw your own seed: any square, X for background and . for a hole. The | keeps
# the rows apart. Two iterations of 5 cells are 25 stickers on a wall of 27,
# so the fractal is centered, with a margin in the hole color.
# Verdict: buildable with no mirror cubes
name: Diamonds
description: A 5×5 seed of your own, on a wall of 81 cubes
seed: |
  ..X..
  .XXX.
  XX.XX
  .XXX.
  ..X..
iterations: 2
faces:
  front: {background: white, hole: red}
