# A mosaic. Each letter is a sticker, and may be edited, as may the settings.
# To make it again, give this file to "cubeloom mosaic" in place of the photo.
mosaic:
  photo: me.png
  cubes: 9
  style: bands
  brightness: 10
  came_to:
    style: bands
    frame: [0, 0, 90, 90]
    drawn: "eJyMjc1uozoAhff3KZC3RQJDSALSLEJ+SUIMtAmY6SwCGOIEDMWE/PTm3a9or9qRZjMb2/rO+Y7fQUI4zRgwAI8PpCCGcCG8ITV7Zfywr4ghvEfl1RB+qqKgigL89Xhl6T4m3HhlgpDWJWs+XoLAGxqfSM0N4d9PIAgIYw95poe/AEKoI18AfxDT9L4ARhij3wFCCCPP+63hdbvfDf/T+W74CGHcke9G9w3G3isDIuCkaSjLODDeQXyOCAcG0Dve3HICDBDtWcKBCKKaZoeGEc6BAeWHCDi9E2D8VEVVhL/+7HOakI9RpTuqQ9mUwAAQiKCiV5J/RAEwdFkEuLseIojrsuqwTdn/6WfYZfb++ofxEEGV72PyF86n8nh0Tk3isk6AAcjmjW+nsJXlkatGwUv1NvKp67ylsTYYzkisprLTYvS2qMJT0b9eBn7dyNPVVh1eZvO4SekdK3aWoZ1dW/Na1yN98LJ3ootPqjh8zi9saO4j3yOaPVHjlTTL5FK9zHO7Hy+P9EazfIrNEN9Hfnlm5dNhEZxuOrYLrN2k42o26OWmVTaLctSWNzy729J4mV6tdj2WrTbMtuNze6qz5jZd0kBnTDmHo4G+SeR8fCxkx8phYytKQDbXwvMjkzxNbEuamFLWmy7K7Xm9UI5yPk28VZtQRKTFZv9Ml8FwMtQzjrVB/uxqw+m6rRy/DjV2kvTDbD/OSe60t5d0TZ9vK9O8uE+08dkx1pS+V/acOdxZZDaqmjZMWNI7brUESuhc1EGu+Nu7q6gMtvIuyu9bmKtSv15WdzjbWelNifiA7cipv4NqFSxe0iepiODRvQeboAz8vDDbBCYQ+uuidoaW3l4hndhOOZlP3Gvbp15hhZILbU0xj4NePL2bXs2LycLlURle4nG29ZpiOlmd5+FYQ852k17waORIUggj13F//ACPf/4LAAD//zqsPlU="
scheme: western
shape: {box: [3, 3, 1]}
faces:
  front:
    stickers: |
      GGYRORBRY
      OOOORORBY
      YOOOORBBR
      YYOYYOBBR
      YOOOYORRR
      YYROYYRBR
      WYYOYYORR
      WOOYYYYOR
      WYOOOOYYR
