package cube

import (
	"strings"
	"testing"
)

func TestParsePatternReadsThreeNotations(t *testing.T) {
	const afterR = "UUFUUFUUF RRRRRRRRR FFDFFDFFD DDBDDBDDB LLLLLLLLL UBBUBBUBB"
	front := func(nine string) string { return strings.Repeat(".", 18) + nine + strings.Repeat(".", 27) }
	for _, c := range []struct {
		text   string
		scheme Scheme
		want   string
	}{
		{afterR, Scheme{}, Western().Solved().Turn(NewMove(Right, 1)).String()},
		{strings.ToLower(afterR), Japanese(), Japanese().Solved().Turn(NewMove(Right, 1)).String()},
		{Japanese().Solved().String(), Western(), Japanese().Solved().String()},
		{"rbr b.b rbr", Japanese(), front("RBRB.BRBR")},
		{"rbr bub rb.", Japanese(), front("RYRYWYRY.")},
	} {
		if got, err := ParsePattern(c.text, c.scheme); err != nil || got.String() != c.want {
			t.Errorf("%s gives %s, %v", c.text, got, err)
		}
	}
	for text, want := range map[string]string{
		"RRWRRURRR": "sticker 6 is 'U', a face, and sticker 3 is 'W', a color",
		"UUUUxUUUU": "sticker 5 is 'x'",
		"UUU":       "54 stickers, not 3",
		"":          "54 stickers, not 0",
	} {
		if _, err := ParsePattern(text, Western()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
	if _, err := ParseStickers(afterR); err == nil {
		t.Error("ParseStickers reads faces")
	}
}
