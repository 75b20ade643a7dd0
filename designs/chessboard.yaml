# A seed need not be 3×3. This one is 9×9 with 41 background cells, so
# D = ln 41 / ln 9, and its first iteration already takes 27 cubes.
# Its second (--iteration 2) takes 19,683.
# Verdict: buildable with 4 parity pairs
name: Chessboard
description: A 9×9 checkerboard on every face of 27 cubes
scheme: american
seed: chessboard
shape: cube
faces:
  up-down:    {background: red,    hole: orange}
  front-back: {background: white,  hole: blue}
  right-left: {background: yellow, hole: green}
