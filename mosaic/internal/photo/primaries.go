package photo

import (
	"math"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

type (
	vector = [3]float64
	matrix = icc.Matrix3 // by rows
)

func diagonal(a, b, c float64) matrix { return matrix{{a, 0, 0}, {0, b, 0}, {0, 0, c}} }

// divided returns the inverse of m, times n. It is zero if m has no inverse.
func divided(m, n matrix) matrix {
	inverse, _ := m.Inverted()
	return inverse.Multiply(n)
}

// chromaticity is a point of the CIE 1931 diagram.
type chromaticity struct{ x, y float64 }

func (c chromaticity) xyz() vector { return vector{c.x, c.y, 1 - c.x - c.y} }

// primaries are the white, red, green and blue of a color space.
type primaries [4]chromaticity

var (
	daylight      = chromaticity{0.3127, 0.3290}
	srgbPrimaries = primaries{daylight, {0.64, 0.33}, {0.30, 0.60}, {0.15, 0.06}}

	// bradford takes XYZ to the responses in which the eye adapts to another white.
	bradford = matrix{{0.8951, 0.2664, -0.1614}, {-0.7502, 1.7135, 0.0367}, {0.0389, -0.0685, 1.0296}}
)

// toAdapted takes the space's light to responses that are all 1 for its white.
func (p primaries) toAdapted() matrix {
	white, rows := p[0].xyz(), matrix{p[1].xyz(), p[2].xyz(), p[3].xyz()}
	unscaled := bradford.Multiply(rows.Transpose())
	responses := divided(diagonal(bradford.Transform(white[0], white[1], white[2])), unscaled)
	inverse, _ := responses.Inverted()
	return responses.Multiply(diagonal(inverse.Transform(1, 1, 1)))
}

// toSRGB returns the matrix from the space's light to sRGB's, if the primaries make a space.
func (p primaries) toSRGB() (m matrix, ok bool) {
	m = divided(srgbPrimaries.toAdapted(), p.toAdapted())
	minor := func(i, j int) float64 { return m[1][i]*m[2][j] - m[1][j]*m[2][i] }
	spread := math.Abs(icc.Dot(m[0], vector{minor(1, 2), minor(2, 0), minor(0, 1)})) // its determinant
	return m, spread > 0.01 && spread < 100
}

func (c chromaticity) isNear(d chromaticity) bool {
	return max(math.Abs(c.x-d.x), math.Abs(c.y-d.y)) <= 0.001
}
