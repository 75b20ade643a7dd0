package mosaic

import (
	"context"
	"errors"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/quote"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
)

// checkTurns needs the size and the photos resolved.
func (o *Options) checkTurns() error {
	switch {
	case o.Turns == nil:
		return nil
	case *o.Turns < 0:
		return badOption("Turns", "it must be 0 or more, not %d", *o.Turns)
	case o.hasCubesWithSeveralFaces():
		return badOption("Turns", "some of these cubes show several faces, and only the guide's long search can count "+
			"their turns; it is for a wall with one side, or one that is two cubes deep with a photo on its back")
	}
	return nil
}

func (o *Options) hasCubesWithSeveralFaces() bool {
	return o.OppositeBack || !o.hasOnly(cube.Front) && (o.Size[2] == 1 || !o.hasOnly(cube.Front, cube.Back))
}

// turnsNotes says what the limit on the turns changed.
func (o *Options) turnsNotes(job *compose.Job, sides *[6]compose.Side) (notes remarks) {
	if o.Turns == nil {
		return nil
	}
	savings := sides[cube.Front].Savings
	switch earlier := job.Earlier[cube.Front]; {
	case earlier != nil && earlier.Stickers != nil: // the kept cubes have saved their turns already
	case savings.FreeTurns == 0:
		notes.add("The limit of %s does nothing here, since the picture takes no more", words.Count(*o.Turns, "turn"))
	default:
		notes.add("With no limit the picture would take %s", words.Count(savings.FreeTurns, "turn"))
	}
	notes.addIf(savings.FixedChanged > 0, "The limit changes %s of lettering, border or background; keeping them all takes at least %s",
		words.Count(savings.FixedChanged, "sticker"), words.Count(savings.FixedTurns, "turn"))
	return notes
}

// countTurns fills in Turns and TurnsEstimated, as the quote of the design has them.
func (m *Mosaic) countTurns(ctx context.Context) error {
	work, err := quote.WorkOf(ctx, m.Report)
	if err != nil {
		return err
	}
	m.Turns, m.TurnsEstimated = work.Turns, work.Estimated
	if limit := m.Options.Turns; limit != nil && (m.Turns > *limit || m.TurnsEstimated) {
		return errors.New("internal error, please report it: this mosaic does not keep to its turns")
	}
	return nil
}
