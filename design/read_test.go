package design

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

const layers = "shape:\n  layers:\n"

func TestOrdinaryCommentsAreNoRows(t *testing.T) {
	const template = layers + "    - |HERE\n      XX.\n      X.X\nBELOW\n    - |\n      X..\n      ..X\nBELOW\nname: a\n"
	for _, mark := range []string{"X", "#", "1"} {
		text := strings.ReplaceAll(template, "X", mark)
		want := meaning(parse(t, strings.NewReplacer("HERE", "", "BELOW", "").Replace(text)))
		for _, comment := range []string{
			"# 1", "#1", "# 10", "# -----", "# ---", "#--", "#-----", "# ***", "# ...",
			"# - - -", "# x", "#", "########", "# XX.",
			"### 1 ###", "# ___", "# 1.",
		} {
			for _, indent := range []string{"", "  ", "    "} {
				commented := strings.NewReplacer("HERE", "  "+comment, "BELOW", indent+comment).Replace(text)
				if d, err := Parse("f", []byte(commented)); err != nil || meaning(d) != want {
					t.Errorf("%s\n%v", commented, err)
				}
			}
		}
	}
	for _, text := range []string{
		"seed:\n- X.X # 1\n- .X. # 2\n- X.X # ---", "seed:\n- 1 0 # 1\n- 1 1 # 2", "seed: [XX, X.] # ---", "seed: menger # 1",
		"seed: |\n  ###\n  #.#\n  ###\n###\nname: a square lacks no row",
		layers + "  - |\n    ###\n    #.#\n###\n# a banner\n###\n",
		layers + "  - |\n    ###\n    #.#\n\n###\n",
		layers + "  - |\n    ###\n  - |\n    #.#\n###\n",
		layers + "  - |\n    XXX\n    X.X\n  ###\n",
		layers + "  - |\n    # # #\n    # . #\n  # 1\n  # -----\n",
		"description: |\n  #.#\nseed: [XX., X.X, '###']\nname: '#.#'",
	} {
		parse(t, text)
	}
}

func TestRowsThatWouldBeMisread(t *testing.T) {
	for text, want := range map[string]string{
		layers + "    - |\n      ###\n      #.#\n  ###":                  `6:3: .*as a comment`,
		layers + "    - |\n      ###\n      #.#\n#.#\n# a note\nname: a": `6:1: .*as a comment`,
		layers + "    - |\n      # # #\n  # . #":                         `5:3: .*as a comment`,
		layers + "    - |\n      ...\n  ###":                             `5:3: .*as a comment`,
		layers + "    - |\n      ###\n  #--":                             `5:3: .*as a comment`,
		layers + "    - |\n      XXX\n    #.#":                           `5:5: .*as a comment`,
		layers + "    - |\n      ###\n    #.##":                          `5:5: .*as a comment`,
		layers + "    - | ###\n      #.#":                                `3:9: .*as a comment`,
		layers + "  - |\n    ##\n  #.\n  - |\n    ##\n  #.":              `8:3: .*as a comment`,
		layers + "  - [.#.,\n     #.#,\n     .#.]":                       `4:6: .*as a comment`,
		layers + "  - - . # .\n    - . . #":                              `4:11: .*as a comment`,
		"x-a: &a |\n  ###\n#.#\nshape: {layers: [*a]}":                   `3:1: .*as a comment`,
		"seed: |\n  ###\n  #.#\n###":                                     `4:1: .*as a comment`,
		layers + "  - |\n    ###\n#.#\n    .#.":                          `6:5: this row is outside its block`,
		layers + "  - |\n     XX.\n    XX.":                              `5:5: this row is outside its block`,
		layers + "  - |\n    XX.\n     XX.":                              `5:5: .*further right.*write . for a gap`,
		layers + "  - |\n    X X .\n      X X .":                         `5:5: .*further right`,
		layers + "  - [' XX.', XX.]":                                     `3:6: .*further right`,
		layers + "  - - XX.\n    -  XX.":                                 `4:8: .*further right`,
		layers + `  - "XX.\n XX."`:                                       `3:5: .*further right`,
		layers + "  - |\n    XX.\n    X X.":                              `5:5: .*unevenly spaced`,
		layers + "  - |\n    X X .\n    X   X .":                         `5:5: .*unevenly spaced`,
		"faces:\n  front:\n    stickers: |\n      WW.\n       WW.":       `5:7: .*further right`,
		"faces:\n  front:\n    stickers:\n      WWW\n      WWW":          `4:7: .*several lines`,
		"seed: &a\n  XX\n  X.":                                           `1:7: .*several lines`,
		"seed:\n  XX\n  XQ":                                              `2:3: .*several lines`,
	} {
		wantError(t, text, want)
	}
}

func TestSpacesThatAreNoGaps(t *testing.T) {
	want := meaning(parse(t, "faces: {front: {stickers: [WWW.RW, WWWRRW, WWWRRW]}}"))
	for _, rows := range []string{
		"[WWW .RW, WWW RRW, WWWRRW]", "[WW W. RW, WW WR RW, WW WR RW]", "[W W W  . R W, W W W R  R W, WWWRRW]",
		"[' WWW.RW', ' WWWRRW', ' WWWRRW']", "'WWW .RW\n\n  WWW RRW\n\n  WWW RRW\n\n  '",
		"\"WWW .RW\\nWWW\\\n  \\ RRW\\nWWW RRW\"",
	} {
		if meaning(parse(t, "faces: {front: {stickers: "+rows+"}}")) != want {
			t.Errorf("%s is read differently", rows)
		}
	}
	parse(t, "shape: 1x1x1\noverrides:\n- at: [0,0,0]\n  up: |\n    WWW\n     W W.\n    WWW")
}

func TestYAML12AndJSON(t *testing.T) {
	const seed = "\nseed: menger"
	for text, want := range map[string]string{
		"# a\n%YAML 1.2\n---\nname: a" + seed:                     "a",
		`name: "a\/b \\/ \\\/"` + seed:                            `a/b \/ \/`,
		`name: a\/b \ud83d` + seed:                                `a\/b \ud83d`,
		`name: 'a\/b?'` + seed:                                    `a\/b?`,
		"name: |\n  \\/ ?\n  %YAML 1.2" + seed:                    "\\/ ?\n%YAML 1.2",
		`{"name":"\ud83d\uDE00\u00e9\ud83d","seed":"menger"}`:     "😀é\uFFFD",
		`{"name":"\ufdd0` + "\uFDD1" + `\/?","seed":"menger"}`:    "\uFDD0\uFDD1/?",
		"{name: What?, seed: menger}":                             "What?",
		"{name: ¿Qué ? Why? ?, ? seed : menger}":                  "¿Qué ? Why? ?",
		"{name: :), seed: menger}":                                ":)",
		"\t{\n\t\"name\"\n\t: \"a\",\n\t\"seed\":\t\"menger\"\n}": "a",
		"x-a: &größe.1 R&D.x *größe.1\nname: *größe.1" + seed:     "R&D.x *größe.1",
		"name: a long text that\n  goes on\n\n  and on" + seed:    "a long text that goes on\nand on",
		"x-a: any\n  text\nname: &a !!str\n  'one\n  two'" + seed: "one two",
	} {
		if got := parse(t, text).Name; got != want {
			t.Errorf("%s\nhas the name %q, not %q", text, got, want)
		}
	}
	// No column moves.
	wantError(t, `{"name":"\ud83d\ude00\/","seed":"mengre"}`, `1:33: unknown seed`)
	wantError(t, `{name: é??, x-a: &ö.ö 1, seed: mengre?}`, `1:32: unknown seed "mengre\?"`)
	wantError(t, "%YAML 1.2\n---\nname: \"\\/\"\nfaces:\n  up: red\n down: red", `6:2: this is not valid YAML`)
}

// Each shape is one line that repeats an item. The target is a ratio near 8, and never near 64.
func BenchmarkOneLine(b *testing.B) {
	for _, shape := range []struct{ name, around, item string }{
		{"spaced rows", `{"faces":{"front":{"stickers":[%s]}}}`, `"WWW WRW WWW"`},
		{"bare rows", `{faces: {front: {stickers: [%s]}}}`, `WWW WRW WWW`},
		{"anchored rows", `{faces: {front: {stickers: [%s]}}}`, `&aN WWW WRW N`},
		{"layers", `{"shape":{"layers":[%s]}} # é`, `["# #","# ."]`},
		{"seeds", `{"faces":{%s}} # a`, `"kN":{"background":"R","hole":"W","seed":["##","#."]}`},
		{"nulls", `{"suppress":[%s]}`, `null`},
		{"escapes", `{"seed":"menger",%s}`, `"x-N":"\ud83d\ude00 \/?"`},
		{"overrides", `{"shape":[24000,1,1],"overrides":[%s]}`, `{"at":[N,0,0],"up":"WWW WRW WWW"}`},
	} {
		readAndEdit := func(count int) func() {
			items := make([]string, count)
			for i := range items {
				items[i] = strings.ReplaceAll(shape.item, "N", fmt.Sprint(i))
			}
			content := fmt.Appendf(nil, shape.around, strings.Join(items, ","))
			return func() {
				if d, err := Parse("f", content); err == nil {
					spec := d.Spec()
					spec.Name = "changed"
					for i := range spec.Overrides {
						spec.Overrides[i].Stickers = plain(cube.Red)
					}
					if _, err := Edit("f", content, spec); err != nil {
						b.Fatal(err)
					}
				}
			}
		}
		b.Run(shape.name, func(b *testing.B) { testkit.Compare(b, "24000", readAndEdit(24_000), "3000", readAndEdit(3000)) })
	}
}
