package guide

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/solver/pieces"
)

// file is a guide as it was read, in any format. Its turns have not been replayed yet.
type file struct {
	name              string
	head              head
	records, leftOver []record
	schemes           map[string]cube.Scheme // by their names in the records
}

const useTheOriginal = "give the guide as cubeloom wrote it"

func (f *file) errorAt(line int, err error) error { return fmt.Errorf("%s:%d: %w", f.name, line, err) }

func (f *file) damage(r *record, err error) error {
	return f.errorAt(r.line, fmt.Errorf("the cube at %v: %w; %s", r.position(), err, useTheOriginal))
}

func appendRecord(records []record, r record) ([]record, error) {
	if len(records) == MaxCubes {
		return nil, fmt.Errorf("the guide is %w of %s cubes", ErrTooLarge, words.Number(MaxCubes))
	}
	err := r.check()
	return append(records, r), err
}

// built returns the cubes as the guide leaves them. It also sorts the file's records into building order.
func (f *file) built(ctx context.Context) (*plan.Old, error) {
	spec, err := f.head.spec()
	if err != nil {
		return nil, fmt.Errorf("%s: %w; %s", f.name, err, useTheOriginal)
	}
	spec.Name = cmp.Or(spec.Name, f.name)
	if spec.Scheme = f.schemes[f.head.Scheme]; spec.Scheme == (cube.Scheme{}) {
		spec.Scheme, _ = cube.ParseScheme(f.head.Scheme) // no cube is of that scheme, and it may stay unknown
	}
	return f.standing(ctx, spec, f.records)
}

// standing replays some records, and sorts them into building order.
func (f *file) standing(ctx context.Context, spec design.Spec, records []record) (old *plan.Old, err error) {
	slices.SortStableFunc(records, inBuildingOrder)
	old = &plan.Old{Spec: spec, Cubes: make([]plan.OldCube, len(records))}
	for i := range records {
		r := &records[i]
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i > 0 && slices.Equal(r.At, records[i-1].At) {
			return nil, f.damage(r, errors.New("another cube stands there too"))
		}
		if old.Cubes[i], err = r.replay(f.schemes[r.Scheme]); err != nil {
			return nil, f.damage(r, err)
		}
		for axis, n := range r.At {
			old.Size[axis] = max(old.Size[axis], n+1)
		}
	}
	return old, nil
}

func inBuildingOrder(a, b record) int { return plan.BuildingOrder(a.position(), b.position()) }

// spare returns the cubes that are left over as they stand, and the turns that solve them. An earlier release's guide
// has no such turns.
func (f *file) spare() (standing []record, turns []plan.Recorded, err error) {
	slices.SortStableFunc(f.leftOver, inBuildingOrder)
	for _, r := range f.leftOver {
		if r.State == nil || (r.Moves == nil) != (f.leftOver[0].Moves == nil) {
			return nil, nil, f.damage(&r, errors.New(`it is left over, and lacks its "state" or its turns`))
		}
		standing = append(standing, record{At: r.At, Scheme: r.Scheme, Stickers: r.Shown, State: r.State, Paste: r.Paste, line: r.line})
		if r.Moves == nil {
			continue
		}
		r.Before = r.State
		back := plan.Recorded{Turns: r.turns(f.schemes[r.Scheme]), From: new(r.position())}
		if made, err := back.Turns.Result(); err != nil || !pieces.IsSolved(&made) {
			return nil, nil, f.damage(&r, errors.New("it is left over, and its turns do not solve it"))
		}
		turns = append(turns, back)
	}
	return standing, turns, nil
}

func (f *file) plan(ctx context.Context) (*plan.Plan, error) {
	built, err := f.built(ctx)
	if err != nil {
		return nil, err
	}
	before, spare, err := f.spare()
	if err != nil {
		return nil, err
	}
	cubes := make([]plan.Recorded, len(f.records))
	for i, r := range f.records {
		if !r.canReplay() || (r.From == nil) != (r.Before == nil) {
			return nil, f.errorAt(r.line, fmt.Errorf("the cube at %v is on record without the turns that made it, "+
				"so this file can be started from, and not printed", r.position()))
		}
		cubes[i] = plan.Recorded{Turns: r.turns(f.schemes[r.Scheme]), IsUnbuilt: r.Unbuilt}
		if r.From != nil {
			cubes[i].From = new(design.Position(r.From))
			before = append(before, record{At: r.From, Scheme: r.Scheme, Stickers: r.Shown, State: r.Before, Paste: r.Peel, line: r.line})
		}
	}
	var options plan.Options
	if before != nil {
		spec := built.Spec
		spec.Name = cmp.Or(f.head.FromName, "the guide before")
		if options.From, err = f.standing(ctx, spec, before); err != nil {
			return nil, err
		}
	}
	if options.Avoid, err = f.head.avoided(slices.Concat(cubes, spare)); err != nil {
		return nil, fmt.Errorf("%s: %w; %s", f.name, err, useTheOriginal)
	}
	p, err := plan.Restore(ctx, built, cubes, spare, options)
	if err != nil {
		return nil, cmp.Or(ctx.Err(), fmt.Errorf("%s: %w", f.name, err))
	}
	return p, nil
}
