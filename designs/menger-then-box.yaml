# The seeds of box-then-menger in the other order: a ring made of crosses.
# Both have D = (ln 8 + ln 5) / (ln 3 + ln 3) = ln 40 / ln 9.
# Verdict: buildable with no mirror cubes
name: Menger, then box
description: Two seeds in turn on a wall of 81 cubes, the ring first
seed: [menger, box-a]
iterations: 3
faces:
  front: {background: yellow, hole: blue}
