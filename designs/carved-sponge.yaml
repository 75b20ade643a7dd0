# A sponge with real tunnels: a cube stays where the seed is background from the
# front, from above and from the right. The solid has D = ln 20 / ln 3, and
# 20, 400 and 8,000 cubes at iterations 1 to 3. Each is turned to six spots, so
# the carving goes on in color for one more iteration. It needs glue.
# Verdict: buildable with no mirror cubes
name: Carved sponge
description: The Menger sponge with real tunnels, of 400 cubes
seed: menger
iterations: 3
shape: {carve: {seed: menger, iterations: 2}}
faces:
  up:    {background: white,  hole: red}
  right: {background: blue,   hole: white}
  front: {background: red,    hole: blue}
  down:  {background: yellow, hole: orange}
  left:  {background: green,  hole: yellow}
  back:  {background: orange, hole: green}
