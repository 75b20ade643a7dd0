package design

import (
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// edited edits a file, which must then mean the spec and have every comment.
func edited(t *testing.T, text string, spec Spec) string {
	t.Helper()
	want, err := New(spec)
	if err != nil {
		t.Fatal(err)
	}
	file, err := Edit("test.yaml", []byte(text), spec)
	if err != nil {
		t.Fatalf("%s\n%v", text, err)
	}
	if meaning(parse(t, string(file))) != meaning(want) {
		t.Fatalf("%s\nbecame another design:\n%s", text, file)
	}
	if d, err := Parse("test.yaml", []byte(text)); err == nil {
		for range 2 { // an edit leaves the design as it was
			next, same, err := d.Edit(spec)
			if err != nil || string(same) != string(file) || meaning(next) != meaning(want) {
				t.Fatalf("%s\nis edited otherwise through its design (%v):\n%s", text, err, same)
			}
		}
	}
	for comment := range strings.Lines(string(yamlfile.Parse("", []byte(text)).Comments())) {
		if !strings.Contains(string(file), strings.TrimSpace(comment)) {
			t.Fatalf("%s\nlost %q:\n%s", text, comment, file)
		}
	}
	return string(file)
}

func plain(c cube.Color) [9]cube.Color { return [9]cube.Color{c, c, c, c, c, c, c, c, c} }

func TestAnEditTouchesOnlyWhatChanges(t *testing.T) {
	const text = `# head

Name:   'Mine'   # odd spacing
shape: 2x1x1
faces:
    # the top
    top:   R # why red
    front:
        stickers: | # the motif
            WWWRRR
            W.WRRR
            WWWRRR
        # after the rows
    left: blue
overrides:
# the nose
- {at: [0,0,0], left: green} # keep
-
  at: [1, 0, 0] # the ear
  right: yellow # bright
# end note
`
	for _, c := range []struct {
		change   func(s *Spec)
		old, new string
	}{
		{func(*Spec) {}, "", ""},
		{func(s *Spec) { s.Name = "Yours" }, "'Mine'", "Yours"},
		{func(s *Spec) { s.Paintings[0].Colors[0] = cube.Blue }, "top:   R", "top:   blue"},
		{func(s *Spec) { s.Paintings = s.Paintings[1:] }, "top:   R # why", "# why"},
		{func(s *Spec) { s.Paintings[2].Faces[0] = cube.Down }, "left: blue", "down: blue"},
		{func(s *Spec) { s.Overrides[0].Stickers = plain(cube.Red) }, "left: green", "left: RRRRRRRRR"},
		{func(s *Spec) { s.Overrides = s.Overrides[:1] },
			"-\n  at: [1, 0, 0] # the ear\n  right: yellow # bright", "# the ear\n# bright"},
		{func(s *Spec) { s.Iterations = new(0) }, "# bright\n", "# bright\niterations: 0\n"},
		{func(s *Spec) { s.Overrides[1].Face = cube.Up }, "right: yellow # bright", "# bright\n  up: YYYYYYYYY"},
	} {
		spec := parse(t, text).Spec()
		c.change(&spec)
		want := strings.Replace(text, c.old, c.new, 1)
		if got := edited(t, text, spec); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
		windows := strings.NewReplacer("\n", "\r\n")
		if got := edited(t, windows.Replace(text), spec); got != windows.Replace(want) {
			t.Errorf("got %q", got)
		}
	}
}

func TestAnEditKeepsTheUsersOwnText(t *testing.T) {
	const json = `{"name":"\ud83d\ude00 a\/b","shape":"1x1x1"`
	for _, c := range []struct{ before, after string }{
		{"\uFEFF# Quoi\u00a0?  \nshape: 1x1x1 \n",
			"\uFEFF# Quoi\u00a0?  \nshape: 1x1x1 \noverrides:\n  - {at: [0, 0, 0], up: RRRRRRRRR}\n"},
		{"%YAML 1.2\n---\ndescription: a\n  b\nshape: 1x1x1\n...\n",
			"%YAML 1.2\n---\ndescription: a\n  b\nshape: 1x1x1\noverrides:\n  - {at: [0, 0, 0], up: RRRRRRRRR}\n...\n"},
		{json + "}", json + `, "overrides": [{"at": [0, 0, 0], "up": "RRRRRRRRR"}]}`},
		{"{name: What?, shape: 1x1x1} # all", "{name: What?, shape: 1x1x1, overrides: [{at: [0, 0, 0], up: RRRRRRRRR}]} # all"},
		{"{\n\tshape: 1x1x1 # one\n}", "{\n\tshape: 1x1x1, # one\n\toverrides: [{at: [0, 0, 0], up: RRRRRRRRR}]\n}"},
		{"shape: 1x1x1\noverrides: [{AT: [0,0,0], x-why: 'a # b', Top: blue}]",
			"shape: 1x1x1\noverrides: [{AT: [0,0,0], x-why: 'a # b', Top: RRRRRRRRR}]"},
		{"overrides:\n- at: [0,0,0]\n  up: &ink blue # ink\nshape: &s 1x1x1\nx-a: [*ink, *s]\n",
			"overrides:\n- at: [0,0,0]\n  up: RRRRRRRRR # ink\nshape: &s 1x1x1\nx-a: [blue, *s]\n"},
		{"shape: 1x1x1\nx-o: &o [{at: [0,0,0], up: blue}]\noverrides: *o # shared\n",
			"shape: 1x1x1\nx-o: &o [{at: [0,0,0], up: blue}]\noverrides: # shared\n  - {at: [0, 0, 0], up: RRRRRRRRR}\n"},
		{"x-b: &b {shape: 1x1x1}\n<<: *b\n", "x-b: &b {shape: 1x1x1}\n<<: *b\noverrides:\n  - {at: [0, 0, 0], up: RRRRRRRRR}\n"},
		{"shape: 2x1x1\noverrides:\n- {at: [1,0,0], up: blue, x-why: an eye}\n",
			"shape: 2x1x1\noverrides:\n# x-why: \"an eye\"\n- {at: [0, 0, 0], up: RRRRRRRRR}\n"},
	} {
		spec := parse(t, c.before).Spec()
		spec.Overrides = []Override{{Face: cube.Up, Stickers: plain(cube.Red)}}
		if got := edited(t, c.before, spec); got != c.after {
			t.Errorf("got  %q\nwant %q", got, c.after)
		}
	}
}

func TestQuotesDoNotHideOrMakeComments(t *testing.T) {
	const rest = "\nshape: 1x1x1\n"
	for before, after := range map[string]string{
		`name: Bob's wall # it's mine`:                      `name: New # it's mine`,
		`name: x  # Ann's corner, don't move; see "plan B"`: `name: New  # Ann's corner, don't move; see "plan B"`,
		`name: 'It''s # no comment' # one`:                  `name: New # one`,
		`name: "a \" # b"`:                                  `name: New`,
	} {
		spec := parse(t, before+rest).Spec()
		spec.Name = "New"
		if got := edited(t, before+rest, spec); got != after+rest {
			t.Errorf("got %q, want %q", got, after+rest)
		}
	}
}

func TestAnEditKeepsSchemesThatAreNotUsed(t *testing.T) {
	const (
		mine  = "  mine: {up: W, down: B, front: R, back: O, left: G, right: Y} # m\n"
		other = "  other: {up: W, down: G, front: R, back: O, left: B, right: Y} # o\n"
		text  = "schemes:\n" + mine + other + "scheme: mine\ninventory:\n  mine: 1\nshape:   1x1x1\nfaces: {up: red}\n"
		sides = ": {up: white, right: red, front: green, down: blue, left: orange, back: yellow}"
	)
	named := func(name string) cube.Scheme {
		scheme, _ := cube.NewScheme(name, [6]cube.Color{cube.White, cube.Red, cube.Green, cube.Blue, cube.Orange, cube.Yellow})
		return scheme
	}
	for scheme, changes := range map[cube.Scheme][]string{
		cube.Western(): {"scheme: mine", "scheme: western"},
		named("third"): {"scheme: mine", "  third" + sides + "\nscheme: third"},
		named("other"): {"scheme: mine", "scheme: other", other,
			"  other: {up: W, down: blue, front: green, back: yellow, left: orange, right: red} # o\n"},
	} {
		spec := parse(t, text).Spec()
		spec.Scheme, spec.Inventory = scheme, []Stock{{Cubes: 1}}
		want := strings.NewReplacer(append(changes, "mine: 1", "standard: 1")...).Replace(text)
		if got := edited(t, text, spec); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestAnyFileCanBeEditedIntoAnyOther(t *testing.T) {
	texts := []string{
		clean, "---\n  seed: menger # indented\n...\n# after", `{"seed": "menger", "shape": "cube"} # all in braces`,
		"x-s: &s [XX, X.] # ---\nseed: *s\nshape: 1x1x1\nfaces: {front: red, up: red}",
		"shape: 1x1x1\nfaces:\n  up: &ink red # shared\n  down: *ink # too\n",
		"x-base: &base {seed: menger} # base\n<<: *base\niterations: 2 # deep",
		"shape: 1x1x1\nfaces:\n  front: red # a\n            # b\nname: x\n         # c",
		"? seed\n: menger # explicit\n? name\n: Q\n",
		"shape: 2x1x1\nx-o: &o {at: [0,0,0], up: red}\noverrides: [*o, {<<: *o, at: [1,0,0]}] # both",
	}
	for _, name := range []string{"stairs", "own-seed", "four-pairs-no-mirrors", "carved-sponge"} {
		texts = append(texts, string(testkit.File(t, "cases/"+name+".yaml")))
	}
	for _, from := range texts {
		if got := edited(t, from, parse(t, from).Spec()); strings.TrimSpace(got) != strings.TrimSpace(from) {
			t.Errorf("with no change,\n%s\nbecame\n%s", from, got)
		}
		for _, to := range texts {
			edited(t, from, parse(t, to).Spec())
		}
	}
}

func TestADesignIsEditedAsItsFileIsWritten(t *testing.T) {
	d, err := Parse("test.yaml", []byte("seed: menger\niterations: 1 # mine\n"), WithIteration(2))
	if err != nil {
		t.Fatal(err)
	}
	if _, file, err := d.Edit(d.Spec()); string(file) != "seed: menger\niterations: 2 # mine\n" {
		t.Errorf("got %q, %v", file, err)
	}
	made, _ := New(d.Spec())
	if _, _, err := made.Edit(d.Spec()); err == nil {
		t.Error("a design without a file was edited")
	}
}

// A key after a ? cannot be changed in place, so the second file is written anew.
func TestAnEditKeepsAMosaicsSettings(t *testing.T) {
	for _, shape := range []string{"shape: 1x1x1\n", "? shape\n: 1x1x1\n"} {
		content := []byte("mosaic: {photo: me.jpg, turns: 9}\n" + shape)
		edited, err := Edit("a.yaml", content, Spec{Shape: Shape{Kind: BoxShape, Size: [3]int{2, 1, 1}}, Paintings: []Painting{}})
		if err != nil || !strings.Contains(string(edited), "mosaic: {photo: me.jpg, turns: 9}\n") {
			t.Errorf("it gives %v\n%s", err, edited)
		}
	}
}
