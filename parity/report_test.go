package parity

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

const (
	// block has four parity pairs on japanese cubes, and cannot be made of western ones.
	block = "shape: {box: [2, 2, 3]}\nfaces: {up-down: red, front-back: white, right-left: yellow}\n"
	// mine is a japanese cube, and theirs is its mirror.
	ownSchemes = "schemes:\n" +
		"  mine: {up: white, right: red, front: green, down: blue, left: orange, back: yellow}\n" +
		"  theirs: {up: white, right: orange, front: green, down: blue, left: red, back: yellow}\n"
)

func readBack(t *testing.T, r *Report) *Report {
	t.Helper()
	text, err := json.Marshal(r)
	if err != nil {
		t.Fatal(err)
	}
	read := check(t, "seed: menger") // nothing of this may be left
	if err := json.Unmarshal(text, read); err != nil {
		t.Fatal(err)
	}
	if again, _ := json.Marshal(read); string(again) != string(text) {
		t.Errorf("read %s\nfrom %s", again, text)
	}
	return read
}

func TestCubesOfAnotherLayoutGetTrueAnswers(t *testing.T) {
	const wall = "shape: 1x1x1\nfaces: {front: red}\n"
	mixed := check(t, wall+"inventory: {japanese: 1}")
	seen := map[Fit]bool{}
	for _, scheme := range []cube.Scheme{cube.Western(), cube.Japanese()} {
		r := check(t, wall+"scheme: "+scheme.String())
		for c := range check(t, block).Design().Layout().All() {
			want := FitOf(c.Stickers(), scheme)
			seen[want] = true
			if r.Fit(c) != want || r.Possible(c) != (want != Neither) {
				t.Errorf("%s: %v is %s, %t; want %s", scheme, c.At, r.Fit(c), r.Possible(c), want)
			}
			if FitOf(c.Stickers(), cube.Japanese())&Standard != 0 && !mixed.Possible(c) {
				t.Errorf("%v is impossible, though the inventory has a cube for it", c.At)
			}
		}
	}
	if len(seen) != 4 {
		t.Errorf("only met %v", seen)
	}
}

func TestReportsReadBackAndAnswerAsBefore(t *testing.T) {
	texts := []string{
		block + ownSchemes + "scheme: mine\ninventory: {mine: 8, theirs: 4}",
		block + ownSchemes + "scheme: mine\ninventory: {mine: 8}",
		block + ownSchemes + "inventory: {mine: 8, mine-mirror: 4}",
	}
	for _, name := range testkit.Names(t, "cases/*.yaml") {
		texts = append(texts, string(testkit.File(t, name)))
	}
	for _, text := range texts {
		r := check(t, text)
		read := readBack(t, r)
		if read.Verdict() != r.Verdict() || read.Scheme != r.Scheme || read.Design() != nil || read.Pairs() != nil {
			t.Errorf("%s:\n%s, want %s", text, read.Verdict(), r.Verdict())
		}
		for _, p := range r.Design().Layout().Patterns() {
			c, _ := r.Design().Layout().At(p.Example)
			if read.Fit(c) != r.Fit(c) || read.Possible(c) != r.Possible(c) {
				t.Errorf("%s:\n%v is %s, %t", text, c.At, read.Fit(c), read.Possible(c))
			}
		}
	}
}

func TestAReportWithoutItsOwnSchemesStillReads(t *testing.T) {
	const text = `{"scheme": "mine", "buildable": true, "parity_pairs": 4,
		"uses": [{"scheme": "mine", "cubes": 8}, {"scheme": "mine-mirror", "cubes": 4}]}`
	var r Report
	if err := json.Unmarshal([]byte(text), &r); err != nil || r.Verdict() != "buildable with 4 parity pairs" {
		t.Errorf("%s, %v", r.Verdict(), err)
	}
}

func TestBadJSONIsRefused(t *testing.T) {
	for text, into := range map[string]any{
		`"both"`:                           new(Fit),
		`{"symmetry": {"mirrors": ["w"]}}`: new(Report),
		`{"scheme": "a", "own_schemes": {"a": ["red"]}}`: new(Report),
	} {
		if json.Unmarshal([]byte(text), into) == nil {
			t.Errorf("%s was read", text)
		}
	}
	var fits []Fit
	err := json.Unmarshal([]byte(`["mirror", "either"]`), &fits)
	if got := fmt.Sprint(append(fits, 4)); err != nil || got != "[mirror either Fit(4)]" {
		t.Errorf("%s, %v", got, err)
	}
}

func TestDesignsThatNoFileGivesAreNotBuildable(t *testing.T) {
	changed := func(change func(d *design.Design)) *design.Design {
		d := check(t, block).Design()
		change(d)
		return d
	}
	for i, d := range []*design.Design{
		nil,
		{},
		changed(func(d *design.Design) { d.Scheme = cube.Scheme{} }),
		changed(func(d *design.Design) { d.Inventory = []design.Stock{{Cubes: 12}} }),
		changed(func(d *design.Design) { d.Suppress = []cube.Color{9} }),
	} {
		r := readBack(t, Check(d))
		if r.Buildable || r.Problems[0].Cause != CauseInvalid || !strings.HasSuffix(r.Verdict(), r.Problems[0].String()) {
			t.Errorf("design %d: %s", i, r.Verdict())
		}
	}
}

func TestTheZeroReportKnowsNothing(t *testing.T) {
	c, _ := check(t, block).Design().Layout().At(design.Position{})
	for _, r := range []*Report{nil, {}} {
		if r.Verdict() != "not checked" || r.Fit(c) != Neither || r.Possible(c) || r.Pairs() != nil {
			t.Errorf("%s, %s", r.Verdict(), r.Fit(c))
		}
		for at := range r.Completed() {
			t.Errorf("it has a cube at %v", at)
		}
	}
}

func TestValuesThatDescribeNoCubeFitNothing(t *testing.T) {
	for pattern, scheme := range map[cube.Stickers]cube.Scheme{cube.Western().Solved(): {}, {9}: cube.Western()} {
		if _, ok := Complete(pattern, scheme); ok || FitOf(pattern, scheme) != Neither || Explain(pattern, scheme) == "" {
			t.Errorf("%s fits %q", pattern, scheme)
		}
	}
}

func TestAnEndedContextGivesItsErrorAndNoReport(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	r := check(t, block)
	if stopped, err := CheckContext(ctx, r.Design()); stopped != nil || !errors.Is(err, context.Canceled) {
		t.Errorf("%v, %v", stopped, err)
	}
	// If it ends after the check has begun, no more patterns are tested.
	r = check(t, block+"scheme: japanese")
	err := r.judge(ctx)
	for _, p := range r.patterns {
		if p.kinds != 0 || !errors.Is(err, context.Canceled) {
			t.Fatalf("%s was tested (%v)", p.Stickers, err)
		}
	}
}
