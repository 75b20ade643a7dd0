package guide

import (
	"io"
	"os"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func readPlan(t testing.TB, name, content string) *Plan {
	t.Helper()
	p, err := ReadPlan(t.Context(), name, strings.NewReader(content))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// filesOf writes a plan in every format.
func filesOf(t testing.TB, p *Plan) map[string]string {
	t.Helper()
	var page strings.Builder
	if err := p.WriteHTML(&page, HTMLOptions{Builders: 2}); err != nil {
		t.Fatal(err)
	}
	return map[string]string{"a.json": jsonOf(t, p), "a.pdf": pdfOf(t, p), "a.html": page.String(), "a.csv": csvOf(t, p)}
}

func csvOf(t testing.TB, p *Plan) string {
	t.Helper()
	var table strings.Builder
	if err := p.WriteCSV(&table); err != nil {
		t.Fatal(err)
	}
	return table.String()
}

func takeDown(t testing.TB, p *Plan, o Options) *Plan {
	t.Helper()
	down, err := TakeDown(t.Context(), p.Built(), o)
	if err != nil {
		t.Fatal(err)
	}
	return down
}

func TestAGuideIsPrintedAgainByteForByte(t *testing.T) {
	testkit.Long(t)
	may := planOf(t, "name: May\n"+picture(4, 3, 1))
	hollow := planOf(t, "shape: 4x4x4\nhollow: true\non_table: true\nfaces: {front: red, up: white, down: yellow}")
	pasted := planWith(t, gallery(t, "menger")+"paste: true", Options{Quick: true})
	for name, p := range map[string]*Plan{
		"pasted":          pasted,
		"a pasted wall":   planWith(t, bothSides, Options{Quick: true}),
		"pasted again":    planWith(t, gallery(t, "menger")+"paste: true", Options{From: pasted.Built(), Quick: true}),
		"peeled":          planWith(t, bothSides, Options{From: pasted.Built(), Quick: true}),
		"peeled and down": takeDown(t, pasted, Options{Quick: true}),
		"a wall":          may,
		"odd cubes":       planOf(t, "description: Some words\ninventory: {american: 1, western-mirror: 4}\n"+oddCubes+blueCubes),
		"a later wall":    planWith(t, picture(3, 5, 2), Options{From: may.Built(), Avoid: new(cube.Back)}),
		"a smaller wall":  planWith(t, picture(2, 2, 1), Options{From: may.Built()}),
		"a begun wall":    planWith(t, picture(3, 4, 1), Options{From: lowestRows(t, may.Built(), 2)}),
		"a take-down":     takeDown(t, may, Options{Avoid: new(cube.Right)}),
		"a sponge":        planWith(t, gallery(t, "menger"), Options{Avoid: new(cube.Right), Quick: true}),
		"from a wall":     planWith(t, "shape: 2x2x2\nfaces: {front: red, up: white}", Options{From: may.Built(), Quick: true}),
		"hollow":          hollow,
		"hollow and down": takeDown(t, hollow, Options{}),
		"suppressed":      planOf(t, "suppress: [green, blue]\nfaces: {front: {stickers: [R.W..., ...Y.., O.....]}}"),
	} {
		want, again := filesOf(t, p), filesOf(t, readPlan(t, "a.json", jsonOf(t, p)))
		for format, content := range want {
			if again[format] != content {
				t.Errorf("%s: the %s that is made from its JSON differs", name, format)
			}
			if got := readPlan(t, format, content); csvOf(t, got) != want["a.csv"] || format != "a.csv" && jsonOf(t, got) != want["a.json"] {
				t.Errorf("%s: its %s gives another plan:\n%s\n%s", name, format, csvOf(t, got), want["a.csv"])
			}
		}
	}
}

func TestReleasedGuidesArePrintedAgainTurnForTurn(t *testing.T) {
	cubes := regexp.MustCompile(`(?s)"cubes":.*`)
	for _, name := range []string{"june.json", "june.pdf", "down.json", "sponge.json"} {
		content, _ := os.ReadFile("testdata/released-" + name)
		want, _ := os.ReadFile("testdata/released-" + strings.Replace(name, ".pdf", ".json", 1))
		p := readPlan(t, name, string(content))
		for format, again := range filesOf(t, p) {
			if got := jsonOf(t, readPlan(t, format, again)); format != "a.csv" && cubes.FindString(got) != cubes.FindString(string(want)) {
				t.Errorf("%s, by way of %s, gives %s", name, format, got)
			}
		}
		if p.plan.TakeDown != (name == "down.json") {
			t.Errorf("%s is taken for a take-down: %v", name, p.plan.TakeDown)
		}
		for _, card := range p.plan.Cards {
			if name == "sponge.json" && strings.Contains(card.Turns.Moves.String(), "R") {
				t.Errorf("a card turns the face that the guide avoided: %s", card.Turns.Moves)
			}
		}
	}
	first := planOf(t, picture(3, 2, 1))
	if got := jsonOf(t, readPlan(t, "a.json", asReleased(jsonOf(t, first)))); got != jsonOf(t, first) {
		t.Errorf("the first release's guide gives %s", got)
	}
}

func TestAPlanThatTurnsTheBackIsPrintedAgainForBeginners(t *testing.T) {
	p := planOf(t, randomWall(3, 2))
	if err := p.WritePDF(t.Context(), io.Discard, PDFOptions{Beginner: true}); err == nil {
		t.Error("a new plan that turns the back is printed for beginners")
	}
	var quarters int
	for c := range p.Cubes() {
		quarters += len(regexp.MustCompile(`B('| |$)`).FindAllString(c.Moves.String(), -1))
	}
	text := allText(t, readPlan(t, "a.json", jsonOf(t, p)), PDFOptions{Beginner: true})
	if got := strings.Count(text, "back to the "); quarters == 0 || got != quarters+2 { // two are on the page that explains them
		t.Errorf("%d pictures for %d quarter turns of the back", got, quarters)
	}
}

func TestAGuideAsPeopleSaveIt(t *testing.T) {
	p := planWith(t, picture(2, 2, 2), Options{From: planOf(t, picture(2, 1, 1)).Built()})
	files := filesOf(t, p)
	utf16 := func(order unicode.Endianness, text string) string {
		encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(strings.ReplaceAll(text, "\n", "\r\n"))
		return encoded
	}
	for name, content := range map[string]string{
		"PowerShell's JSON": utf16(unicode.LittleEndian, files["a.json"]),
		"big-endian JSON":   utf16(unicode.BigEndian, files["a.json"]),
		"Unicode text":      utf16(unicode.LittleEndian, strings.ReplaceAll(files["a.csv"], ",", "\t")),
		"Excel's CSV":       "\uFEFF" + strings.NewReplacer(",", ";", "true", "TRUE").Replace(files["a.csv"]) + strings.Repeat(";", 13) + "\r\n",
		"a saved page":      "<!-- saved from url=(0014)about:internet -->\r\n" + strings.ReplaceAll(files["a.html"], "\n", "\r\n"),
	} {
		if got := csvOf(t, readPlan(t, "a", content)); got != files["a.csv"] {
			t.Errorf("%s gives %s", name, got)
		}
	}
}

func TestWhatMayReplaceAGuide(t *testing.T) {
	june, back := picture(3, 2, 2), Options{Avoid: new(cube.Back)}
	edited := strings.Replace(june, "|\n      "+june[len("faces:\n  front:\n    stickers: |\n      "):][:1], "|\n      G", 1)
	may, april := planOf(t, "name: May\n"+picture(3, 2, 1)), planOf(t, picture(3, 2, 3))
	fromMay, plain := Options{From: may.Built()}, planOf(t, june)
	later := planWith(t, june, fromMay)
	for i, c := range []struct {
		old, next *Plan
		want      string
	}{
		{plain, plain, ""},
		{plain, planOf(t, edited), ""},
		{plain, planOf(t, "name: Other\npalette: {red: AA0000}\n"+june), ""},
		{plain, planOf(t, picture(4, 4, 2)), ""},
		{plain, planOf(t, "scheme: japanese\n"+edited), ""},
		{later, planWith(t, edited, fromMay), ""},
		{later, plain, `starts from the cubes of "May"`},
		{later, planOf(t, edited), `starts from the cubes of "May"`},
		{later, planWith(t, june, Options{From: april.Built()}), `starts from the cubes of "May"`},
		{plain, later, "starts from solved cubes"},
		{later, takeDown(t, may, Options{}), "takes down"},
		{plain, planWith(t, june, back), "by other turns"},
		{planWith(t, june, back), planOf(t, edited), "by other turns"},
		{plain, planOf(t, "scheme: japanese\n"+june), "by other turns"},
	} {
		for format, content := range map[string]string{"a.json": jsonOf(t, c.old), "a.csv": csvOf(t, c.old)} {
			err, want := readPlan(t, format, content).CheckReplacement(c.next), c.want
			if format == "a.csv" {
				want, _, _ = strings.Cut(want, `"`)
			}
			if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
				t.Errorf("%d, %s: want %q, got %v", i, format, want, err)
			}
		}
	}
}
