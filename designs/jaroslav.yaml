# A study after Hana Bizek's description of her Jaroslav: 125 cubes, four colors,
# four corners patterned and four solved, and inversion without any mirror. Her
# sticker patterns are not published, so the windmills are ours. A windmill looks
# the same after a half turn and not in a mirror, which is what inversion needs.
# Verdict: buildable with 4 parity pairs
name: Jaroslav (a study)
description: After Bizek, 125 cubes in four colors with inversion and no mirror
scheme: american
shape: cube
suppress: [orange, green]
faces:
  up-down:
    stickers: |
      RRRRRRRRRRRRRRR
      RRRRRRRRRRRRRRR
      RRRRRRRYYYYRRRR
      RRRRRRRYYYYRRRR
      RRWWRRRYYYRRRRR
      RRWWWRRYYRRRRRR
      RRWWWWRYRRRRRRR
      RRWWWWWRWWWWWRR
      RRRRRRRYRWWWWRR
      RRRRRRYYRRWWWRR
      RRRRRYYYRRRWWRR
      RRRRYYYYRRRRRRR
      RRRRYYYYRRRRRRR
      RRRRRRRRRRRRRRR
      RRRRRRRRRRRRRRR
  front-back:
    stickers: |
      WWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWW
      WWWWWWWBBBBWWWW
      WWWWWWWBBBBWWWW
      WWRRWWWBBBWWWWW
      WWRRRWWBBWWWWWW
      WWRRRRWBWWWWWWW
      WWRRRRRWRRRRRWW
      WWWWWWWBWRRRRWW
      WWWWWWBBWWRRRWW
      WWWWWBBBWWWRRWW
      WWWWBBBBWWWWWWW
      WWWWBBBBWWWWWWW
      WWWWWWWWWWWWWWW
      WWWWWWWWWWWWWWW
  right-left:
    stickers: |
      YYYYYYYYYYYYYYY
      YYYYYYYYYYYYYYY
      YYYYYYYBBBBYYYY
      YYYYYYYBBBBYYYY
      YYRRYYYBBBYYYYY
      YYRRRYYBBYYYYYY
      YYRRRRYBYYYYYYY
      YYRRRRRYRRRRRYY
      YYYYYYYBYRRRRYY
      YYYYYYBBYYRRRYY
      YYYYYBBBYYYRRYY
      YYYYBBBBYYYYYYY
      YYYYBBBBYYYYYYY
      YYYYYYYYYYYYYYY
      YYYYYYYYYYYYYYY
overrides:  # a cube in a cube, at two corners and at the two opposite them
  - {at: [4, 4, 4], up: WWWWRRWRR, front: YWWYWWYYY, right: YYRYYRRRR}
  - {at: [0, 0, 0], down: WWWRRWRRW, back: YYYYWWYWW, left: RRRYYRYYR}
  - {at: [0, 4, 0], up: RRWRRWWWW, back: YWWYWWYYY, left: YYRYYRRRR}
  - {at: [4, 0, 4], down: WRRWRRWWW, front: YYYYWWYWW, right: RRRYYRYYR}
