package plan

import (
	"errors"
	"fmt"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/words"
)

// ErrTooLarge is guide.ErrTooLarge.
var ErrTooLarge = errors.New("past the limit")

// CheckSize refuses a design without cubes, or with more than the limit.
func CheckSize(d *design.Design, limit int) error {
	switch count := d.Layout().Count(); {
	case count == 0:
		return errors.New("a guide needs a design with cubes")
	case count > limit:
		return fmt.Errorf("%s are %w of %s for this guide; use a lower iteration or a smaller shape",
			words.Count(count, "cube"), ErrTooLarge, words.Number(limit))
	}
	return nil
}
