# Cubes cannot be drilled, so a hole is a second color. Opposite faces are alike,
# and three of the six colors never show. That takes mirror cubes at four corners.
# Verdict: buildable with 4 parity pairs
name: Menger sponge
description: The Sierpiński carpet on every face of 27 cubes, in three colors
scheme: american  # white is opposite blue, so white and yellow can meet
seed: menger      # every cell but the center is background
iterations: 2     # 3 takes 729 cubes
shape: cube       # the smallest cube that holds the fractal
faces:
  up-down:    {background: red,    hole: white}
  front-back: {background: white,  hole: yellow}
  right-left: {background: yellow, hole: red}
suppress: [orange, blue, green]  # check fails if one of these is painted
