package mosaic

import (
	"fmt"

	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
)

// subjectNotes says what was taken for a photo's subject, or that nothing was.
func (o *Options) subjectNotes(side *compose.Side) []Note {
	switch {
	case side.Asked.HasGround:
		return []Note{{SubjectTaken, fmt.Sprintf("took %s for the subject, and made the rest %s", subjectOf(side), side.Background)}}
	case o.KeepBackground || o.CutOut || side.Style.IsFlat() || o.Style != Auto && o.Style != Face && o.Style != Subject:
		return nil
	case side.Source.Outline().IsSure: // the frame has left it out, or an earlier drawing is kept
		return nil
	}
	return []Note{{NoSubject, "no subject was found for certain, so nothing is cut away"}}
}

func subjectOf(side *compose.Side) string {
	switch people := len(side.Faces); {
	case people == 1:
		return "the person"
	case people > 1:
		return fmt.Sprintf("%d people", people)
	}
	bounds := side.Source.Outline().Bounds
	third := 3 * (bounds.Min.X + bounds.Max.X) / (2*side.Source.Size().X + 1)
	return "the shape " + [3]string{"on its left", "in its middle", "on its right"}[third]
}
