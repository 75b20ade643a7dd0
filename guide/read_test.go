package guide

import (
	"bytes"
	"compress/zlib"
	"errors"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/internal/plan"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

const ownScheme = "schemes: {market: {up: W, down: R, front: G, back: Y, right: B, left: O}}\n"

// asReleased leaves out what the first release did not write.
func asReleased(guide string) string {
	return regexp.MustCompile(`,"state":"\w+"`).ReplaceAllString(guide, "")
}

func sameCubes(a, b *Built) bool {
	return slices.EqualFunc(a.old.Cubes, b.old.Cubes, func(a, b plan.OldCube) bool {
		return a.At == b.At && a.State == b.State && a.Scheme.SameCube(b.Scheme)
	})
}

func TestEveryKindOfOldFileGivesTheSameCubes(t *testing.T) {
	for _, head := range []string{"", ownScheme + "inventory: {market: 5, market-mirror: 5, japanese: 2}\n"} {
		text := head + picture(4, 3, 1)
		p := planOf(t, text)
		for name, content := range map[string]string{
			"a.yaml": text, "a.json": jsonOf(t, p), "a.pdf": pdfOf(t, p), "released.json": asReleased(jsonOf(t, p)),
			"stdin":       "\uFEFF" + jsonOf(t, p),
			"states.json": regexp.MustCompile(`"stickers".*"state"`).ReplaceAllString(jsonOf(t, planOf(t, picture(4, 3, 1))), `"state"`),
		} {
			if (head == "" || name != "states.json") && !sameCubes(read(t, name, content), p.Built()) {
				t.Errorf("%s has other cubes", name)
			}
		}
	}
}

func TestAReleasedGuideThatDoesNotTellItsScheme(t *testing.T) {
	const head = ownScheme + "scheme: market\n"
	p := planOf(t, head+"faces: {front: {stickers: [WWW, WWW, WWW]}}")
	released := asReleased(jsonOf(t, p))
	_, err := Read(t.Context(), "a.json", strings.NewReader(released), nil)
	if err == nil || !strings.Contains(err.Error(), `colors of the scheme "market"`) {
		t.Errorf("without the colors: %v", err)
	}
	b, err := Read(t.Context(), "a.json", strings.NewReader(released), parse(t, head+picture(1, 1, 1)))
	if err != nil || !sameCubes(b, p.Built()) {
		t.Errorf("with the colors in the next design: %v", err)
	}
}

func TestOneNameForTwoSchemesIsKeptApart(t *testing.T) {
	first := planOf(t, ownScheme+"scheme: market\n"+picture(2, 1, 1))
	other := strings.Replace(ownScheme, "down: R, front: G", "down: G, front: R", 1)
	second := planWith(t, other+"scheme: market\n"+picture(3, 1, 2), Options{From: first.Built()})
	shelf{}.follow(t, first, "").follow(t, second, "")
	if !sameCubes(read(t, "b.json", jsonOf(t, second)), second.Built()) || len(second.Uses()) != 2 {
		t.Errorf("it uses %v", second.Uses())
	}
}

func TestADamagedGuideIsRefused(t *testing.T) {
	first := planOf(t, picture(2, 1, 1))
	good := jsonOf(t, planWith(t, picture(2, 1, 2), Options{From: first.Built()}))
	edit := func(text, pattern, with string) string {
		return regexp.MustCompile(`(?s)(\[1,0,0\].*?)`+pattern).ReplaceAllString(text, "${1}"+with)
	}
	for content, want := range map[string]string{
		good[:len(good)-40]: ":3: the guide is cut short",
		good + good:         "more after",
		`{"cubes":[]}`:      "no cubes",
		`{"cubes":8}`:       "is a list",
		`{"cubes":[null]}`:  `:1: a cube's "at"`,
		`{"name":1}`:        "is no guide",
		strings.Replace(good, "[1,0,0]", "[0,0,0]", 1):                   ":3: the cube at [0, 0, 0]: another cube",
		strings.Replace(good, "[0,0,0]", "[0,-1,0]", 1):                  `:2: a cube's "at"`,
		strings.Replace(good, "[0,0,0]", `[0,0.5,0]`, 1):                 ":2: at cannot be a JSON number",
		edit(good, `"moves":"`, `"moves":"B `):                           `:3: the cube at [1, 0, 0]: its turns do not lead`,
		edit(good, `"moves":"`, `"moves":"M `):                           `"M" is not a move`,
		edit(good, `"moves":"`, `"movs":"`):                              "needs both",
		edit(good, `"up":"\w+"`, `"up":"free"`):                          "a hold is",
		edit(good, `"western"`, `"japanese"`):                            "not those of a japanese cube",
		edit(good, `"western"`, `"\u001b[2J"`):                           "one line",
		edit(good, `"state":".`, `"state":".`):                           "not a real cube: sticker 1",
		asReleased(good):                                                 `lacks its "state"`,
		edit(asReleased(jsonOf(t, first)), `"moves":"`, `"moves":"R U `): "do not make its",
	} {
		if _, err := Read(t.Context(), "a.json", strings.NewReader(content), nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestAFileWithNoUsablePlanSaysWhy(t *testing.T) {
	good := pdfOf(t, planOf(t, picture(2, 1, 1)))
	inside := attachmentStart.FindStringIndex(good)[1] + 30
	var patterns, sheet bytes.Buffer
	d := parse(t, picture(2, 1, 1))
	_, err := WriteSheet(t.Context(), &sheet, d, SheetOptions{})
	if err := errors.Join(err, WritePatterns(t.Context(), &patterns, d, PDFOptions{})); err != nil {
		t.Fatal(err)
	}
	for _, c := range [][3]string{
		{"a.pdf", strings.Replace(good, "/EmbeddedFile ", "/Other ", 1), "earlier cubeloom"},
		{"a.pdf", patterns.String(), "patterns and no turns"},
		{"a.pdf", sheet.String(), "patterns and no turns"},
		{"a.pdf", "%PDF-1.4\n%%EOF\n", "cubeloom did not write it"},
		{"a.pdf", good[:inside] + "xx" + good[inside+2:], "is damaged"},
		{"a.pdf", good[:inside], "is damaged"},
		{"a.pdf", good + good, "several guides"},
		{"a.pdf", "seed: menger", "not a PDF"},
		{"a.csv", "x,y,z", "as .json"},
		{"a.yaml", gallery(t, "menger"), "not a one-sided wall"},
		{"a.yaml", gallery(t, "two-sided"), "not a one-sided wall"},
	} {
		if _, err := Read(t.Context(), c[0], strings.NewReader(c[1]), nil); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("want %q, got %v", c[2], err)
		}
	}
}

func TestAnAttachmentPastTheLimitIsRefused(t *testing.T) {
	testkit.Long(t)
	file := bytes.NewBufferString("%PDF-1.4\n<< /Type /EmbeddedFile >>\nstream\n")
	w, _ := zlib.NewWriterLevel(file, zlib.BestSpeed)
	for range maxAttachedBytes>>20 + 1 {
		w.Write(make([]byte, 1<<20))
	}
	w.Close()
	if _, err := Read(t.Context(), "a.pdf", file, nil); !errors.Is(err, ErrTooLarge) {
		t.Error(err)
	}
}

// No change of one letter may give other cubes, but for one that moves a cube to a free position.
func TestNoSlipInAGuideGivesOtherStates(t *testing.T) {
	p := planWith(t, picture(2, 1, 2), Options{From: planOf(t, picture(1, 1, 1)).Built()})
	good, want := jsonOf(t, p), p.Built()
	for i := range good {
		for _, letter := range []string{"", "R", "B", "2", `"`} {
			b, err := Read(t.Context(), "a.json", strings.NewReader(good[:i]+letter+good[i+1:]), nil)
			for n := 0; err == nil && n < b.Len(); n++ {
				if !slices.ContainsFunc(want.old.Cubes, func(c plan.OldCube) bool { return c.State == b.old.Cubes[n].State }) {
					t.Fatalf("%q at %d gives %s", letter, i, b.old.Cubes[n].State)
				}
			}
		}
	}
}
