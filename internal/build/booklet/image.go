package booklet

import (
	"image"

	"github.com/cubeloom/cubeloom/internal/build/pdffile"
)

func (doc *document) drawImage(picture image.Image, b box) {
	pdffile.DrawImage(doc.pdf, picture, b.x, b.y, b.w, b.h)
}

// fitting returns the largest box of these proportions in the middle of this one.
func (b box) fitting(width, height float64) box {
	scale := min(b.w/width, b.h/height)
	return box{b.x + (b.w-scale*width)/2, b.y + (b.h-scale*height)/2, scale * width, scale * height}
}

// column returns one of so many equal parts of a box, from the left.
func (b box) column(i, of int) box {
	return box{b.x + float64(i)*b.w/float64(of), b.y, b.w / float64(of), b.h}
}
