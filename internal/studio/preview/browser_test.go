package preview

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"image"
	"image/png"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/designs"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/internal/testkit/chromium"
	"github.com/cubeloom/cubeloom/internal/viewer"
	"github.com/cubeloom/cubeloom/parity"
)

var screenshot = flag.String("screenshot", "", "save the README's screenshot in this file")

func TestMain(m *testing.M) { chromium.Main(m) }

type browser struct {
	testing.TB
	ctx context.Context
}

func openBrowser(t testing.TB, address string) browser {
	b := browser{t, chromium.Tab(t)}
	b.do(chromedp.EmulateViewport(960, 600), chromedp.Navigate(address))
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.Fatal(err)
	}
}

func (b browser) text(id string) string {
	text, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string](fmt.Sprintf("(e => e.checkVisibility() ? e.textContent : '')(document.getElementById(%q))", id)))
	return text
}

func (b browser) until(what string, done func() bool) {
	b.Helper()
	for deadline := time.Now().Add(chromium.Patience); !done(); time.Sleep(50 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("never saw %s; the page's error is %q", what, b.text("error"))
		}
	}
}

func (b browser) says(id, want string) {
	b.Helper()
	b.until(want, func() bool { return strings.Contains(b.text(id), want) })
}

func (b browser) set(id, property, value string) {
	b.do(chromedp.Evaluate[chromedp.Void](fmt.Sprintf("(e => { e.%s = %s; e.dispatchEvent(new Event('input')) })(document.getElementById(%q))", property, value, id)))
}

func (b browser) picture() image.Image {
	file, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
	if err != nil {
		b.Fatal(err)
	}
	picture, _ := png.Decode(bytes.NewReader(file))
	return picture
}

// shows waits until just these colors, of those with a hue, cover some of the 600×600 view.
func (b browser) shows(want string) {
	b.Helper()
	b.until("the colors "+want, func() bool {
		var counts [7]int
		picture := b.picture()
		for i := range 150 * 110 { // below an error and above the hint
			r, g, bl, _ := picture.At(i%150*4, 120+i/150*4).RGBA()
			for _, c := range cube.Colors() {
				shade, top := cube.DefaultPalette()[c], float64(max(r, g, bl))
				near := func(got uint32, want uint8) bool {
					difference := float64(got)/top - float64(want)/float64(max(shade.R, shade.G, shade.B))
					return top > 0x5000 && difference*difference < 0.12*0.12
				}
				if near(r, shade.R) && near(g, shade.G) && near(bl, shade.B) {
					counts[c]++
				}
			}
		}
		got := ""
		for c := cube.Yellow; c <= cube.Green; c++ {
			if counts[c] > 60 {
				got += string(c.Letter())
			}
		}
		return got == want
	})
}

const block = `name: <img src=x onerror="document.title='run'"> & </script>
scheme: japanese
seed: box-a
shape: {box: [2, 2, 2]}
faces: {up: red, down: red, front: blue, right: yellow, back: {background: white, hole: blue, repeat: true}, left: green}
`

func TestThePageInABrowser(t *testing.T) {
	testkit.Long(t)
	path, address, stop := serve(t, block, 0)
	b := openBrowser(t, address)
	b.says("name", `<img src=x onerror="document.title='run'"> & </script>`)
	b.says("verdict", "Buildable")
	b.shows("YRB")

	t.Log("it turns on a drag")
	b.do(chromedp.DragAndDropXY(200, 300, 396, 300, 4))
	b.shows("RBG")

	t.Log("it follows an edit, and the camera stays put, also across a reload")
	os.WriteFile(path, []byte(strings.Replace(block, "up: red", "up: orange", 1)), 0o666)
	b.shows("OBG")
	b.do(chromedp.Reload())
	b.shows("OBG")

	t.Log("it survives a broken file")
	os.WriteFile(path, []byte(strings.Replace(block, "up: red", "up: rde", 1)), 0o666)
	b.says("error", "yaml:5:13: unknown color")
	b.shows("OBG")
	os.WriteFile(path, []byte(block), 0o666)
	b.until("no error", func() bool { return b.text("error") == "" })

	t.Log("the keys turn it, and a click shows turns that make the cube")
	b.do(chromedp.KeyEvent(strings.Repeat(kb.ArrowRight, 20)))
	b.shows("YRB")
	b.do(chromedp.MouseClickXY(440, 260))
	b.replaysClickedCube(block, design.Position{0, 1, 0})

	t.Log("pulling apart and peeling show the inner colors")
	b.do(chromedp.Evaluate[chromedp.Void](`for (const id of ["close", "reset"]) document.getElementById(id).click()`))
	b.set("peel", "value", "1")
	b.says("peel-value", "1")
	b.do(chromedp.MouseClickXY(300, 300))
	b.says("position", ", 0, ")
	b.do(chromedp.Evaluate[chromedp.Void](`document.getElementById("close").click()`))
	b.set("peel", "value", "0")
	b.set("explode", "value", "100")
	b.shows("YROB")

	t.Log("it reconnects")
	stop()
	b.says("status", "reconnect")
	parsed, _ := url.Parse(address)
	port, _ := strconv.Atoi(parsed.Port())
	serve(t, "name: Again\nshape: 1x1x1\nfaces: {up: red, front: red}", port)
	b.says("name", "Again")
	b.do(chromedp.MouseClickXY(280, 340))
	b.says("hold", "needs two red centers")
}

func (b browser) replaysClickedCube(text string, at design.Position) {
	b.Helper()
	b.says("hold", "Hold a solved")
	b.says("position", at.String())
	d, _ := design.Parse("", []byte(text))
	c, _ := d.Layout().At(at)
	hold := regexp.MustCompile(`solved (\S+) cube with (\w+) up and (\w+) in front`).FindStringSubmatch(b.text("hold"))
	testkit.Replay(b, c.Stickers().String(), hold[1], hold[2], hold[3], strings.TrimPrefix(b.text("moves"), "No turns"))
}

// touch slides fingers across the view, each from one x to another.
func (b browser) touch(fingers ...[2]float64) {
	for step, kind := range []input.DispatchTouchEventType{"touchStart", "touchMove", "touchEnd"} {
		points := []*input.TouchPoint{}
		for id := 0; id < len(fingers) && kind != "touchEnd"; id++ {
			points = append(points, &input.TouchPoint{X: fingers[id][step], Y: 380, ID: new(float64(id + 1))})
		}
		if _, err := chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points}); err != nil {
			b.Fatal(err)
		}
	}
}

func standalone(t testing.TB, text string) string {
	d, err := design.Parse("", []byte(text))
	var page bytes.Buffer
	if err != nil || viewer.WriteHTML(t.Context(), &page, d, parity.Check(d), nil) != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "page.html")
	os.WriteFile(path, page.Bytes(), 0o666)
	return "file://" + filepath.ToSlash(path)
}

func TestThePageAsAFileOfItsOwn(t *testing.T) {
	testkit.Long(t)
	text := strings.Replace(block, "shape: {box: [2, 2, 2]}", "iterations: 2\nshape: {box: [3, 3, 3]}\noverrides: [{at: [2, 1, 1], right: orange}]", 1)
	b := openBrowser(t, standalone(t, text))
	b.says("name", "</script>")
	b.shows("YROB")
	b.do(chromedp.MouseClickXY(340, 300))
	b.replaysClickedCube(text, design.Position{2, 2, 2})
	b.set("iteration", "value", "1")
	b.says("facts", "3×3 grid")
	b.shows("YROB") // the override stays, as with --iteration

	t.Log("one finger turns it, and two zoom in until one face fills the view")
	b.do(chromedp.Evaluate[chromedp.Void](`document.getElementById("close").click()`))
	b.touch([2]float64{200, 396})
	b.shows("RBG")
	b.touch([2]float64{380, 340}, [2]float64{390, 590})
	b.shows("B")
}

func TestAWallIsSeenFromItsPaintedSide(t *testing.T) {
	testkit.Long(t)
	b := openBrowser(t, standalone(t, "shape: 4x3x1\nfaces: {back: blue}"))
	b.shows("B")

	t.Log("with a painted edge it is no wall, and is seen from a corner")
	b.do(chromedp.Navigate(standalone(t, "shape: 3x3x1\nfaces: {front: red, up: green}")))
	b.shows("RG")
}

func TestScreenshot(t *testing.T) {
	if *screenshot == "" {
		t.Skip("only with -screenshot")
	}
	_, content, _ := designs.File("menger")
	_, address, _ := serve(t, string(content), 0)
	b := openBrowser(t, address)
	b.do(chromedp.EmulateViewport(1120, 720))
	b.says("verdict", "Buildable")
	b.set("explode", "value", "30")
	b.says("explode-value", "30")
	b.do(chromedp.MouseClickXY(420, 340))
	b.says("hold", "Hold a solved")
	var file bytes.Buffer
	png.Encode(&file, b.picture())
	os.WriteFile(*screenshot, file.Bytes(), 0o666)
}

// BenchmarkFrame times one frame in the browser's software renderer, where the cost is that of the pixels
// as long as the geometry is small. So the large designs should cost about what 27 cubes do.
func BenchmarkFrame(b *testing.B) {
	for _, c := range [][2]string{
		{"27-cubes", "seed: menger\nshape: cube\niterations: 2"},
		{"menger-5", "seed: menger\nshape: cube\niterations: 5"},
		{"wall-86400", "shape: 360x240x1\nfaces: {front: {stickers: [WYROBGW, RGBWYOR], repeat: true}}"},
	} {
		b.Run(c[0], func(b *testing.B) {
			page := openBrowser(b, standalone(b, c[1]))
			page.says("verdict", "Buildable")
			for b.Loop() {
				page.do(chromedp.Evaluate[chromedp.Void](`document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "=", bubbles: true}));
					document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "-", bubbles: true}));
					new Promise(requestAnimationFrame).then(() => document.getElementById("view").getContext("webgl2").readPixels(0, 0, 1, 1, 6408, 5121, new Uint8Array(4)))`,
					chromedp.EvalAwaitPromise))
			}
		})
	}
}
