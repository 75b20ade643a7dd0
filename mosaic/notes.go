package mosaic

import (
	"fmt"
	"image"
	"math"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/compose"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// Note is one thing to know about a mosaic.
type Note struct {
	Topic Topic
	// Text is a sentence without its period, so that advice can follow.
	Text string
}

// Topic says which choice a note is about, so that a program can point to its own control for that.
type Topic uint8

// The topics.
const (
	Remark          Topic = iota // no choice was made
	Cropped                      // part of a photo was left out
	Framed                       // the frame closed in on heads, or on a whole subject
	FacesTooSmall                // the wall has too few stickers for the faces, or for a subject without one
	StyleChosen                  // Auto took a style for the picture's colors
	OnFourSides                  // one photo was put around a box
	OtherShades                  // pixel art has other shades than the palette; Choices has them
	TonesByShade                 // the palette's shades put the tones in an unusual order
	LettersTooSmall              // the wall has too few stickers for the lettering in a flat picture
	ShadesNamed                  // the shades of a flat picture got sticker colors; Choices has them
	Revised                      // the stickers of Options.Earlier were kept, except where something has changed
	DrawnAnew                    // those of a side could not be kept, because of another photo or the room for it
	SubjectTaken                 // a subject was put on a plain ground
	NoSubject                    // the outline of a subject is unsure, so the photo stays whole
)

const (
	// In stickers: a face is hard to know below smallestFace, and a letter is garbled below smallestLetter and can be read at goodLetter.
	smallestFace, smallestLetter, goodLetter = 25, 6, 7
	// The same for a subject without a face, by the side of a square as large as its bounds.
	smallestSubject, goodSubject = 32, 48
	// A subject fills a wall well enough if it takes goodFill of its width and of its height.
	goodFill = 0.75
)

// photoNotes says how each photo was used. A photo that is on several sides gets each note once.
func (o *Options) photoNotes(sides *[6]compose.Side) (notes []Note) {
	said := map[*Photo][]Note{}
	for _, f := range sideOrder {
		photo, side := o.Photos[f], &sides[f]
		if photo == nil {
			continue
		}
		for _, n := range slices.Concat(o.subjectNotes(side), o.framingNotes(f, side), o.styleNotes(side)) {
			if slices.Contains(said[photo], n) {
				continue
			}
			said[photo] = append(said[photo], n)
			notes = append(notes, Note{n.Topic, fmt.Sprintf("The %s photo: %s", f, n.Text)})
		}
	}
	if front := &sides[cube.Front]; o.Tones == nil && Style(front.Style).FollowsTones() {
		blue, red := slices.Index(front.Colors, cube.Blue), slices.Index(front.Colors, cube.Red)
		if red >= 0 && blue > red {
			notes = append(notes, Note{TonesByShade, "In these shades red is darker than blue, so blue will fringe what is dark"})
		}
	}
	return notes
}

func (o *Options) framingNotes(f cube.Face, side *compose.Side) (notes []Note) {
	add := func(topic Topic, format string, args ...any) {
		notes = append(notes, Note{topic, fmt.Sprintf(format, args...)})
	}
	given, part, wall := subject.Framing{Crop: o.crop(f)}.Offered(side.Source), side.Part, o.cubesOn(f)
	hasMargins := side.HasMargins && o.Shape == nil // a shape has no other proportions to offer
	switch {
	case side.ClosedIn && len(side.Faces) > 1:
		add(Framed, "framed %d heads", len(side.Faces))
	case side.ClosedIn && side.Faces == nil:
		add(Framed, "framed the subject")
		best := subject.Framing{}.Proportions(side.Source, subject.OnSubject)
		fill := min(side.StickersOf(float32(best.X))/float32(side.Asked.Area.Dx()), side.StickersOf(float32(best.Y))/float32(side.Asked.Area.Dy()))
		if columns, rows := wallOf(wall.X*wall.Y, best); o.Shape == nil && image.Pt(columns, rows) != wall &&
			(fill < goodFill || hasMargins && !side.Asked.HasGround) {
			add(Remark, "it does not fill the wall; other proportions, such as %d×%d cubes, would suit it", columns, rows)
		}
	case side.ClosedIn:
		add(Framed, "framed the head")
	case side.KeptWhole && hasMargins:
		add(Remark, "it is kept whole, with margins; other proportions would suit it, and the middle frame would crop it")
	case side.KeptWhole:
	case part.Dy() < given.Dy():
		add(Cropped, "cropped by %d%% at the top and bottom to fill the cubes", percentLost(part.Dy(), given.Dy()))
	case part.Dx() < given.Dx():
		add(Cropped, "cropped by %d%% at the left and right to fill the cubes", percentLost(part.Dx(), given.Dx()))
	}
	if hasMargins && !o.Fit && !side.KeptWhole && side.Faces != nil {
		add(Remark, "it has margins, since no part of the wall's proportions holds every face; other proportions would suit it")
	}
	// A shape cannot be given a size, so it is told how much larger it would have to be.
	what, needed := "wall", func(size string, _ float64) string { return size }
	if o.Shape != nil {
		what, needed = "shape", func(_ string, scale float64) string {
			return fmt.Sprintf("%g times the shape's width and height", math.Ceil(10*scale)/10)
		}
	}
	// The proportions come from the photo's part, since a few stickers give them only roughly.
	cubesFor := func(pixels image.Point, scale float32) string {
		across := float64(side.StickersOf(float32(pixels.X)) * scale / 3)
		return needed(fmt.Sprintf("%.0f×%.0f cubes", math.Ceil(across), math.Ceil(across*float64(pixels.Y)/float64(pixels.X))), float64(scale))
	}
	if n := len(side.Faces); n > 0 && slices.Min(side.Faces) < smallestFace {
		smallest, whom, shown := slices.Min(side.Faces), "the face: it", part.Size()
		if n > 1 {
			whom = fmt.Sprintf("%d faces: one", n)
		}
		if side.ClosedIn && side.HasMargins {
			shown = o.framing().Proportions(side.Source, subject.OnHeads)
		}
		add(FacesTooSmall, "the %s is too small for %s gets only %s across, and a good likeness takes about %s",
			what, whom, words.Count(max(int(smallest), 1), "sticker"), cubesFor(shown, subject.GoodFace/smallest))
	} else if n == 0 && (side.ClosedIn || side.Asked.HasGround) {
		shown := subject.Framing{Crop: o.crop(f), Whole: !side.ClosedIn}.Proportions(side.Source, subject.OnSubject)
		bounds := side.Source.Outline().Bounds
		if size := side.StickersOf(num.Sqrt(float32(bounds.Dx() * bounds.Dy()))); size > 0 && size < smallestSubject {
			add(FacesTooSmall, "the %s is too small for the subject to be known: a good likeness takes about %s", what, cubesFor(shown, goodSubject/size))
		}
	}
	if size := float64(side.LetterSize); size > 0 && size < smallestLetter {
		stickers := wall.Mul(3)
		if o.Text == "" && o.Border == 0 { // margins need not grow with it
			stickers = side.Place.Size()
		}
		cubes := fmt.Sprintf("%.0f×%.0f cubes", math.Ceil(float64(stickers.X)*goodLetter/(3*size)), math.Ceil(float64(stickers.Y)*goodLetter/(3*size)))
		add(LettersTooSmall, "the %s is too small for its smallest lettering: a letter gets only %s, and takes about %s to be read",
			what, words.Count(max(int(size), 1), "sticker"), needed(cubes, goodLetter/size))
	}
	if part.Dx() < side.Place.Dx() && part.Dy() < side.Place.Dy() {
		add(Remark, "it has only %d×%d pixels for %d×%d stickers", part.Dx(), part.Dy(), side.Place.Dx(), side.Place.Dy())
	}
	return notes
}

// percentLost rounds, but never to nothing or to all.
func percentLost(kept, all int) int { return min(max((200*(all-kept)+all)/(2*all), 1), 99) }

func (o *Options) styleNotes(side *compose.Side) (notes []Note) {
	for _, text := range side.Remarks {
		notes = append(notes, Note{Text: text})
	}
	add := func(topic Topic, text string) { notes = append(notes, Note{topic, text}) }
	style := Style(side.Style)
	isUnchanged := style == Auto && len(o.Recolor) == 0 && hasOnlyShadesOf(side.Shades, o.Palette)
	switch {
	case isUnchanged && o.Turns != nil:
		add(Remark, "it is pixel art, and changes only where turns must be saved")
	case isUnchanged && o.hasCubesWithSeveralFaces() && !o.OppositeBack:
		add(Remark, "it is pixel art, and changes only where a cube cannot show it with its other sides")
	case isUnchanged:
		add(Remark, "it is pixel art, and comes through unchanged")
	case style == Auto && len(o.Recolor) > 0:
		add(Remark, "it is pixel art")
	case style == Auto:
		add(OtherShades, "it is pixel art, and each of its shades becomes the sticker color that is most like it")
	case o.Style == Auto && style == Graphic:
		add(StyleChosen, "it has a few flat colors, so it gets the graphic style")
	case o.Style == Auto && style == Scene:
		add(StyleChosen, "its hues seem to matter, so it gets the scene style")
	case o.Style == Auto && style == Subject && !side.Source.Outline().IsSure:
		add(StyleChosen, "it is mostly gray, so it gets the subject style")
	case o.Style == Face && style == Subject:
		add(Remark, "no face was found, so it gets the subject style")
	}
	if side.Logo != nil && !isUnchanged {
		notes = append(notes, shadesNote(side))
	}
	wantsFaces := o.Style == Face || o.Frame == FaceFrame && o.Crop.Empty() && !o.Fit
	if wantsFaces && side.Faces == nil && !side.ClosedIn && style != Subject {
		add(Remark, "no face was found, so the whole picture sets its frame and its tones")
	}
	return notes
}

func hasOnlyShadesOf(shades, palette cube.Palette) bool {
	for c, shade := range shades {
		if shade.A != 0 && shade != palette[c] {
			return false
		}
	}
	return true
}
