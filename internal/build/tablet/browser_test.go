package tablet_test

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/shade"
	"github.com/cubeloom/cubeloom/internal/solver/search"
	"github.com/cubeloom/cubeloom/internal/testkit/chromium"
	"github.com/cubeloom/cubeloom/internal/viewer"
)

func TestMain(m *testing.M) { chromium.Main(m) }

type device struct {
	*testing.T
	ctx context.Context
}

func newTablet(t *testing.T) device {
	b := device{t, chromium.Tab(t)}
	b.do(chromedp.EmulateViewport(390, 720))
	return b
}

func (b device) do(action chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, action); err != nil {
		b.Fatal(err)
	}
}

// open returns after the load event, by which the page's script has run.
func (b device) open(write func(io.Writer) error) {
	var page bytes.Buffer
	must(b.T, write(&page))
	path := filepath.Join(b.TempDir(), "page.html")
	must(b.T, os.WriteFile(path, page.Bytes(), 0o600))
	b.do(chromedp.Navigate("file://" + path))
}

// ask evaluates an expression in which $ finds a part of build mode.
func (b device) ask(expression string) string {
	b.Helper()
	const finder = `id => document.getElementById("build-mode").shadowRoot.getElementById(id)`
	answer, err := chromedp.Run(b.ctx, chromedp.Evaluate[string](fmt.Sprintf("($ => String(%s))(%s)", expression, finder)))
	must(b.T, err)
	return answer
}

func (b device) says(id, want string) {
	b.Helper()
	got := b.ask(fmt.Sprintf(`$(%q).checkVisibility() ? $(%[1]q).textContent : "(hidden)"`, id))
	if !strings.Contains(got, want) {
		b.Fatalf("%s says %q, want %q", id, got, want)
	}
}

// shows waits for a turn to end, and compares the top, the right and the front with a cube's.
func (b device) shows(want cube.Stickers) {
	b.Helper()
	const fills = `$("solid").ariaBusy ? "busy" :
		[...$("solid").querySelectorAll(".sticker rect")].map(r => r.getAttribute("fill"))`
	got := b.ask(fills)
	for end := time.Now().Add(chromium.Patience); got == "busy" && time.Now().Before(end); got = b.ask(fills) {
		time.Sleep(50 * time.Millisecond)
	}
	var shades []string
	for _, c := range want[:27] {
		shades = append(shades, shade.Hex(cube.DefaultPalette()[c]))
	}
	if got != strings.Join(shades, ",") {
		b.Fatalf("the page shows %s, want %v", got, shades)
	}
}

// calm asks for reduced motion, which saves waiting for the turns.
func (b device) calm() {
	b.ask(`window.matchMedia = () => ({matches: true})`)
}

// follow does the present cube by the keyboard, up to its end, against the JSON guide.
func (b device) follow(p *guide.Plan) {
	b.Helper()
	var text bytes.Buffer
	var file struct{ Cubes []guide.Cube }
	must(b.T, p.WriteJSON(&text))
	must(b.T, json.Unmarshal(text.Bytes(), &file))
	title := b.ask(`$("title").textContent`)
	i := slices.IndexFunc(file.Cubes, func(c guide.Cube) bool {
		return title == fmt.Sprintf("col %d, row %d", c.At[0]+1, c.At[1]+1)
	})
	if i < 0 || len(file.Cubes[i].Moves) == 0 {
		b.Fatalf("%q is no cube with turns", title)
	}
	c := file.Cubes[i]
	if c.Before == (cube.Stickers{}) {
		c.Before = c.Scheme.Solved()
	}
	state, _ := search.Holding(c.Before, c.Hold.Up, c.Hold.Front)
	b.shows(state)
	for _, m := range c.Moves {
		b.do(chromedp.KeyEvent(kb.ArrowRight))
		state = state.Turn(m)
		b.shows(state)
	}
	b.do(chromedp.KeyEvent(kb.ArrowLeft))
	last := c.Moves[len(c.Moves)-1]
	b.says("words", "To undo "+last.String()+":")
	b.shows(state.Turn(last.Inverse()))
	b.do(chromedp.KeyEvent(kb.ArrowRight + kb.ArrowRight))
	b.says("words", "Set it in place")
	b.shows(c.State)
}

func TestFollowingThePage(t *testing.T) {
	b, may := newTablet(t), planOf(t, mayWall, guide.Options{})
	click := func(id string) { b.ask(fmt.Sprintf("$(%q).click()", id)) }

	b.open(func(w io.Writer) error { return may.WriteHTML(w, guide.HTMLOptions{Builders: 2}) })
	b.says("name", "</script><b>May")
	b.says("take", "Count out 2 solved cubes")
	b.says("words", "black facing you")
	click("letters")
	b.says("faces", "KKKKKKKKK")
	click("next")
	b.follow(may)
	b.do(chromedp.Reload())
	b.says("count", "2 of 4 done")
	b.says("words", "Set it in place")
	b.calm()
	b.ask(`($("share").value = 2, $("share").dispatchEvent(new Event("change")))`)
	b.says("count", "0 of 1 done")
	b.says("words", "Set it in place") // it is the cube that was turned above
	click("next")
	b.says("words", "All done")

	june := planOf(t, juneWall, guide.Options{From: may.Built()})
	b.open(func(w io.Writer) error { return june.WriteHTML(w, guide.HTMLOptions{}) })
	b.says("count", "0 of 4 done")
	b.calm()
	b.ask(`Object.defineProperty(window, "localStorage", {get() { throw new Error("refused") }})`)
	for range 4 {
		b.follow(june)
		click("next")
	}
	b.says("count", "4 of 4 done")
	b.says("advice", "keeps no progress")

	b.open(func(w io.Writer) error {
		return viewer.WriteHTML(t.Context(), w, may.Report().Design(), may.Report(), nil)
	})
	b.says("name", "(hidden)")
	b.ask(`document.getElementById("build").click()`)
	b.says("count", "3 of 4 done") // it is the plan of the first file
	b.ask(`localStorage.clear()`)
	b.do(chromedp.Reload())
	b.calm()
	click("next")
	b.follow(may)
	b.do(chromedp.Reload())
	b.says("count", "2 of 4 done")

	crane := planOf(t, "shape: {layers: [[X...], [XXXX]]}\nfaces: {front: red, up: white}", guide.Options{})
	b.open(func(w io.Writer) error { return crane.WriteHTML(w, guide.HTMLOptions{}) })
	b.says("advice", "1 high at col 4, layer 1, row 1")
	b.says("caption", "S is a support")
	click("later")
	if caption := b.ask(`$("caption").textContent`); strings.Contains(caption, "support") {
		t.Errorf("the layer above the support says %q", caption)
	}
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func planOf(t *testing.T, text string, o guide.Options) *guide.Plan {
	t.Helper()
	d, err := design.Parse("wall.yaml", []byte(text))
	must(t, err)
	p, err := guide.New(t.Context(), d, o)
	must(t, err)
	return p
}
