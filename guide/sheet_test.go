package guide

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"testing"
)

func TestTheSheetHasTheWholeWallOnOnePage(t *testing.T) {
	text := randomWall(20, 30)
	var file bytes.Buffer
	paper, err := WriteSheet(t.Context(), &file, parse(t, text), SheetOptions{Paper: Letter, BlackAndWhite: true})
	pages := textsOf(t, file.Bytes())
	if err != nil || paper != "Letter" || len(pages) != 1 {
		t.Fatalf("got %d pages of %s: %v", len(pages), paper, err)
	}
	letters := slices.DeleteFunc(pages[0], func(p piece) bool { return len(p.text) > 1 || p.text < "A" })[6:] // after the key
	slices.SortFunc(letters, func(a, b piece) int { return cmp.Or(cmp.Compare(b.y, a.y), cmp.Compare(a.x, b.x)) })
	var read strings.Builder
	for _, letter := range letters {
		read.WriteString(letter.text)
	}
	if _, rows, _ := strings.Cut(text, "|"); read.String() != strings.Join(strings.Fields(rows), "") {
		t.Error("the sheet's letters are not the design's")
	}
}
