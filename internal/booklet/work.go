package booklet

import "github.com/cubeloom/cubeloom/internal/words"

// workFor fits what the cover says of the work to the kind of pages that follow.
func (doc *document) workFor(usual string) string {
	text := usual
	if doc.options.Scrambled {
		text = "The cubes may be scrambled in any way. Make each face as the next page shows, and build from the bottom up."
	} else if doc.options.Beginner {
		text += " The next page explains the pictures."
	}
	if doc.options.Builders > 1 {
		if builders := Builders(doc.Plan, doc.options); builders > 1 {
			text += " There are sheets for " + words.Count(builders, "builder") + "."
		}
	}
	return text
}
