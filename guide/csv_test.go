package guide

import (
	"fmt"
	"strings"
	"testing"
)

func TestOnlyACSVBeyondASCIIHasAByteOrderMark(t *testing.T) {
	const head = "name: Café\nseed: menger\nschemes: {%s: {up: W, down: Y, front: G, back: B, right: R, left: O}}\n"
	for text, want := range map[string]string{
		fmt.Sprintf(head, "marché") + "scheme: marché":        "\uFEFFx,y,z,",
		fmt.Sprintf(head, "市場") + "inventory: {市場-mirror: 5}": "\uFEFFx,y,z,",
		fmt.Sprintf(head, "market") + "scheme: market":        "x,y,z,",
		fmt.Sprintf(head, "inutilisé") + "scheme: japanese":   "x,y,z,",
	} {
		var file strings.Builder
		if err := planOf(t, text).WriteCSV(&file); err != nil || !strings.HasPrefix(file.String(), want) {
			t.Errorf("%s\ngives %q, %v", text, file.String(), err)
		}
	}
}
