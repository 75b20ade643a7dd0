package guide

import (
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func TestTheCoreCarriesTheTopOfAHollowCube(t *testing.T) {
	testkit.Long(t)
	d, err := design.Parse("hollow.yaml", []byte("shape: 4x4x4\nhollow: true"))
	if err != nil {
		t.Fatal(err)
	}
	p, err := New(t.Context(), d, Options{})
	if err != nil {
		t.Fatal(err)
	}
	pages, _ := printed(t, p, PDFOptions{})
	text := ""
	for _, page := range pages {
		for _, piece := range page {
			text += piece.text + " "
		}
	}
	if !strings.Contains(text, "(2×2×2 cubes), from col 2, layer 2, row 2") || strings.Contains(text, "nothing beneath") {
		t.Errorf("the guide says %s", text)
	}
}
