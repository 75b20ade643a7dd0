package studio

import (
	"errors"
	"fmt"
	"image"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/mosaic"
)

func init() { offer("photo.facts", photoFactsOfWork) }

// photoFacts is what the Photo screen knows of a mosaic once it has the photos.
type photoFacts struct {
	// Front is left out for text alone. Back is the same as Front for a back in opposite colors, which is its mirror image.
	Front photoPlacement `json:"front,omitzero"`
	Back  photoPlacement `json:"back,omitzero"`
	// Right is for a zigzag alone.
	Right photoPlacement `json:"right,omitzero"`
	// Size is the wall's or the box's, before cubes are left out. A zigzag counts as one cube deep.
	Size  [3]int         `json:"size"`
	Hand  photoHandEdits `json:"hand"`
	Turns int            `json:"turns"`
	Notes []string       `json:"notes"`
	// Style is the one that was used. Mixes says whether it takes a strength,
	// and Tones has the colors between which the thresholds lie, darkest first.
	Style string           `json:"style"`
	Mixes bool             `json:"mixes"`
	Tones []cube.Color     `json:"tones"`
	Logo  []photoLogoShade `json:"logo"`
}

// photoPlacement says where a photo lies on a side of the wall. Pixels is the photo's
// size, Crop the part of it that is used, and Place the stickers that show that part.
type photoPlacement struct {
	File   photoFile `json:"file"`
	Pixels [2]int    `json:"pixels"`
	Crop   photoBox  `json:"crop"`
	Place  photoBox  `json:"place"`
	// Outline is left out if nothing was taken for the subject.
	Outline *photoOutline `json:"outline,omitempty"`
}

// photoOutline is a mask of the whole photo. Runs counts its cells row by row, by turns those that are dropped and kept.
type photoOutline struct {
	Size [2]int `json:"size"`
	Runs []int  `json:"runs"`
}

func photoOutlineOf(mask *image.Alpha) *photoOutline {
	if mask == nil {
		return nil
	}
	runs := []int{0}
	for _, opacity := range mask.Pix {
		if isKept := opacity > 127; isKept == (len(runs)%2 == 1) {
			runs = append(runs, 0)
		}
		runs[len(runs)-1]++
	}
	return &photoOutline{[2]int{mask.Rect.Dx(), mask.Rect.Dy()}, runs}
}

// photoBox is a rectangle's left, top, width and height.
type photoBox [4]int

func photoBoxOf(r image.Rectangle) photoBox { return photoBox{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }

func (b photoBox) rectangle() image.Rectangle { return image.Rect(b[0], b[1], b[0]+b[2], b[1]+b[3]) }

// photoHandEdits counts what the user changed by hand after the mosaic was made.
type photoHandEdits struct {
	Stickers int  `json:"stickers"`
	Reshaped bool `json:"reshaped"`
	// IsUntold is set if the text does not say what was drawn, and these differences are too many to put down to a hand.
	IsUntold bool `json:"isUntold,omitzero"`
}

func photoHandEditsIn(h handedit.Edits) photoHandEdits {
	return photoHandEdits{Stickers: h.Stickers(), Reshaped: h.Reshaped}
}

// photoLogoShade is one of a flat picture's own shades, and the sticker color that it got.
type photoLogoShade struct {
	Name   string     `json:"name"`
	Digits string     `json:"digits"`
	Color  cube.Color `json:"color"`
}

func photoFactsOfWork(c *call, w photoWork) (photoFacts, error) {
	request, err := c.photoRequestOf(w)
	if err != nil {
		return photoFacts{}, err
	}
	m, err := request.Mosaic(c.ctx)
	if err != nil {
		return photoFacts{}, photoWorded(err)
	}
	if edits, ok := request.Old.HandEdits(); ok {
		return photoFactsOf(m, request.Old.Drawing, w.Photos, photoHandEditsIn(edits)), nil
	}
	// The text has no drawing, so only making it again tells what was painted, and where the photos lie.
	var hand photoHandEdits
	result, err := revise.Make(c.ctx, request)
	if conflict, ok := errors.AsType[*revise.Conflict](err); ok {
		hand = photoHandEditsIn(conflict.Edits)
		hand.IsUntold, request.Hand = conflict.Cause == revise.Untold, revise.DropHandEdits
		result, err = revise.Make(c.ctx, request)
	} else if err == nil {
		hand = photoHandEditsIn(result.Kept)
	}
	if err != nil {
		return photoFacts{}, photoWorded(err)
	}
	return photoFactsOf(m, result.Drawing, w.Photos, hand), nil
}

func photoFactsOf(m *mosaic.Mosaic, drawing *revise.Drawing, files photoFiles, hand photoHandEdits) photoFacts {
	placement := func(f cube.Face) photoPlacement {
		side, isDrawn := drawing.Sides[f]
		for _, key := range []photoKey{photoKeys[f], photoFront} {
			if file, isGiven := files[key]; isDrawn && isGiven && strings.HasPrefix(string(file.ID), side.Photo) {
				return photoPlacement{
					file, [2]int{side.Pixels.X, side.Pixels.Y}, photoBoxOf(side.Crop), photoBoxOf(side.Place), photoOutlineOf(m.Outline(f)),
				}
			}
		}
		return photoPlacement{}
	}
	style := m.Chosen.Style
	facts := photoFacts{
		Front: placement(cube.Front), Back: placement(cube.Back), Size: m.Options.Size, Hand: hand, Turns: m.Turns,
		Notes: photoNotesOf(m), Style: style.String(), Mixes: style.Mixes(), Tones: []cube.Color{}, Logo: []photoLogoShade{},
	}
	if m.Design.Layout().IsZigzag() {
		facts.Right, facts.Size[2] = placement(cube.Right), 1
	}
	if style.FollowsTones() {
		facts.Tones = append(facts.Tones, m.Chosen.Colors...)
	}
	for _, s := range m.Chosen.Logo {
		if own := (photoLogoShade{s.Name, strings.TrimPrefix(shade.Hex(s.Shade), "#"), s.Color}); !slices.Contains(facts.Logo, own) {
			facts.Logo = append(facts.Logo, own)
		}
	}
	return facts
}

// photoAdvice names the controls that overrule each choice of a note.
var photoAdvice = map[mosaic.Topic]string{
	mosaic.SubjectTaken:    "; “Outline” shows and mends it, and “Background” can keep the photo's own",
	mosaic.NoSubject:       "; under “Outline”, a stroke of “Keep” marks one",
	mosaic.FacesTooSmall:   "; use more cubes, or a closer frame",
	mosaic.LettersTooSmall: "; use more cubes, or leave it out of the frame and type it as a caption",
	mosaic.StyleChosen:     "; the portrait style follows light and dark only",
	mosaic.TonesByShade:    "; “Usual order of tones” keeps blue darkest",
}

func photoNotesOf(m *mosaic.Mosaic) []string {
	notes, isZigzag := []string{}, m.Design.Layout().IsZigzag()
	for _, n := range m.Notes {
		// The panel has a control for each shade, and the other two are about one change.
		if n.Topic == mosaic.ShadesNamed || n.Topic == mosaic.Revised || n.Topic == mosaic.DrawnAnew {
			continue
		}
		if about, ok := strings.CutPrefix(n.Text, "The front photo: "); ok && isZigzag {
			n.Text = "The left photo: " + about
		} else if ok && m.Options.Photos == [6]*mosaic.Photo{cube.Front: m.Options.Photos[cube.Front]} {
			n.Text = "The photo: " + about
		}
		advice := photoAdvice[n.Topic]
		isAbout := func(f cube.Face) bool { return strings.HasPrefix(n.Text, fmt.Sprintf("The %s photo: ", f)) }
		if !isZigzag && slices.ContainsFunc([]cube.Face{cube.Right, cube.Left, cube.Up, cube.Down}, isAbout) {
			advice = "" // the page has no controls for those photos
		} else if m.Options.Shape != nil {
			advice = strings.Replace(advice, "use more cubes", "use a larger shape", 1)
		}
		notes = append(notes, n.Text+advice+".")
	}
	return notes
}
