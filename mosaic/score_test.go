package mosaic

import (
	"image"
	"math"
	"slices"

	"github.com/lucasb-eyer/go-colorful"

	"github.com/cubeloom/cubeloom/cube"
)

// likeness is the mean structural similarity of lightness from near and from
// afar, written plainly and sharing no code with the eye. The photo has one pixel a sticker.
func likeness(photo image.Image, p side) float64 {
	var a, b []float64
	for i, c := range p.colors {
		wanted, _ := colorful.MakeColor(photo.At(i%p.width, i/p.width))
		shown, _ := colorful.MakeColor(cube.DefaultPalette()[c])
		x, _, _ := wanted.Lab()
		y, _, _ := shown.Lab()
		a, b = append(a, 100*x), append(b, 100*y)
	}
	sorted := slices.Sorted(slices.Values(a))
	low, high := sorted[len(a)/100], sorted[len(a)-len(a)/100]
	for i := range a {
		a[i] = 32 + 68*min(max((a[i]-low)/(high-low), 0), 1)
	}
	mean := func(sigma float64, at int, value func(int) float64) float64 {
		sum, total, reach := 0.0, 0.0, int(math.Ceil(3*sigma))
		for dy := -reach; dy <= reach; dy++ {
			for dx := -reach; dx <= reach; dx++ {
				weight := math.Exp(-float64(dx*dx+dy*dy) / (2 * sigma * sigma))
				sum, total = sum+weight*value(min(max(at/p.width+dy, 0), p.height-1)*p.width+min(max(at%p.width+dx, 0), p.width-1)), total+weight
			}
		}
		return sum / total
	}
	score := 0.0
	for _, sigma := range []float64{0.5, 1} {
		u, v := make([]float64, len(a)), make([]float64, len(a))
		for i := range a {
			u[i], v[i] = mean(sigma, i, func(j int) float64 { return a[j] }), mean(sigma, i, func(j int) float64 { return b[j] })
		}
		for i := range a {
			mu, mv := mean(1.5, i, func(j int) float64 { return u[j] }), mean(1.5, i, func(j int) float64 { return v[j] })
			both := mean(1.5, i, func(j int) float64 { return (u[j] - mu) * (v[j] - mv) })
			spread := mean(1.5, i, func(j int) float64 { return (u[j]-mu)*(u[j]-mu) + (v[j]-mv)*(v[j]-mv) })
			score += (2*mu*mv + 1) / (mu*mu + mv*mv + 1) * (2*both + 9) / (spread + 9)
		}
	}
	return score / float64(2*len(a))
}
