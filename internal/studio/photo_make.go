package studio

import (
	"image"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/mosaic"
)

func init() { offer("photo.make", photoMake) }

// photoWork is how a design came from a photo. The page keeps it beside the design's text.
type photoWork struct {
	Settings photoSettings `json:"settings"`
	// Made is the text that the settings give, without any hand edits.
	Made string `json:"made"`
	// Painted has the hand edits that were carried over to that text.
	Painted []handedit.Patch `json:"painted,omitzero"`

	Front photoPlacement `json:"front"`
	// Back is the same as Front for a back in opposite colors, which is its mirror image.
	Back photoPlacement `json:"back,omitzero"`
	// Size is the wall's width and height before cubes are left out, and Shown the same after.
	Size  [2]int   `json:"size"`
	Shown [2]int   `json:"shown"`
	Turns int      `json:"turns"`
	Notes []string `json:"notes"`
	// Style is the one that was used. Mixes says whether it takes a strength,
	// and Tones has the colors between which the thresholds lie, darkest first.
	Style string       `json:"style"`
	Mixes bool         `json:"mixes"`
	Tones []cube.Color `json:"tones"`
}

// photoPlacement says where a photo lies on a side of the wall. Pixels is the photo's
// size, Crop the part of it that is used, and Place the stickers that show that part.
type photoPlacement struct {
	ID     uploadID `json:"id"`
	Pixels [2]int   `json:"pixels"`
	Crop   photoBox `json:"crop"`
	Place  photoBox `json:"place"`
}

// photoBox is a rectangle's left, top, width and height.
type photoBox [4]int

func photoBoxOf(r image.Rectangle) photoBox { return photoBox{r.Min.X, r.Min.Y, r.Dx(), r.Dy()} }

// photoDesign is a design's current text, and how it was made from a photo, if it was.
type photoDesign struct {
	source
	Photo *photoWork `json:"photo,omitzero"`
}

// photoHandRule says what becomes of painted stickers. Without one they are kept where their picture stays in place.
type photoHandRule string

const (
	photoKeepHandEdits photoHandRule = "keep"
	photoDropHandEdits photoHandRule = "drop"
)

type photoMakeRequest struct {
	Settings photoSettings `json:"settings"`
	// Work has no Photo if the mosaic is the first.
	Work    photoDesign   `json:"work,omitzero"`
	Hand    photoHandRule `json:"hand,omitzero"`
	JustSet photoJustSet  `json:"justSet,omitzero"`
}

// photoMade has a question for the user, or else the new work.
type photoMade struct {
	Question *photoQuestion `json:"question,omitempty"`
	Text     string         `json:"text,omitzero"`
	Photo    photoWork      `json:"photo,omitzero"`
	View     photoView      `json:"view,omitzero"`
}

// photoQuestion is about hand edits that the new picture would spoil.
type photoQuestion struct {
	photoHandEdits
	// Fits is set if the stickers can stay where they are, though the picture moves beneath them.
	Fits bool `json:"fits"`
}

func photoMake(c *call, r photoMakeRequest) (photoMade, error) {
	inText, err := c.photoEditedCubesOf(r.Work)
	if err != nil {
		return photoMade{}, err
	}
	r.Settings.takeEditedCubes(inText, r.JustSet)
	m, err := c.photoMosaicOf(r.Settings)
	if err != nil {
		return photoMade{}, err
	}
	work, err := photoWorkOf(r.Settings, m)
	if err != nil {
		return photoMade{}, err
	}
	if old := r.Work.Photo; old == nil || r.Work.Text == old.Made && old.Painted == nil {
		return photoMade{Text: work.Made, Photo: work, View: photoViewOf(m.Design)}, nil
	}
	return c.photoCarryHandEdits(r, m, work)
}

// photoCarryHandEdits puts the user's hand edits on a new mosaic, or asks what to do with them.
func (c *call) photoCarryHandEdits(r photoMakeRequest, m *mosaic.Mosaic, work photoWork) (made photoMade, err error) {
	hand, err := c.photoHandEditsOf(r.Work)
	if err != nil {
		return made, err
	}
	old, fits := r.Work.Photo, hand.Fits(m.Design)
	moves := hand.Touches(cube.Front) && old.Front != work.Front || hand.Touches(cube.Back) && old.Back != work.Back
	var spec design.Spec
	var kept photoHandEdits
	switch {
	case r.Hand == photoDropHandEdits:
		spec = hand.Without(m.Design)
	case fits && (!moves || r.Hand == photoKeepHandEdits):
		spec, kept, work.Painted = hand.Onto(m.Design), photoHandEditsIn(hand), hand.Painted
	default:
		return photoMade{Question: &photoQuestion{photoHandEditsIn(hand), fits}}, nil
	}
	if r.JustSet.CubeSize {
		spec.CubeSizeMM = m.Design.CubeSizeMM
	}
	if r.JustSet.Scheme {
		spec.Scheme = m.Design.Scheme
	}
	text, err := c.edit(r.Work.source, spec)
	if err != nil {
		return made, err
	}
	text = r.Settings.UpdateHeading(text, m.Chosen)
	d, err := c.designOf(source{r.Work.FileName, text})
	if err != nil {
		return made, err
	}
	view := photoViewOf(d)
	view.Hand = kept
	return photoMade{Text: text, Photo: work, View: view}, nil
}

func (c *call) photoDesignsOf(w photoDesign) (made, edited *design.Design, err error) {
	if made, err = c.designOf(source{w.FileName, w.Photo.Made}); err != nil {
		return nil, nil, err
	}
	edited, err = c.designOf(w.source)
	return made, edited, err
}

func (c *call) photoHandEditsOf(w photoDesign) (handedit.Edits, error) {
	made, edited, err := c.photoDesignsOf(w)
	if err != nil {
		return handedit.Edits{}, err
	}
	return handedit.Find(made, edited, w.Photo.Painted), nil
}

func photoWorkOf(s photoSettings, m *mosaic.Mosaic) (photoWork, error) {
	content, err := m.Design.Spec().Encode()
	if err != nil {
		return photoWork{}, err
	}
	placement := func(f cube.Face, id uploadID) photoPlacement {
		crop, place := m.Placement(f)
		pixels := m.Options.Photos[f].Size()
		return photoPlacement{id, [2]int{pixels.X, pixels.Y}, photoBoxOf(crop), photoBoxOf(place)}
	}
	style := m.Chosen.Style
	work := photoWork{
		Settings: s, Made: s.Heading(m.Chosen) + string(content),
		Front: placement(cube.Front, s.PhotoUpload), Back: placement(cube.Back, s.BackUpload),
		Size: [2]int(m.Options.Size[:]), Shown: [2]int(m.Report.Size[:]), Turns: m.Turns, Notes: photoNotesOf(m),
		Style: style.String(), Mixes: style.Mixes(), Tones: []cube.Color{},
	}
	if s.OppositeBack {
		work.Back = work.Front
	}
	if style.FollowsTones() {
		work.Tones = m.Chosen.Colors
	}
	return work, nil
}

// photoAdvice names the controls that overrule each choice of a note.
var photoAdvice = map[mosaic.Topic]string{
	mosaic.FacesTooSmall:   "; use more cubes, or a closer frame",
	mosaic.LettersTooSmall: "; use more cubes, or leave it out of the frame and type it as a caption",
	mosaic.StyleChosen:     "; the portrait style follows light and dark only",
	mosaic.TonesByShade:    "; “Usual order of tones” keeps blue darkest",
}

func photoNotesOf(m *mosaic.Mosaic) []string {
	notes := []string{}
	for _, n := range m.Notes {
		if about, ok := strings.CutPrefix(n.Text, "The front photo: "); ok && m.Options.Photos[cube.Back] == nil {
			n.Text = "The photo: " + about
		}
		notes = append(notes, n.Text+photoAdvice[n.Topic]+".")
	}
	return notes
}
