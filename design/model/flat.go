package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/cubeloom/cubeloom/internal/base/space"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

var errTooLow = errors.New("nothing of it is left at this size; make it larger")

// flat is the source of lettering or a silhouette, which at makes in any height from least up.
// Own is its height if no size is asked for.
func flat(ctx context.Context, least, own int, at func(height int) (draft, error)) source {
	return func(target voxel.Target) (draft, error) {
		switch height := cmp.Or(target.Height, own); {
		case target.Cubes > 0:
			return largest(ctx, least, target.Cubes, at)
		case height < least:
			return draft{}, fmt.Errorf("it must be at least %d cubes high", least)
		default:
			return at(height)
		}
	}
}

// largest returns the draft that uses most of so many cubes.
func largest(ctx context.Context, least, cubes int, at func(height int) (draft, error)) (draft, error) {
	drafts, fewest := map[*voxel.Solid]draft{}, voxel.MaxPlaces
	best, err := voxel.Fit(ctx, [3]float64{1, 1, 1}, voxel.Target{Cubes: cubes}, func(size space.Vec) (voxel.Figure, error) {
		d, err := at(max(size[1], least))
		if errors.Is(err, errTooLow) {
			d, err = draft{solid: voxel.Box(space.Vec{1, 1, 1})}, nil
		} else if err == nil {
			drafts[d.solid], fewest = d, min(fewest, d.solid.Count())
		}
		return voxel.Figure{Solid: d.solid}, err
	})
	d, found := drafts[best.Solid]
	if fewest > cubes && len(drafts) > 0 && !found {
		err = fmt.Errorf("even at its lowest it takes %s", words.Count(fewest, "cube"))
	} else if err == nil && !found {
		err = errTooLow
	}
	return d, err
}

func checkBox(width, height, depth int) error {
	if err := voxel.CheckSize(space.Vec{width, height, depth}); err != nil {
		return fmt.Errorf("%w; make it smaller", err)
	}
	return nil
}
