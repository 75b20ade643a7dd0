package guide

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
)

func TestOnlyTheCoverNamesTheSchemeIfThereIsOneKindOfCube(t *testing.T) {
	const plainWall, block = "faces: {front: {stickers: [RRRGGW, RRRGGW, RRRGGW]}}", "shape: 2x1x2\nfaces: {front: red}"
	for text, wantsNames := range map[string]bool{
		plainWall: false, block: false, "inventory: {japanese: 2}\n" + plainWall: false, "inventory: {japanese: 1, western: 1}\n" + plainWall: true,
	} {
		p := planWith(t, text, Options{Avoid: new(cube.Back)})
		for _, printing := range []PDFOptions{{}, {Beginner: true}} {
			pages, _ := printed(t, p, printing)
			if all := fmt.Sprint(pages[1:]); regexp.MustCompile(`western|japanese|kind`).MatchString(all) != wantsNames {
				t.Errorf("%s prints %s", text, all)
			}
		}
	}
}

func TestAPDFCallsASchemeAsItsDesignDoes(t *testing.T) {
	for _, text := range []string{
		"scheme: american\nshape: 2x1x1\nfaces: {up: white, down: blue, front: green, back: yellow, right-left: red}",
		"inventory: {standard: 1, American: 5}\n" + randomWall(3, 2),
	} {
		for _, printing := range []PDFOptions{{}, {Beginner: true}} {
			o, _ := Options{}.ForPDF(printing)
			p, err := New(t.Context(), parse(t, text), o)
			if err != nil {
				t.Fatal(err)
			}
			pages, _ := printed(t, p, printing)
			if all := fmt.Sprint(pages); strings.Contains(all, "japanese") || strings.Contains(all, " a american") || !strings.Contains(all, "american") {
				t.Errorf("%s prints %s", text, all)
			}
		}
	}
}
