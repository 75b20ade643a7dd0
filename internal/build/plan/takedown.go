package plan

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/solve"
)

// maxOldBox bounds the box around the cubes of an old guide, which is laid out whole.
const maxOldBox = 32_000_000

// NewTakeDown returns the solved plan that brings every old cube back to solved.
func NewTakeDown(ctx context.Context, from *Old, o solve.Options) (*Plan, error) {
	d, err := from.asDesign()
	if err != nil {
		return nil, err
	}
	report, err := parity.CheckContext(ctx, d)
	if err != nil {
		return nil, err
	}
	p := &Plan{Design: d, Report: report, Options: Options{From: from, Avoid: o.Avoid}, TakeDown: true}
	all := make([]int, len(from.Cubes))
	for i := range all {
		all[i] = i
	}
	return p, p.takeDown(ctx, all, o)
}

func (p *Plan) newSpare() *Plan {
	return &Plan{Design: p.Design, Report: p.Report, Options: p.Options, TakeDown: true}
}

// takeDown gives an empty plan a place and turns for some of its old cubes, which are given by their indexes.
func (p *Plan) takeDown(ctx context.Context, cubes []int, o solve.Options) error {
	index := map[solve.Request]int32{}
	var undoings []cube.Moves
	for _, i := range cubes {
		old := &p.From.Cubes[i]
		held, _ := cube.NewScheme("", pieces.Centers(&old.State))
		card := Card{Pattern: held.Solved(), Scheme: old.Scheme, From: old.State}
		n, known := index[card.request()]
		if !known {
			n = int32(len(p.Cards))
			index[card.request()] = n
			p.Cards, undoings = append(p.Cards, card), append(undoings, old.Undo)
		}
		p.Cards[n].Count++
		p.Places = append(p.Places, Place{At: old.At, Card: n, origin: int32(i + 1)})
	}
	if err := p.solveBack(ctx, undoings, o); err != nil {
		return err
	}
	return p.replay(ctx)
}

// solveBack gives each card the shorter of two sequences: the one that a search finds, and the reverse of the turns
// that made the cube. A solved cube may end up in any hold, so a sequence that leaves any one face alone can be held
// to avoid the wanted face.
func (p *Plan) solveBack(ctx context.Context, undoings []cube.Moves, o solve.Options) error {
	anyFace := o
	anyFace.Avoid = nil
	if err := solveCards(ctx, p.unsolved(), anyFace); err != nil {
		return err
	}
	undone := make([]*solve.Turns, len(p.Cards))
	for i := range p.Cards {
		c := &p.Cards[i]
		if undoings[i] != nil {
			turns := *c.Turns
			turns.Moves, turns.Shortest = undoings[i], turns.Shortest && len(undoings[i]) == len(turns.Moves)
			undone[i] = p.heldToAvoid(turns)
		}
		c.Turns = p.heldToAvoid(*c.Turns)
	}
	rest := p.unsolved()
	if err := solveCards(ctx, rest, o); err != nil {
		return err
	}
	for _, c := range rest {
		c.Turns.Shortest = false // only one hold was searched
	}
	for i := range p.Cards {
		c := &p.Cards[i]
		if undone[i] != nil && len(undone[i].Moves) < len(c.Turns.Moves) {
			c.Turns = undone[i]
		}
		if made, _ := c.Turns.Result(); pieces.IsSolved(&made) {
			c.Pattern = made
		}
	}
	return nil
}

// heldToAvoid returns the same turns in a hold that spares the face to avoid, or nil if there is none.
func (p *Plan) heldToAvoid(t solve.Turns) *solve.Turns {
	for rotation := range space.Rotations {
		if turned := rotated(t, rotation); !p.turnsAvoided(turned.Moves) {
			return &turned
		}
	}
	return nil
}

// asDesign returns a design that shows what the old cubes show.
func (o *Old) asDesign() (*design.Design, error) {
	if o.Design != nil {
		return o.Design, nil
	}
	shape, err := o.shape()
	if err != nil {
		return nil, err
	}
	spec := o.Spec
	spec.Shape, spec.Seeds, spec.Iterations, spec.Paintings, spec.Overrides = shape, nil, nil, []design.Painting{}, nil
	spec.Paste = slices.ContainsFunc(o.Cubes, func(c OldCube) bool { return c.Paste != cube.Stickers{} })
	bare, err := design.New(spec)
	if err != nil {
		return nil, err
	}
	if bare.Layout().Size() != o.Size {
		return nil, errors.New("the old guide's positions do not start from 0 on every axis")
	}
	if bare.Layout().Count() != len(o.Cubes) {
		return nil, errors.New(`the old guide is "hollow", and yet has hidden cubes`)
	}
	var stocks []design.Stock
	for _, old := range o.Cubes {
		stocks = WithOneMore(stocks, old.Scheme)
		c, _ := bare.Layout().At(old.At)
		for _, f := range pieces.Painted(&old.Shown) {
			if c.Exposed(f) && !(spec.OnTable && f == cube.Down && old.At[1] == 0) {
				spec.Overrides = append(spec.Overrides, design.Override{At: old.At, Face: f, Stickers: old.Shown.Face(f)})
			}
		}
	}
	d, err := design.New(spec)
	if err != nil {
		return nil, err
	}
	d.Scheme, d.Inventory = cmp.Or(spec.Scheme, standardAmong(stocks)), stocks
	d.SchemeNames = spec.SchemeNames // New has dropped those of the inventory
	return d, nil
}

// standardAmong returns the scheme that a guide need not point out: the commonest that is not a mirror.
func standardAmong(stocks []design.Stock) cube.Scheme {
	weight := func(s design.Stock) int {
		if strings.HasSuffix(s.Scheme.String(), "-mirror") {
			return 0
		}
		return s.Cubes
	}
	return slices.MaxFunc(stocks, func(a, b design.Stock) int { return cmp.Compare(weight(a), weight(b)) }).Scheme
}

func (o *Old) shape() (design.Shape, error) {
	width, height, depth := o.Size[0], o.Size[1], o.Size[2]
	if float64(width)*float64(height)*float64(depth) > maxOldBox {
		return design.Shape{}, fmt.Errorf("the old cubes lie in a box of %d×%d×%d, past the limit of %s places",
			width, height, depth, words.Number(maxOldBox))
	}
	emptyRow := make([]bool, width)
	emptyLayer := slices.Repeat([][]bool{emptyRow}, depth)
	layers := slices.Repeat([][][]bool{emptyLayer}, height)
	for i, c := range o.Cubes {
		x, y, z := c.At[0], c.At[1], c.At[2]
		startsLayer := i == 0 || o.Cubes[i-1].At[1] != y
		if startsLayer {
			layers[y] = slices.Clone(emptyLayer)
		}
		if startsLayer || o.Cubes[i-1].At[2] != z {
			layers[y][z] = make([]bool, width)
		}
		layers[y][z][x] = true
	}
	return design.Shape{Kind: design.LayersShape, Layers: layers}, nil
}
