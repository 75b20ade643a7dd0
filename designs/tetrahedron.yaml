# The regular Sierpiński tetrahedron: four copies at half the size, so D = ln 4 / ln 2 = 2.
# The cubes touch only along their edges, so each shows all six faces, and solved ones
# will do. Lay a clear sheet on each layer and stand the next on it.
# Verdict: buildable with no mirror cubes
name: Sierpiński tetrahedron
description: A solid fractal of 64 solved cubes
scheme: western
shape: {carve: {seed: tetrahedron, iterations: 3}}
faces: {up: white, down: yellow, front: green, back: blue, right: red, left: orange}
