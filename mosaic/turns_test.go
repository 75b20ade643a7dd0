package mosaic

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func guideTurns(t *testing.T, m *Mosaic) int {
	t.Helper()
	plan, err := guide.New(t.Context(), m.Design, guide.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return plan.Totals().Turns
}

// within makes a mosaic with a limit, and has a guide count its turns.
func within(t *testing.T, o Options, limit int) result {
	t.Helper()
	o.Turns = &limit
	m, err := Make(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	if turns := guideTurns(t, m); turns > limit || turns != m.Turns || m.TurnsEstimated {
		t.Errorf("%s, %s: the guide has %d turns and the mosaic %d, for a limit of %d", o.Style, o.Scheme, turns, m.Turns, limit)
	}
	return withSides(m, m.Design)
}

func differences(a, b side) (count int) {
	for i, c := range a.colors {
		if c != b.colors[i] {
			count++
		}
	}
	return count
}

func TestEveryStyleKeepsToItsTurnsAndUsesThem(t *testing.T) {
	odd, _ := cube.NewScheme("odd", [6]cube.Color{cube.Red, cube.White, cube.Orange, cube.Blue, cube.Green, cube.Yellow})
	schemes := []cube.Scheme{cube.Western(), cube.Japanese(), cube.Western().Mirror(), odd}
	o := options(load(t, testkit.Scene(3, 70, 50)), 7, 6)
	for i, style := range Styles() {
		o.Style, o.Scheme = style, schemes[i%len(schemes)]
		free := made(t, o)
		for _, limit := range []int{0, 1, free.Turns / 2, free.Turns - 1} {
			m := within(t, o, limit)
			if limit <= free.Turns/2 && m.Turns < limit*95/100 {
				t.Errorf("%s uses %d of %d turns", style, m.Turns, limit)
			}
			if m.Chosen.Style.FollowsTones() && slices.Contains(m.pictures[cube.Front].colors, cube.Green) {
				t.Errorf("%s has green at %d turns", style, limit)
			}
		}
		if m := within(t, o, free.Turns); differences(m.pictures[cube.Front], free.pictures[cube.Front]) > 0 || !m.noted("does nothing") {
			t.Errorf("%s is changed by a limit that it meets, or has no note: %v", style, m.Notes)
		}
	}
}

func TestALimitBringsNoOtherColor(t *testing.T) {
	o := options(load(t, testkit.Scene(4, 60, 60)), 8, 8)
	o.Colors = []cube.Color{cube.Blue, cube.Yellow, cube.White}
	for _, o.Style = range []Style{Portrait, Scene, Graphic, Nearest, Diffusion} {
		m := within(t, o, made(t, o).Turns/3)
		if outside := slices.DeleteFunc(slices.Clone(m.pictures[cube.Front].colors), o.mayUse); len(outside) > 0 {
			t.Errorf("%s has %v", o.Style, outside)
		}
	}
}

func TestHalfTheTurnsKeepTheLikeness(t *testing.T) {
	picture := testkit.Scene(1, 45, 45)
	o := options(load(t, picture), 15, 15)
	o.Style = Portrait
	free := made(t, o)
	half := within(t, o, free.Turns/2)
	if before, after := likeness(picture, free.pictures[cube.Front]), likeness(picture, half.pictures[cube.Front]); after < before-0.02 {
		t.Errorf("the score falls from %.3f to %.3f", before, after)
	}
}

func TestPixelArtChangesLittleForOneTurn(t *testing.T) {
	random := testkit.Random(5)
	o := options(load(t, testkit.Drawn(18, 18, func(int, int) color.RGBA {
		return cube.DefaultPalette()[cube.Colors()[random.IntN(3)]]
	})), 6, 6)
	free := made(t, o)
	m := within(t, o, free.Turns-1)
	if changed := differences(m.pictures[cube.Front], free.pictures[cube.Front]); changed > 3 || m.noted("unchanged") {
		t.Errorf("%d stickers changed, with the notes %v", changed, m.Notes)
	}
}

func TestTheTurnsGoToTheFace(t *testing.T) {
	s := testkit.Sitter{Middle: image.Pt(150, 200), Height: 220}
	o := options(load(t, testkit.Portrait(t, 300, 450, testkit.Scene(2, 300, 450).RGBAAt, s)), 14, 20)
	free := made(t, o)
	eyes, _ := s.Features()
	left, top := free.at(eyes[0])
	right, _ := free.at(eyes[1])
	features := image.Rect(left, top, right, top+right-left).Inset(-1)
	share := func(m result) (onFeatures int) {
		plan, err := guide.New(t.Context(), m.Design, guide.Options{})
		if err != nil {
			t.Fatal(err)
		}
		for c := range plan.Cubes() {
			if image.Pt(3*c.At[0]+1, 3*(19-c.At[1])+1).In(features) {
				onFeatures += len(c.Moves)
			}
		}
		return onFeatures
	}
	m := within(t, o, free.Turns/3)
	wantClearHead(t, m, s)
	if before, after := share(free), share(m); 100*after < 40*before {
		t.Errorf("with a third of the turns, the features keep %d of their %d", after, before)
	}
}

func TestTheBackgroundChangesOnlyAsALastResort(t *testing.T) {
	scene := testkit.Scene(1, 30, 30)
	o := options(load(t, testkit.Drawn(30, 30, func(x, y int) color.RGBA {
		if (x-15)*(x-15)+(y-14)*(y-14) > 150 {
			return color.RGBA{}
		}
		return scene.RGBAAt(x, y)
	})), 10, 10)
	o.Style, o.Background = Portrait, cube.DefaultPalette()[cube.Green]
	free := made(t, o)
	lost := func(m result) (count int) {
		for i, c := range m.pictures[cube.Front].colors {
			wasGreen := free.pictures[cube.Front].colors[i] == cube.Green
			if c == cube.Green && !wasGreen {
				t.Fatalf("the background spreads into the picture at %d turns", m.Turns)
			}
			if c != cube.Green && wasGreen {
				count++
			}
		}
		return count
	}
	none, needed, changed := within(t, o, 0), 0, 0
	const text = "The limit changes %d stickers of lettering, border or background; keeping them all takes at least %d turns"
	if _, err := fmt.Sscanf(none.Notes[len(none.Notes)-1].Text, text, &changed, &needed); err != nil || changed != lost(none) {
		t.Fatalf("%d stickers are lost, with the notes %v", lost(none), none.Notes)
	}
	if m := within(t, o, needed); lost(m) > 0 || m.noted("The limit changes") {
		t.Errorf("%d turns lose %d stickers", needed, lost(m))
	}
	if m := within(t, o, needed-1); lost(m) == 0 || lost(m) > 2 || !m.noted("The limit changes") {
		t.Errorf("%d turns lose %d stickers, with the notes %v", needed-1, lost(m), m.Notes)
	}
	o.Shaped = true
	for _, limit := range []int{0, needed / 2, free.Turns / 2} {
		if m := within(t, o, limit); m.Report.Cubes >= 100 {
			t.Errorf("a shaped wall has %d cubes", m.Report.Cubes)
		}
	}
}

func TestLetteringOutlastsThePhoto(t *testing.T) {
	o := options(load(t, testkit.Scene(1, 60, 60)), 10, 10)
	o.Text, o.Border = "HI", 1
	if m := within(t, o, made(t, o).Turns*2/3); m.noted("The limit changes") {
		t.Errorf("the notes are %v", m.Notes)
	}
	o.Photos[cube.Front] = nil
	if m := within(t, o, made(t, o).Turns/2); !m.noted("The limit changes") || m.noted("other sides") {
		t.Errorf("with text alone, the notes are %v", m.Notes)
	}
}

func TestAWallTwoCubesDeepSharesItsTurns(t *testing.T) {
	o := options(load(t, testkit.Scene(1, 30, 30)), 5, 5)
	o.Size[2], o.Photos[cube.Back] = 2, load(t, testkit.Scene(2, 30, 30))
	if limit := made(t, o).Turns / 2; within(t, o, limit).Turns < limit-2 {
		t.Errorf("the limit of %d is not used", limit)
	}
}

func TestALimitThatCannotBePromisedIsRefused(t *testing.T) {
	photo := load(t, testkit.Scene(1, 30, 30))
	for name, change := range map[string]change{
		"negative": func(o *Options) { o.Turns = new(-1) },
		"back":     func(o *Options) { o.Photos[cube.Back] = photo },
		"opposite": func(o *Options) { o.OppositeBack = true },
		"edge":     func(o *Options) { o.Photos[cube.Up] = photo },
		"box":      func(o *Options) { o.Size[2] = 3 },
	} {
		o := options(photo, 3, 3)
		o.Turns = new(50)
		change(&o)
		_, err := Make(t.Context(), o)
		if e, ok := errors.AsType[*OptionError](err); !ok || e.Field != "Turns" {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestTheEstimateIsNearTheGuide(t *testing.T) {
	testkit.Long(t)
	for name, change := range map[string]func(*Options){
		"two photos":    func(o *Options) { o.Photos[cube.Back] = load(t, testkit.Scene(6, 30, 30)) },
		"opposite back": func(o *Options) { o.OppositeBack = true },
	} {
		o := options(load(t, testkit.Scene(5, 30, 30)), 4, 4)
		change(&o)
		m := made(t, o)
		if exact := guideTurns(t, m.Mosaic); !m.TurnsEstimated || 100*m.Turns < 85*exact || 100*m.Turns > 115*exact {
			t.Errorf("%s: the guide has %d turns, and the mosaic %d (estimated: %v)", name, exact, m.Turns, m.TurnsEstimated)
		}
	}
}

func TestSavedTurnsAreTheSameOnEveryMachine(t *testing.T) {
	o := options(load(t, testkit.Drawn(90, 60, func(x, y int) color.RGBA {
		return color.RGBA{uint8((x*x + y*y) / 9 % 256), uint8(2 * x), uint8(4 * y), 255}
	})), 9, 6)
	o.Style = Portrait
	if got := fmt.Sprintf("%.6x", sha256.Sum256(fmt.Append(nil, within(t, o, 90).pictures))); got != "e6f39a3ed57d" {
		t.Errorf("got %s", got)
	}
}

func TestSavingTurnsStopsWithItsContext(t *testing.T) {
	o := options(load(t, testkit.Scene(1, 30, 30)), 4, 4)
	o.Style, o.Turns = Bands, new(12)
	whole := testkit.EndsAfter(t, 1<<30)
	if _, err := Make(whole, o); err != nil {
		t.Fatal(err)
	}
	for looks := range whole.Looks() {
		if _, err := Make(testkit.EndsAfter(t, looks), o); !errors.Is(err, context.Canceled) {
			t.Fatalf("after %d looks: got %v", looks, err)
		}
	}
}

func BenchmarkHalfTheTurns(b *testing.B) {
	for _, style := range []Style{Portrait, Scene, Color} {
		b.Run(style.String(), func(b *testing.B) {
			free := options(load(b, testkit.Scene(1, 600, 900)), 20, 30)
			free.Style = style
			half := free
			half.Turns = new(made(b, free).Turns / 2)
			testkit.Compare(b, "half", func() { Make(b.Context(), half) }, "free", func() { Make(b.Context(), free) })
		})
	}
}
