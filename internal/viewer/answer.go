package viewer

import (
	"context"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/pieces"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/solve"
)

const (
	// A page of its own carries the answers for a box of up to maxAnswered places,
	// and the turns for up to maxSearched patterns that take a search.
	maxAnswered, maxSearched = 600_000, 300
)

// Answer is what the page shows for a cube that is clicked: turns, or why there are none.
type Answer struct {
	*solve.Turns
	Impossible string `json:"impossible,omitempty"`
}

// Inspect answers for the cube at a position.
func Inspect(d *design.Design, report *parity.Report, at design.Position) (Answer, error) {
	c, ok := d.Layout().At(at)
	if !ok {
		return Answer{}, fmt.Errorf("there is no cube at %v", at)
	}
	answers, err := answersTo([]solve.Request{{Pattern: c.Stickers(), Scheme: schemeAt(d, report, c)}}, d.Scheme, nil)
	if err != nil {
		return Answer{}, err
	}
	return answers[0], nil
}

// schemeAt goes through the cubes only where an inventory makes the scheme depend on the others.
func schemeAt(d *design.Design, report *parity.Report, c design.Cube) cube.Scheme {
	if d.Inventory == nil {
		return [...]cube.Scheme{parity.Neither: {}, parity.Standard: d.Scheme, parity.Mirror: d.Scheme.Mirror(), parity.Either: d.Scheme}[report.Fit(c)]
	}
	for other, scheme := range report.Schemes() {
		if other.At == c.At {
			return scheme
		}
	}
	return cube.Scheme{}
}

func answersTo(requests []solve.Request, standard cube.Scheme, progress func(done, total int)) ([]Answer, error) {
	answers := make([]Answer, len(requests))
	var solvable []solve.Request
	var indexes []int
	searched := 0
	for i, r := range requests {
		if r.Scheme == (cube.Scheme{}) {
			answers[i].Impossible = parity.Explain(r.Pattern, standard)
			continue
		}
		if len(pieces.Painted(&r.Pattern)) > 1 {
			if searched++; searched > maxSearched {
				continue
			}
		}
		solvable, indexes = append(solvable, r), append(indexes, i)
	}
	turns, err := solve.All(context.Background(), solvable, solve.Options{Progress: progress})
	for i := range turns {
		answers[indexes[i]].Turns = &turns[i]
	}
	return answers, err
}

// answerTable has the answer for every cube of a design, for a page without a server.
type answerTable struct {
	Answers []Answer `json:"answers"`
	// Places has an index into Answers for each place of the box, by y, then z, then x.
	Places packed `json:"places"`
}

// newAnswerTable returns nil for a design that is too large.
func newAnswerTable(d *design.Design, report *parity.Report, progress func(done, total int)) (*answerTable, error) {
	size := report.Size
	if size[0]*size[1]*size[2] > maxAnswered {
		return nil, nil
	}
	places, index := make([]int32, size[0]*size[1]*size[2]), map[solve.Request]int32{}
	var requests []solve.Request
	for c, scheme := range report.Schemes() {
		r := solve.Request{Pattern: c.Stickers(), Scheme: scheme}
		if _, known := index[r]; !known {
			index[r], requests = int32(len(requests)), append(requests, r)
		}
		places[(c.At[1]*size[2]+c.At[2])*size[0]+c.At[0]] = index[r]
	}
	answers, err := answersTo(requests, d.Scheme, progress)
	return &answerTable{answers, pack(places)}, err
}
