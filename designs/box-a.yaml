# The seed keeps the corners and the center: five of nine cells, so
# D = ln 5 / ln 3. Each face has two colors that are opposite on the cube,
# which half turns alone can mix.
# Verdict: buildable with 4 parity pairs
name: Box fractal A
description: Corners and center, again and again, on 27 cubes
scheme: american
seed: box-a
iterations: 2
shape: cube
faces:
  up-down:    {background: red,    hole: orange}
  front-back: {background: white,  hole: blue}
  right-left: {background: yellow, hole: green}
