# A study after Hana Bizek's description of her Marie: 125 cubes, six colors and
# mirror symmetry. Her sticker patterns are not published, so the embroidery is
# ours. The nine middle cubes of a side show one face and can have any pattern;
# the border, where cubes show two or three, keeps to opposite colors.
# Verdict: buildable with 4 parity pairs
name: Marie (a study)
description: After Bizek, 125 cubes in six colors with a mirror in every axis
scheme: american
shape: cube
faces:
  up-down:
    stickers: |
      RRRRRRRRRRRRRRR
      RROOOOOOOOOOORR
      RORRRRRRRRRRROR
      RORRRWRRRWRRROR
      RORRRWWRWWRRROR
      RORWWRWRWRWWROR
      RORRWWRYRWWRROR
      RORRRRYYYRRRROR
      RORRWWRYRWWRROR
      RORWWRWRWRWWROR
      RORRRWWRWWRRROR
      RORRRWRRRWRRROR
      RORRRRRRRRRRROR
      RROOOOOOOOOOORR
      RRRRRRRRRRRRRRR
  front-back:
    stickers: |
      BBBBBBBBBBBBBBB
      BBWWWWWWWWWWWBB
      BWBBBBBBBBBBBWB
      BWBBBWBBBWBBBWB
      BWBBBWWBWWBBBWB
      BWBWWBWBWBWWBWB
      BWBBWWBRBWWBBWB
      BWBBBBRRRBBBBWB
      BWBBWWBRBWWBBWB
      BWBWWBWBWBWWBWB
      BWBBBWWBWWBBBWB
      BWBBBWBBBWBBBWB
      BWBBBBBBBBBBBWB
      BBWWWWWWWWWWWBB
      BBBBBBBBBBBBBBB
  right-left:
    stickers: |
      YYYYYYYYYYYYYYY
      YYGGGGGGGGGGGYY
      YGYYYYYYYYYYYGY
      YGYYYRYYYRYYYGY
      YGYYYRRYRRYYYGY
      YGYRRYRYRYRRYGY
      YGYYRRYBYRRYYGY
      YGYYYYBBBYYYYGY
      YGYYRRYBYRRYYGY
      YGYRRYRYRYRRYGY
      YGYYYRRYRRYYYGY
      YGYYYRYYYRYYYGY
      YGYYYYYYYYYYYGY
      YYGGGGGGGGGGGYY
      YYYYYYYYYYYYYYY
