# Oskar van Deventer's maze cube, from "cubeloom maze design oskar --scheme japanese".
# A 9×9 maze is exactly one side of 27 cubes. No coloring can be built exactly, so
# the overrides change four stickers. The grids are those Paul Callahan posted in 1995.
# Verdict: buildable with 5 parity pairs
name: Oskar's cube
description: The three mazes of Oskar's puzzle on 27 cubes
scheme: japanese
shape: {box: [3, 3, 3]}
faces:
  up-down:
    stickers: |
      WBWWWWWBW
      WBBBWBWBW
      WWWWWBWWW
      WBWBBBBBW
      WBWBWWWWW
      WBWBWBBBW
      WBWBWBWWW
      WBBBBBBBW
      WWWBWWWWW
  right-left:
    stickers: |
      YYYYYRYYY
      YRRRRRYRY
      YRYYYYYRY
      YRYRYRRRR
      YRYRYRYYY
      YRRRYRRRY
      YYYRYYYRY
      YRYRRRYRY
      YRYYYYYYY
  front-back:
    stickers: |
      OOOOOOOGO
      OGOGGGOGO
      OGOGOOOOO
      GGOGOGGGG
      OGOGOGOOO
      OGOGOGOGO
      OOOGOOOGO
      OGGGGGOGO
      OGOOOOOGO
overrides:
  - {at: [0, 1, 0], left: RRRYWYYRR}
  - {at: [0, 1, 2], left: YRWYRYRRY}
  - {at: [2, 1, 2], right: WRYYBYYRR}
