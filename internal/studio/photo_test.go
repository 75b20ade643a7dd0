package studio

import (
	"bytes"
	"context"
	"encoding/json"
	"image"
	"image/color"
	"image/png"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/mosaic"
)

func photoUploaded(t testing.TB, e *Engine, name string, picture image.Image) photoFile {
	t.Helper()
	var content bytes.Buffer
	if err := png.Encode(&content, picture); err != nil {
		t.Fatal(err)
	}
	return photoFile{uploaded(t, e, content.Bytes()), name}
}

// photoOpened asks for a picture's first mosaic.
func photoOpened(t testing.TB, e *Engine, picture image.Image) photoMakeRequest {
	t.Helper()
	file := photoUploaded(t, e, "me.png", picture)
	return photoMakeRequest{
		Work:     photoWork{source: source{FileName: "me.yaml"}},
		Settings: ask[photoStart](t, e, "photo.open", file).Settings, Photos: photoFiles{photoFront: file},
	}
}

func TestOnlyAPhotoOfAnotherKindIsLeftToTheBrowser(t *testing.T) {
	e := &Engine{}
	heic := photoFile{uploaded(t, e, []byte("\x00\x00\x00\x18ftypheic\x00")), "a.heic"}
	if got := ask[photoStart](t, e, "photo.open", heic).OtherKind; !strings.HasPrefix(got, "a.heic: this is a HEIC") {
		t.Errorf("a HEIC photo gives %q", got)
	}
	for _, damaged := range []string{"\xff\xd8\xff\xe0", "\x89PNG\r\n\x1a\n", "no picture"} {
		if try(t, e, "photo.open", photoFile{uploaded(t, e, []byte(damaged)), "a.jpg"}).Failure == nil {
			t.Errorf("%q is not refused", damaged)
		}
	}
}

func photoOfAHead(t testing.TB) image.Image {
	return testkit.Portrait(t, 400, 600, testkit.Plain(color.RGBA{90, 110, 130, 0xFF}),
		testkit.Sitter{Middle: image.Pt(200, 250), Height: 260})
}

func TestNotesNameNoControlForAPhotoThatThePageDoesNotShow(t *testing.T) {
	m := photoMadeDirectly(t, testkit.Scene(1, 30, 30), mosaic.Options{Size: [3]int{2, 2}})
	m.Options.Photos[cube.Right] = m.Options.Photos[cube.Front]
	m.Notes = []mosaic.Note{{Topic: mosaic.NoSubject, Text: "The front photo: none"}, {Topic: mosaic.NoSubject, Text: "The right photo: none"}}
	want := []string{"The front photo: none" + photoAdvice[mosaic.NoSubject] + ".", "The right photo: none."}
	if got := photoNotesOf(m); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// photoMadeDirectly is what package mosaic makes of a picture.
func photoMadeDirectly(t testing.TB, picture image.Image, o mosaic.Options) *mosaic.Mosaic {
	t.Helper()
	o.Photos[cube.Front], _ = mosaic.NewPhoto(picture)
	m, err := mosaic.Make(t.Context(), o)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// photoDigits writes a painting as a view has it.
func photoDigits(p design.Painting) (rows []string) {
	for _, row := range p.Rows {
		var digits []byte
		for _, c := range row {
			digits = append(digits, '0'+byte(c))
		}
		rows = append(rows, string(digits))
	}
	return rows
}

func TestThePhotosFirstWallSuitsItsOrientation(t *testing.T) {
	for pixels, want := range map[image.Point]string{{30, 40}: "20x30", {40, 30}: "30x20", {41, 40}: "24x24"} {
		if got := photoOpened(t, &Engine{}, testkit.Scene(1, pixels.X, pixels.Y)).Settings.Cubes; got != want {
			t.Errorf("%v gets %v", pixels, got)
		}
	}
}

func TestThePhotosViewHasTheStickersOfBothSides(t *testing.T) {
	e := &Engine{}
	request := photoOpened(t, e, testkit.Scene(1, 120, 90))
	request.Settings.Cubes, request.Settings.OppositeBack = "5x3", true
	made := ask[photoMade](t, e, "photo.make", request)
	want := photoMadeDirectly(t, testkit.Scene(1, 120, 90), mosaic.Options{Size: [3]int{5, 3}, OppositeBack: true})
	paintings := want.Design.Paintings()
	for _, view := range []photoView{made.View, ask[photoView](t, e, "photo.view", source{"me.yaml", made.Text})} {
		if !slices.Equal(view.Front, photoDigits(paintings[0])) || !slices.Equal(view.Back, photoDigits(paintings[1])) {
			t.Errorf("got %q and %q", view.Front, view.Back)
		}
	}
	if made.Facts.Turns != want.Turns || len(made.Facts.Notes) != len(want.Notes) {
		t.Errorf("got %+v", made.Facts)
	}
}

func TestThePhotosCandidatesAreThoseOfTheSheet(t *testing.T) {
	b := newPhotoBench(t, photoOfAHead(t), "6x9")
	sheet, _ := photoMadeDirectly(t, photoOfAHead(t), mosaic.Options{Size: [3]int{6, 9}}).Candidates(t.Context())
	var fronts [][]string
	var labels []string
	for index, count := 0, 1; index < count && len(fronts) < len(sheet)-1; index++ {
		got := ask[photoCandidate](t, b.engine, "photo.candidate", photoCandidateRequest{b.work, index})
		count = got.Count
		isSame := func(front []string) bool { return slices.Equal(front, got.Front) }
		if got.Front != nil && !slices.ContainsFunc(fronts, isSame) {
			fronts, labels = append(fronts, got.Front), append(labels, got.Label)
		}
	}
	for i, want := range sheet[1:] {
		if !slices.Equal(fronts[i], photoDigits(want.Design.Paintings()[0])) {
			t.Errorf("%s is not the sheet's", labels[i])
		}
	}
	got := strings.Join(labels, " ")
	if !strings.HasPrefix(got, "Lighter Darker Bolder Flatter Finer Closer Wider Whole Portrait") {
		t.Errorf("got %s", got)
	}
}

func TestPhotoSettingsThatCannotBeUsedAreNamed(t *testing.T) {
	e := &Engine{}
	sound := photoOpened(t, e, testkit.Scene(1, 60, 60))
	notes := uploaded(t, e, []byte("hi"))
	for want, change := range map[string]func(s *settings.Mosaic, photos photoFiles){
		"this text cannot be used: to leave half": func(s *settings.Mosaic, _ photoFiles) { s.Cubes, s.Text = "2x2", "Happy birthday" },
		"this frame cannot be used: it reaches":   func(s *settings.Mosaic, _ photoFiles) { s.Crop = "30,30,40,40" },
		"past the limit of 250,000":               func(s *settings.Mosaic, _ photoFiles) { s.Cubes = "600x600" },
		"notes.txt: this is not a picture": func(s *settings.Mosaic, photos photoFiles) {
			s.Back, photos[photoBack] = "notes.txt", photoFile{notes, "notes.txt"}
		},
		"needs its photo back.png":    func(s *settings.Mosaic, _ photoFiles) { s.Back = "back.png" },
		`unknown preset "cubes.yaml"`: func(s *settings.Mosaic, _ photoFiles) { s.Palette = []string{"cubes.yaml"} },
		"is gone":                     func(_ *settings.Mosaic, photos photoFiles) { photos[photoFront] = photoFile{ID: "forgotten"} },
	} {
		request := sound
		request.Photos = maps.Clone(sound.Photos)
		change(&request.Settings, request.Photos)
		failure := try(t, e, "photo.make", request).Failure
		if failure == nil || !strings.Contains(failure.Message, want) || (failure.Missing != "") != (want == "is gone") {
			t.Errorf("want %q, got %+v", want, failure)
		}
	}
}

func TestACanceledMosaicIsMadeAnew(t *testing.T) {
	e := &Engine{}
	request := photoOpened(t, e, testkit.Scene(1, 60, 60))
	request.Settings.Cubes, request.Settings.Turns = "8x8", new(60)
	body, _ := json.Marshal(request)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reply := e.Do(ctx, Request{Job: "photo.make", Body: body, Progress: func(Progress) { cancel() }})
	if reply.Failure == nil {
		t.Error("it went on after it was canceled")
	}
	made := ask[photoMade](t, e, "photo.make", request)
	turns, work := made.Facts.Turns, photoWork{source{"me.yaml", made.Text}, request.Photos}
	if free := ask[int](t, e, "photo.freeTurns", work); turns > 60 || free <= 60 {
		t.Errorf("it takes %d turns, and %d with no limit", turns, free)
	}
}

// The whole job, from the request's JSON to the reply's, may take twice what Make does.
func BenchmarkPhotoSlider(b *testing.B) {
	for _, name := range []string{"plain", "painted"} {
		b.Run(name, func(b *testing.B) {
			bench := newPhotoBench(b, photoOfAHead(b), "20x30")
			if name == "painted" {
				for x := range 20 {
					bench.paint(design.Position{x, x, 0}, cube.Front, "GGGGGGGGG")
				}
			}
			o := photoMadeDirectly(b, photoOfAHead(b), mosaic.Options{Size: [3]int{20, 30}}).Options
			testkit.Compare(b, "job", func() {
				o.Brightness = (o.Brightness + 1) % 50 // more than are remembered
				bench.settings.Brightness = new(o.Brightness)
				bench.remake("")
			}, "make", func() { _, _ = mosaic.Make(b.Context(), o) })
		})
	}
}
