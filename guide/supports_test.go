package guide

import (
	"bytes"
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
		{"shape: {layers: " + arm + "}\nfaces: {front: red, up: white}", 1, "Set 1 in each layer."},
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
