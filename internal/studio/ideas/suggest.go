package ideas

import (
	"cmp"
	"context"
	"fmt"

	"github.com/cubeloom/cubeloom/design/suggest"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/describe"
)

// SuggestOptions asks for Count colorings, after the best Skip.
type SuggestOptions struct {
	Colors    int  `json:"colors"`
	NoMirrors bool `json:"noMirrors"`
	Unpair    bool `json:"unpair,omitzero"`
	NoTurn    bool `json:"noTurn,omitzero"`
	Skip      int  `json:"skip"`
	Count     int  `json:"count"`
}

// Suggest gives the colorings of "cubeloom suggest", in its order.
func (b Base) Suggest(ctx context.Context, o SuggestOptions) (Found, error) {
	if o.Skip < 0 || o.Count < 1 {
		return Found{}, fmt.Errorf("there are no %d colorings after the first %d", o.Count, o.Skip)
	}
	options := suggest.Options{
		Limit: o.Skip + o.Count, Colors: o.Colors, Unpair: o.Unpair, NoTurn: o.NoTurn, RecolorOverrides: true,
		Progress: b.Progress("Checking colorings"),
	}
	result, err := suggest.Colorings(ctx, b.toSearch(o.NoMirrors), options)
	if err != nil {
		return Found{}, err
	}
	found := Found{Notes: describe.Search(result, options)}
	if len(result.Suggestions) == 0 && o.NoMirrors {
		found.Notes = append(found.Notes, allowMirrors)
	}
	if count := len(result.Suggestions); count > 0 && count < options.Limit && !result.CutShort {
		found.Notes = append(found.Notes, "No other coloring can be built with these options."+b.constraints())
	}
	wanted := result.Suggestions[min(o.Skip, len(result.Suggestions)):]
	found.Ideas, err = inParallel(ctx, len(wanted), b.Progress("Drawing colorings"), func(i int) (Idea, error) {
		idea, err := b.idea(ctx, fmt.Sprintf("Coloring %d", o.Skip+i+1), wanted[i].Design)
		idea.Notes = []string{changeNote(b.Design.Layout(), wanted[i].Design.Layout())}
		for _, note := range describe.Suggestion(result, wanted[i]) {
			idea.Notes = append(idea.Notes, words.Capital(note))
		}
		return idea, err
	})
	return found, err
}

// inParallel calls do for each index below count, and returns the results in order.
func inParallel[T any](ctx context.Context, count int, progress func(done, total int), do func(int) (T, error)) ([]T, error) {
	results, faults := make([]T, count), make([]error, count)
	step := parallel.Steps(count, progress)
	err := parallel.Until(ctx, count, func(i int) {
		results[i], faults[i] = do(i)
		step()
	})
	return results, cmp.Or(err, cmp.Or(faults...))
}
