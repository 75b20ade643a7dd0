package mosaic

import (
	"fmt"

	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
)

// subjectNotes says what was taken for a photo's subject, or that nothing was. What the network missed is not known, so it asks for a look.
func (o *Options) subjectNotes(side *compose.Side) []Note {
	isSought := !o.KeepBackground && !o.CutOut && !side.Style.IsFlat() && (o.Style == Auto || o.Style == Face || o.Style == Subject)
	if isSought && !side.Asked.HasGround && !side.Source.Outline().IsSure {
		return []Note{{NoSubject, "no subject was found for certain, so nothing is cut away"}}
	} else if !side.Asked.HasGround {
		return nil
	}
	taken, missed := "the person", "a pet or anyone else"
	if len(side.Faces) > 1 {
		taken = fmt.Sprintf("%d people", len(side.Faces))
	} else if bounds := side.Source.Outline().Bounds; side.Faces == nil {
		third := 3 * (bounds.Min.X + bounds.Max.X) / (2*side.Source.Size().X + 1)
		taken, missed = "the shape "+[3]string{"on its left", "in its middle", "on its right"}[third], "a part of it or a companion"
	}
	return []Note{{SubjectTaken, fmt.Sprintf("took %s for the subject, and made the rest %s, so check whether %s was cut away", taken, side.Background, missed)}}
}
