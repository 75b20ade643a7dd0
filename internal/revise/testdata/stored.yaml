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
    drawn: "eJyMjc1uozoAhff3KZC3RSJA0gSkWQRKCQmpKS1pnOkswBhwIIZikx968+5XtFftSLOZjW1953zH7yAlnOYMmIDjghyIKZ0IF6Rlr4wXcUNM6T2pz6b0U5clXZbUX9dXlsWYcPOVSVLW1kx8vCSJC4pL0nJT+vcTSBJEKIShFaIvACEcyBdAH8Sywi+AIELwdwAhRDAMf2uEw+534+XT+W68QIjQQL4bwzcIha8MyIATISjLOTDfAe4SwoEJjIGLS0WACZKYpRzIIGlpXghGOAemOrrKgNOeAPOnLuuy+uvPPqcp+RjVhqMpalEDE6hABg09k+oj2gLTGMkADddVBritmwGvKfs//QyHbB2f/zCuMmiqGJO/cD6V63VwWoLrNgUmIMvLrCyNYH5xHs/EuNn71So6IgX7Qfzm4fgYUvUWLboRHTeXaTLXRHM4Trtdi8pFkFJ/YY3X/lRZ5rNTqDfbvmuj3MtXmy0ts8DL9/5S5eJes9BdtXfJZufuA3fUFOfnN+uC9wRFUdOHHbTxud6QXcOcl7WTi/UDtf3qAaYhs8JJJbyyfmZHe1sYkW0d7KjyHtbkEhVTp18kbum40HPVnThN7hJYa2JRjOfYafJNhknuJbePS/I83Rq4nB1IBSfKyMnR4alRuI0d++lFK/LAawvoxYp+ORYZLymb3FdGP1LoaZyGnuvZtnroNrdTkcwjO20jaO/v6u3h3jDQzLeXT+pKkJt4vAu0kC7bSSmazF2xVTm2RuusftBr8ixu3gqyNfQWazwVE5trXTLd91irs+ZYj2Kdzeg8q6GyNGY074PO70/z+TxQlM3j3eMp//EDXP/5LwAA//825iCQ"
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
