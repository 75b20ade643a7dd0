package render

import (
	"bytes"
	"encoding/xml"
	"image/gif"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/canvas"
)

func animation(t *testing.T, d *design.Design, o Options) *gif.GIF {
	var file bytes.Buffer
	if err := GIF(&file, d, o); err != nil {
		t.Fatal(err)
	}
	g, err := gif.DecodeAll(&file)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestTheTurntableShowsEachSideInTurn(t *testing.T) {
	g := animation(t, parse(t, "shape: 1x1x1"), Options{Size: 120, Camera: &Camera{}, NoCaption: true})
	for quarter, want := range []cube.Color{cube.Green, cube.Orange, cube.Blue, cube.Red} {
		frame := g.Image[quarter*len(g.Image)/4]
		if middle := frame.Rect.Max.Div(2); hueAt(frame, middle.X, middle.Y-10) != want || at(frame, 0, 0) != canvas.Paper || frame.Rect != g.Image[0].Rect {
			t.Errorf("after %d quarters the middle is %v, want %s", quarter, at(frame, middle.X, middle.Y-10), want)
		}
	}
}

func TestTheFractalGrowsAFrameAnIteration(t *testing.T) {
	g := animation(t, parse(t, "seed: menger\niterations: 2"), Options{View: Iterations, Size: 180})
	white := cube.DefaultPalette()[cube.White]
	if len(g.Image) != 3 || count(g.Image[0], white, 6) > 0 || count(g.Image[1], white, 6) == 0 || count(g.Image[2], white, 6) <= count(g.Image[1], white, 6) {
		t.Errorf("%d frames, in which the holes do not grow", len(g.Image))
	}
}

func TestSVGHasEveryStickerAtTrueSize(t *testing.T) {
	d := parse(t, "name: \"<b>&\\e\"\ncube: {size_mm: 60}\nfaces: {front: {stickers: [WYRGGG, O.BGGG, RRRGGW]}}")
	for view, want := range map[View]string{Auto: "WYRGGGO.BGGGRRRGGW", Net: ""} {
		var file bytes.Buffer
		var svg struct {
			Width  string `xml:"width,attr"`
			Title  string `xml:"title"`
			Groups []struct {
				ID    string `xml:"id,attr"`
				Rects []struct {
					X float64 `xml:"x,attr"`
					Y float64 `xml:"y,attr"`
				} `xml:"rect"`
			} `xml:"g"`
		}
		SVG(&file, d, Options{View: view})
		if err := xml.Unmarshal(file.Bytes(), &svg); err != nil || svg.Title != "<b>& " {
			t.Fatalf("title %q, %v", svg.Title, err)
		}
		got, stickers := []byte("??????????????????"), 0
		for _, group := range svg.Groups[1:] {
			c, _ := cube.ParseColor(group.ID)
			for _, r := range group.Rects {
				if stickers++; view == Auto {
					got[int(r.Y/20)*6+int(r.X/20)] = byte(c.Letter())
				}
			}
		}
		if view == Auto && (string(got) != want || svg.Width != "120.00mm") || view == Net && stickers != 90 {
			t.Errorf("%s: %s wide, with %d stickers %s", view, svg.Width, stickers, got)
		}
	}
}

func TestAnAnimationTellsOfEachFrame(t *testing.T) {
	for _, view := range []View{Iso, Iterations} {
		var told [2]int
		g := animation(t, parse(t, "seed: menger"), Options{View: view, Size: 30, Progress: func(done, total int) { told = [2]int{done, total} }})
		if told != [2]int{len(g.Image), len(g.Image)} {
			t.Errorf("%s: %v of %d frames", view, told, len(g.Image))
		}
	}
}
