# Color suppression at its plainest, with no turns at all. Each cube shows one
# corner, and neighbors are mirror images, so orange, blue and green meet inside.
# Try --view exploded. No solid block can show fewer than three colors.
# Verdict: buildable with 4 parity pairs
name: Three-color block
description: Eight solved cubes that hide half of their colors
scheme: american
shape: {box: [2, 2, 2]}  # width, height, depth
faces: {up-down: red, front-back: white, right-left: yellow}
suppress: [orange, blue, green]
inventory: {standard: 4, mirror: 4}  # the cubes at hand; try {standard: 8}
