package studio

import (
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic"
)

func init() {
	offer("photo.choices", photoChoicesOf)
	offer("photo.candidate", photoCandidateAt)
	offer("photo.freeTurns", photoFreeTurns)
}

// photoChoices has the entries of the panel's lists, each default first, and the default strength and order of tones.
type photoChoices struct {
	Styles   []string     `json:"styles"`
	Presets  []string     `json:"presets"`
	Schemes  []string     `json:"schemes"`
	Strength int          `json:"strength"`
	Tones    []cube.Color `json:"tones"`
}

func photoChoicesOf(*call, struct{}) (photoChoices, error) {
	choices := photoChoices{Strength: settings.DefaultStrength}
	for _, style := range mosaic.Styles() {
		choices.Styles = append(choices.Styles, style.String())
	}
	for _, preset := range mosaic.Presets() {
		choices.Presets = append(choices.Presets, preset.Name)
		if preset.Tones != nil {
			choices.Tones = preset.Tones
		}
	}
	western, japanese := cube.Western(), cube.Japanese()
	for _, scheme := range []cube.Scheme{western, japanese, western.Mirror(), japanese.Mirror()} {
		choices.Schemes = append(choices.Schemes, scheme.String())
	}
	return choices, nil
}

// photoCandidateRequest asks for one candidate at a time, so that each is shown when it is made and none holds up other work.
type photoCandidateRequest struct {
	Work  photoWork `json:"work"`
	Index int       `json:"index"`
}

type photoCandidate struct {
	// Count is how many can be asked for. If there are none, Why says so.
	Count    int             `json:"count"`
	Why      string          `json:"why,omitzero"`
	Label    string          `json:"label"`
	Settings settings.Mosaic `json:"settings"`
	// Front is as in photoView. It is left out for one that cannot be made, or looks no different.
	Front []string `json:"front,omitzero"`
}

func photoCandidateAt(c *call, r photoCandidateRequest) (photoCandidate, error) {
	request, err := c.photoRequestOf(r.Work)
	if err != nil {
		return photoCandidate{}, err
	}
	m, err := request.Mosaic(c.ctx)
	if err != nil {
		return photoCandidate{}, photoWorded(err)
	}
	if m.Report.Cubes > photoManyCubes {
		return photoCandidate{Why: "Other looks are shown for up to " + words.Count(photoManyCubes, "cube") + "."}, nil
	}
	variations := m.Variations()
	candidate := photoCandidate{Count: len(variations), Settings: request.Settings}
	if r.Index < 0 || r.Index >= len(variations) {
		return candidate, nil
	}
	candidate.Settings, candidate.Label = photoVariation(request.Settings, m, variations[r.Index])
	request.Settings = candidate.Settings
	if other, err := request.Mosaic(c.ctx); err == nil {
		own, _ := photoRowsOf(m.Design.Layout(), cube.Front)
		if front, _ := photoRowsOf(other.Design.Layout(), cube.Front); !slices.Equal(front, own) {
			candidate.Front = front
		}
	}
	return candidate, c.ctx.Err()
}

// photoFreeTurns returns what the mosaic would take with no limit.
func photoFreeTurns(c *call, w photoWork) (int, error) {
	request, err := c.photoRequestOf(w)
	if err != nil {
		return 0, err
	}
	request.Settings.Turns = nil
	m, err := request.Mosaic(c.ctx)
	if err != nil {
		return 0, photoWorded(err)
	}
	return m.Turns, nil
}
