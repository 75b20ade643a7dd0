package dither

import (
	"math"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/mosaic/internal/lab"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

const faceSide = 40

// squareFace is one face that fills a picture of random stickers.
func squareFace() *people {
	random, palette, h := testkit.Random(1), cube.DefaultPalette(), &subject.Head{}
	p := &Picture{Width: faceSide, Height: faceSide, Fixed: make([]cube.Color, faceSide*faceSide)}
	p.Palette = lab.NewPalette(&palette, nil, nil)
	p.Usable = p.Palette.Tones
	all := num.Plane{Width: faceSide, Height: faceSide, Values: slices.Repeat([]float32{1}, len(p.Fixed))}
	s := &people{Picture: p, heads: []*subject.Head{h}, features: all.Blank(), face: all, person: all, size: 50}
	for i := range p.Fixed {
		at := num.MiddleOf(i, faceSide)
		local := num.Pt((at.X-faceSide/2)/s.size, (at.Y-faceSide/2)/s.size+subject.FeaturesOval.Y)
		s.nearest, s.local = append(s.nearest, h), append(s.local, local)
		s.features.Values[i] = num.Ramp(subject.FeaturesOval.Reach(local), 1.25, 1)
		p.Colors = append(p.Colors, p.Usable[random.IntN(len(p.Usable))])
	}
	return s
}

func (s *people) drawn(lightness func(x, y int) float32) num.Plane {
	p := s.face.Blank()
	for i := range p.Values {
		p.Values[i] = lightness(i%s.Width, i/s.Width)
	}
	return p
}

func (s *people) plainSpeckCount() (count int) {
	for i, c := range s.Colors {
		if !slices.Contains(s.AppendNeighbors(nil, i), c) {
			count++
		}
	}
	return count
}

func TestAPortraitsPricesAreWhatChangesCost(t *testing.T) {
	s, random := squareFace(), testkit.Random(2)
	wanted := s.drawn(func(x, y int) float32 { return float32(35 + x + y/2) })
	s.Picture.Eye = s.eye(wanted, nil, 0.5)
	// plainCost is the whole picture's, at half strength.
	plainCost := func() (cost float64) {
		e, errors := s.Eye, wanted.Blank()
		for i, c := range s.Colors {
			errors.Values[i] = e.Senses[0].Weight.Values[i] * (s.Palette.Shades[c][0] - wanted.Values[i])
			cost += float64(e.Prices[c] + s.BiasOn(i, c))
			for j := range num.Beside(i, wanted.Size()) {
				if s.Colors[j] != c {
					cost += float64(e.EdgePrices[i])
				}
			}
		}
		wide := errors.Blurred(num.Gaussian(areaBlur))
		for i, near := range errors.Blurred(num.Gaussian(roomBlur)).Values {
			cost += float64(near*near-0.8*wide.Values[i]*wide.Values[i]) / 2
		}
		return cost
	}
	s.Refresh()
	for range 100 {
		// The blurs continue the picture's edges outward, which prices leave out.
		i := (8+random.IntN(24))*faceSide + 8 + random.IntN(24)
		before, c := plainCost(), s.Usable[random.IntN(len(s.Usable))]
		price := s.Price(i, c)
		s.Set(i, c)
		s.Refresh()
		if cost := plainCost() - before; math.Abs(cost-float64(price)) > 0.02 {
			t.Fatalf("sticker %d had the price %v, and cost %v", i, price, cost)
		}
	}
}

func TestSpecksAreCountedAsAPlainCountDoes(t *testing.T) {
	s, random := squareFace(), testkit.Random(3)
	s.Picture.Eye = &Eye{speck: 1}
	for range 300 {
		i := random.IntN(len(s.Colors))
		partner, c := i, s.Usable[random.IntN(len(s.Usable))]
		if other := i + faceSide - 1; other < len(s.Colors) && i%faceSide > 0 && random.IntN(2) == 0 {
			partner, c = other, s.Colors[other]
		}
		before, change := s.plainSpeckCount(), s.speckChange(i, c, partner)
		s.Colors[partner], s.Colors[i] = s.Colors[i], c
		if want := s.plainSpeckCount() - before; change != float32(want) {
			t.Fatalf("stickers %d and %d make %d more specks, not %v", i, partner, want, change)
		}
	}
}

func TestFromAfarAThinLineKeepsItsDepthAndSkinItsTone(t *testing.T) {
	const skin, line, lineRow = 80, 55, 20
	s := squareFace()
	wanted := s.drawn(func(_, y int) float32 {
		if y == lineRow {
			return line
		}
		return skin
	})
	s.choose(t.Context(), lab.Image{s.sharpened(wanted), wanted.Blank(), wanted.Blank()}, nil, 0.5, 0)
	levels := s.Palette.Levels(0)
	seen := s.drawn(func(x, y int) float32 { return levels[s.Colors[y*s.Width+x]] }).Blurred(num.Gaussian(roomBlur))
	meanOfRow := func(y int) (mean float32) {
		for _, value := range seen.Values[y*s.Width:][:s.Width] {
			mean += value / faceSide
		}
		return mean
	}
	// A face is known better with its lines a little deeper than they are.
	if got := meanOfRow(lineRow); got > line || got < line-6 {
		t.Errorf("the line is seen as %.1f, want %d", got, line)
	}
	if got := meanOfRow(lineRow + 6); num.Abs(got-skin) > 7 || s.plainSpeckCount() > 0 {
		t.Errorf("the skin is seen as %.1f, with %d specks", got, s.plainSpeckCount())
	}
}

func TestHairBesideATurnedFaceDoesNotTakeUpItsRange(t *testing.T) {
	const hair, eyes, skin, sky = 5, 45, 70, 98
	for _, beside := range []float32{hair, sky} {
		s := squareFace()
		photo := s.drawn(func(x, y int) float32 {
			switch {
			case x < 11:
				return beside
			case y >= 11 && y < 14:
				return eyes
			}
			return skin
		})
		if dark, bright := s.rangeOf(s.heads[0], photo); dark != eyes || bright != skin {
			t.Errorf("beside %v, the range is %v to %v", beside, dark, bright)
		}
	}
}

func TestSmallAndHugeFacesAreSharpenedLess(t *testing.T) {
	depthAt := func(size float32) float32 {
		s := squareFace()
		s.size = size
		photo := s.drawn(func(_, y int) float32 { return 80 - 20*num.Ramp(num.Abs(float32(y-20)), 1, 0) })
		return 60 - s.sharpened(photo).Values[20*faceSide+20]
	}
	if small, usual, huge := depthAt(15), depthAt(50), depthAt(150); small > usual/2 || huge > usual/2 || usual < 3 {
		t.Errorf("a line is deepened by %.1f, %.1f and %.1f", small, usual, huge)
	}
}

func TestDarkHairKeepsItsStrands(t *testing.T) {
	s := squareFace()
	for i := range s.local {
		s.local[i].Y = -0.9
	}
	levels := s.Palette.Levels(0)
	wanted := s.drawn(func(x, _ int) float32 { return levels[s.Palette.Tones[x%2]] })
	s.choose(t.Context(), lab.Image{wanted, wanted.Blank(), wanted.Blank()}, nil, 0.5, 0)
	for i, c := range s.Colors {
		if c != s.Palette.Tones[i%2] {
			t.Fatalf("sticker %d became %s", i, c)
		}
	}
}
