package pdffile

import (
	"bytes"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

// DrawImage stretches a picture over a box, on white.
func DrawImage(pdf *fpdf.Fpdf, picture image.Image, x, y, w, h float64) {
	place(pdf, picture, "PNG", png.Encode, x, y, w, h)
}

// DrawPhoto is DrawImage with a loss that a photo does not show, for a much smaller file.
func DrawPhoto(pdf *fpdf.Fpdf, picture image.Image, x, y, w, h float64) {
	place(pdf, picture, "JPG", func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, &jpeg.Options{Quality: 92}) }, x, y, w, h)
}

// Fpdf stores images in the order of their widths, and those of one width in any order. So that
// the same content gives the same file, each is padded to a width of its own, and the padding clipped.
func place(pdf *fpdf.Fpdf, picture image.Image, format string, encode func(io.Writer, image.Image) error, x, y, w, h float64) {
	size := picture.Bounds().Size()
	width := size.X
	for pdf.GetImageInfo(strconv.Itoa(width)) != nil {
		width++
	}
	var file bytes.Buffer
	pdf.SetError(encode(&file, padded(picture, width)))
	name, options := strconv.Itoa(width), fpdf.ImageOptions{ImageType: format}
	pdf.RegisterImageOptionsReader(name, options, &file)
	pdf.ClipRect(x, y, w, h, false)
	pdf.ImageOptions(name, x, y, w*float64(width)/float64(size.X), h, false, options, 0, "")
	pdf.ClipEnd()
}

// padded returns an opaque copy of a picture that is so many pixels wide.
func padded(picture image.Image, width int) image.Image {
	from := picture.Bounds()
	to := image.Rect(0, 0, width, from.Dy())
	if indexed, ok := picture.(*image.Paletted); ok {
		wide := image.NewPaletted(to, indexed.Palette)
		for y := range from.Dy() {
			copy(wide.Pix[y*wide.Stride:], indexed.Pix[y*indexed.Stride:][:from.Dx()])
		}
		return wide
	}
	wide := image.NewRGBA(to)
	draw.Draw(wide, to, image.White, image.Point{}, draw.Src)
	draw.Draw(wide, to, picture, from.Min, draw.Over)
	return wide
}
