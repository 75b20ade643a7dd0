package guide

import (
	"bytes"
	"slices"
	"strings"
	"testing"
)

func TestAGuideShowsTheSupports(t *testing.T) {
	const arm = "[[X...................], [X...................], [XXXXXXXXXXXXXXXXXXXX]]"
	for _, c := range []struct {
		text  string
		marks int
		want  string
	}{
		{"shape: {layers: " + arm + "}\nfaces: {front: red}", 2, "2 high at col 20, row 1."},
		// Two alike layers share their maps, of which one has only the support.
		{"shape: {layers: " + arm + "}\nfaces: {front: red, up: white}", 1, "Also set 1 support cube (S) in each layer."},
		{"shape: {layers: [[X......X], [X......X], [XXXX.XXX], [XXXX.XXX], [XXXXXXXX]]}\nfaces: {front: red}", 0,
			"once row 3 is on, so prop it until row 5 is glued"},
	} {
		pages, _ := printed(t, planOf(t, c.text), PDFOptions{})
		var texts []string
		marks := 0
		for _, page := range pages {
			for _, p := range page {
				if texts = append(texts, p.text); p.text == "S" {
					marks++
				}
			}
		}
		if all := strings.Join(texts, " "); marks != c.marks || !strings.Contains(all, c.want) {
			t.Errorf("%s: %d marks in %s", c.text, marks, all)
		}
	}
}

func TestAGuideThatStandsSaysNothingOfIt(t *testing.T) {
	var file bytes.Buffer
	p := planOf(t, bridge)
	if err := p.WriteJSON(&file); err != nil || strings.Contains(file.String(), "toppling") {
		t.Errorf("%v: %.200s", err, &file)
	}
	pages, _ := printed(t, p, PDFOptions{})
	for _, p := range pages[0] {
		if strings.Contains(p.text, "tip over") {
			t.Error(p.text)
		}
	}
}

func TestTheCoverCountsTheSupportsAndExplainsTurnsOnlyIfThereAreAny(t *testing.T) {
	const arm = "shape: {layers: [[X.......], [X.......], [XXXXXXXX]]}\n"
	for text, hasTurns := range map[string]bool{
		arm + "faces: {front: red}": false,
		arm + "faces: {front: red}\noverrides: [{at: [0, 0, 0], front: [RRR, RWR, RRR]}]": true,
	} {
		pages, _ := printed(t, planOf(t, text), PDFOptions{})
		cover := ""
		for _, p := range pages[0] {
			cover += p.text + " "
		}
		if !strings.Contains(cover, "Also 2 extra cubes of any kind for the supports, which makes 12 in all.") ||
			strings.Contains(cover, "A letter turns") != hasTurns {
			t.Errorf("%s: %s", text, cover)
		}
	}
}

// The arm meets its post only along an edge, and is too heavy for it once it is joined.
const looseArm = "shape: {layers: [[X.......], [X.......], [.XXXXXXX]]}\n"

func TestAGuideShowsTheJoiningCubes(t *testing.T) {
	for faces, want := range map[string]string{
		"faces: {front: red}":            "J is a joining cube and S a support",
		"faces: {front: red, up: white}": "Also set 1 joining cube (J) and 1 support cube (S) in this layer.",
	} {
		pages, _ := printed(t, planOf(t, looseArm+faces), PDFOptions{})
		all := ""
		for _, p := range slices.Concat(pages...) {
			all += p.text + " "
		}
		for _, want := range []string{want, "Joints Joining the parts", "which makes 12 in all"} {
			if !strings.Contains(all, want) {
				t.Errorf("%s: no %q in %s", faces, want, all)
			}
		}
		if marks := len(slices.DeleteFunc(slices.Concat(pages[1:]...), func(p piece) bool { return p.text != "J" })); marks != 1 {
			t.Errorf("%s: %d marks", faces, marks)
		}
	}
}

func TestTheCoverWarnsOfCubesThatHangFromALaterLayer(t *testing.T) {
	for layers, want := range map[string]bool{"[[XXX..], [XXX.X], [XXXXX]]": true, "[[XXX..], [XXX..], [XXXXX]]": false} {
		pages, _ := printed(t, planOf(t, "shape: {layers: "+layers+"}\nfaces: {front: red}"), PDFOptions{})
		warns := func(p piece) bool { return strings.Contains(p.text, "hang from a later row, the first in row 2") }
		if slices.ContainsFunc(pages[0], warns) != want {
			t.Errorf("%s: %v", layers, pages[0])
		}
	}
}
