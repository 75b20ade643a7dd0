// Package faces finds people's faces in a picture, with the cascade from Nenad Markuš's pico.
//
// One pass of the cascade cannot tell a turned head from a knot in a tree: both
// score about 10. So a first pass only gathers candidates, upright and tilted.
// Each is then cut out at one size and tried many times over: at small shifts,
// at several tilts, and mirrored. A real face is found in most of those tries,
// and an accident of texture in few.
package faces

import (
	"cmp"
	"image"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/parallel"
)

// Side is the longer side of a picture that suits Find. A larger one only takes longer.
const Side = 640

const (
	smallestFace = 25 // in pixels
	// mostCandidates bounds the work on a crowd, or on a picture full of near misses.
	mostCandidates = 40
	// A picture has many places for a small false face, and few for a large one.
	// No limit keeps every one out: a hand can score over 60, and a true face under 30.
	hopelessScore, weakScore, fairScore, sureScore = 3, 27, 45, 140
)

// Face is a square from just above the brows to the chin.
type Face struct {
	Middle image.Point
	Size   int
	// Tilt is in degrees, clockwise.
	Tilt  int
	Score float32
}

// Find returns the faces in a picture, the largest first. It uses whole numbers
// only, apart from sums of scores, and so gives the same on every machine.
func Find(picture *image.Gray) []Face {
	found := candidates(picture)
	parallel.For(len(found), func(i int) { found[i] = judge(picture, found[i]) })
	found = believed(strongest(found), max(picture.Rect.Dx(), picture.Rect.Dy()))
	slices.SortStableFunc(found, func(a, b Face) int { return b.Size - a.Size })
	return found
}

// believed keeps those that score enough for their size. The best must come first.
func believed(found []Face, longerSide int) []Face {
	if len(found) == 0 || found[0].Score < scoreNeededAlone(found[0], longerSide) {
		return nil
	}
	best := found[0]
	return slices.DeleteFunc(found, func(f Face) bool {
		isCompanion := 10*f.Size >= longerSide && 3*max(f.Size, best.Size) <= 4*min(f.Size, best.Size)
		// Where one face is very clear, a companion's would be clearer than a hand is.
		scoresEnough := f.Score >= fairScore && 12*f.Score >= best.Score
		return f != best && f.Score < sureScore && !(isCompanion && scoresEnough)
	})
}

func scoreNeededAlone(f Face, longerSide int) float32 {
	byFifths := [...]float32{sureScore, fairScore, weakScore}
	return byFifths[min(5*f.Size/longerSide, len(byFifths)-1)]
}

// passes are the tilts of the first scan. Tilted faces are sought in fewer pixels, and so from a larger size.
var passes = [...]struct{ tilt, scale, step int }{
	{0, unit, 3}, {-15, 2 * unit, 2}, {15, 2 * unit, 2}, {-32, 2 * unit, 2}, {32, 2 * unit, 2},
}

// candidates scans the whole picture, and a little beyond its edges.
func candidates(picture *image.Gray) []Face {
	size := picture.Rect.Size()
	margin := min(size.X, size.Y) / 8
	var hits [len(passes)][]Face
	parallel.For(len(passes), func(i int) {
		pass := passes[i]
		covered := size.Add(image.Pt(2*margin, 2*margin))
		if pass.tilt != 0 {
			covered = covered.Add(image.Pt(size.Y, size.X).Div(5))
		}
		view := window{middle: size.Div(2), tilt: pass.tilt, size: covered.Mul(unit).Div(pass.scale), scale: pass.scale}
		pixels, s := view.cut(picture), new(scanner)
		for side := smallestFace; side < min(view.size.X, view.size.Y); side += side / 9 {
			*s = scanner{size: view.size, side: side, step: pass.step + side/32, squares: s.squares}
			hits[i] = append(hits[i], view.scan(pixels, s)...)
		}
	})
	found := strongest(merged(slices.Concat(hits[:]...)))
	found = slices.DeleteFunc(found, func(f Face) bool { return !f.Middle.In(image.Rectangle{Max: size}) })
	return found[:min(len(found), mostCandidates)]
}

// judge examines a candidate, and a doubtful one again from where it was found,
// also slanted either way: that brings a turned head's mouth back under its eyes.
func judge(picture *image.Gray, candidate Face) Face {
	found := examine(picture, candidate, 0)
	if found.Score < hopelessScore || found.Score > sureScore {
		return found
	}
	best := examine(picture, found, 0)
	for _, slant := range []int{-15, 15} {
		best.Score = max(best.Score, examine(picture, found, slant).Score)
	}
	return best
}

// examine tries a candidate at every tilt, and returns it as it was found best, with the score of all tries.
func examine(picture *image.Gray, candidate Face, slant int) Face {
	const faceSide, windowSide = 40, 64
	picture, shrink := reduced(picture, candidate, 50)
	var scanners []*scanner
	for _, side := range []int{32, 36, 40, 45, 50} {
		scanners = append(scanners, &scanner{size: image.Pt(windowSide, windowSide), side: side, step: 2})
	}
	var best Face
	var total float32
	for tilt := candidate.Tilt - 20; tilt <= candidate.Tilt+20; tilt += 10 {
		var hits []Face
		for _, mirrored := range []bool{false, true} {
			view := window{
				middle: picture.Rect.Size().Div(2), size: image.Pt(windowSide, windowSide),
				tilt: tilt, slant: slant, mirrored: mirrored, scale: candidate.Size * unit / faceSide / shrink,
			}
			pixels := view.cut(picture)
			for _, s := range scanners {
				hits = append(hits, view.scan(pixels, s)...)
			}
		}
		found := mean(hits)
		total += found.Score
		if found.Score > best.Score {
			best = found
		}
	}
	best.Middle = candidate.Middle.Add(best.Middle.Sub(picture.Rect.Size().Div(2)).Mul(shrink))
	best.Size, best.Score = best.Size*shrink, total
	return best
}

func (f Face) overlaps(other Face) bool {
	apart, reach := f.Middle.Sub(other.Middle), (f.Size+other.Size)/3
	return apart.X*apart.X+apart.Y*apart.Y < reach*reach
}

func byScore(a, b Face) int { return cmp.Compare(b.Score, a.Score) }

// strongest drops each face that overlaps a better one.
func strongest(all []Face) (kept []Face) {
	slices.SortStableFunc(all, byScore)
	for _, f := range all {
		if !slices.ContainsFunc(kept, f.overlaps) {
			kept = append(kept, f)
		}
	}
	return kept
}

// merged joins the hits on one face at one tilt.
func merged(hits []Face) (faces []Face) {
	slices.SortStableFunc(hits, byScore)
	var groups [][]Face
	for _, hit := range hits {
		i := slices.IndexFunc(groups, func(group []Face) bool {
			first := group[0]
			return first.Tilt == hit.Tilt && first.overlaps(hit) && 2*max(first.Size, hit.Size) < 3*min(first.Size, hit.Size)
		})
		if i < 0 {
			i, groups = len(groups), append(groups, nil)
		}
		groups[i] = append(groups[i], hit)
	}
	for _, group := range groups {
		faces = append(faces, mean(group))
	}
	return faces
}

// mean weighs hits of one tilt by their scores, and sums those.
func mean(hits []Face) (f Face) {
	weights := 0
	for _, hit := range hits {
		weight := 1 + int(hit.Score)
		f = Face{f.Middle.Add(hit.Middle.Mul(weight)), f.Size + hit.Size*weight, hit.Tilt, f.Score + hit.Score}
		weights += weight
	}
	f.Middle, f.Size = f.Middle.Div(max(weights, 1)), f.Size/max(weights, 1)
	return f
}
