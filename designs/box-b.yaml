# The seed keeps the four cells that box-a drops, so D = ln 4 / ln 3. The corner
# cubes are all hole and need no turns, yet half of them must be mirror cubes.
# Verdict: buildable with 4 parity pairs
name: Box fractal B
description: The four edge cells, again and again, on 27 cubes
scheme: american
seed: box-b
iterations: 2
shape: cube
faces:
  up-down:    {background: orange, hole: red}
  front-back: {background: white,  hole: blue}
  right-left: {background: green,  hole: yellow}
