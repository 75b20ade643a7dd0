package studio

import (
	"bytes"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"
	"golang.org/x/text/encoding/unicode"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/designs"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

const plainWall = "# Zoë's wall\r\nshape: {box: [2, 1, 1]}\r\nfaces: {front: red}\r\n"

func given(t *testing.T, e *Engine, name, content string) buildGuideFile {
	return buildGuideFile{name, uploaded(t, e, []byte(content))}
}

func TestADesignIsKnownAndDecodedInEveryEncoding(t *testing.T) {
	little, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plainWall)
	big, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewEncoder().String(plainWall)
	latin := strings.ReplaceAll(plainWall, "ë", "\xeb")
	e := &Engine{}
	for _, content := range []string{plainWall, "\uFEFF" + plainWall, little, big, latin} {
		if ask[bool](t, &Engine{}, "file.isPicture", fileHead{"wall.jpg", []byte(content)}) {
			t.Errorf("%q is taken for a photo", content)
		}
		if text := ask[openedFile](t, e, "file.open", given(t, e, "wall.jpg", content)).Text; text != plainWall {
			t.Errorf("%q is read as %q", content, text)
		}
	}
}

func TestAPictureIsNoDesignWhateverItsName(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 4, 4))
	var files [5]bytes.Buffer
	_ = png.Encode(&files[0], picture)
	_ = jpeg.Encode(&files[1], picture, nil)
	_ = gif.Encode(&files[2], picture, nil)
	_ = bmp.Encode(&files[3], picture)
	_ = tiff.Encode(&files[4], picture, nil)
	contents := []string{"\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic\x00\x00\x01\x02meta", "<svg/>"}
	for _, file := range files {
		contents = append(contents, file.String())
	}
	for _, content := range contents {
		if !IsPicture("wall.yaml", []byte(content)) {
			t.Errorf("%.20q is taken for a design", content)
		}
	}
	if !IsPicture("empty.jpg", nil) || IsPicture("empty.YML", nil) || IsPicture("stray", []byte("name: a\x07b\n")) {
		t.Error("an empty file or a stray character is misjudged")
	}
}

func TestADesignPastTheLimitGetsTheCommandsMessage(t *testing.T) {
	content := bytes.Repeat([]byte("#"), yamlfile.MaxBytes+1)
	_, want := design.Parse("big.yaml", content)
	e := &Engine{}
	if got := try(t, e, "file.open", given(t, e, "big.yaml", string(content))).Failure; got == nil || got.Message != want.Error() {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOtherTextIsToldFromADesignWithFaults(t *testing.T) {
	e := &Engine{}
	for _, file := range []struct {
		name, content string
		isDesign      bool
	}{
		{"notes.txt", "Buy more cubes.\n", false},
		{"letter.txt", "Name: Zoë\nDescription: the faces of [the class\n", false},
		{"package.json", `{"name": "cubes", "version": "1.0.0"}`, false},
		{"marks.csv", "name,mark\nZoë,9\n", false},
		{"page.html", "<!DOCTYPE html><script>const cube = {faces: 6}</script>", false},
		{"wall.txt", "name May\nfaces: {front: [purple}\n", true},
		{"wall.json", `{"name": "May", "shape": {"box": [2, 1, 1]`, true},
		{"wall.yaml", "face: {front: red}\n", true},
	} {
		failure := try(t, e, "file.open", given(t, e, file.name, file.content)).Failure
		isRefused := failure != nil && strings.HasPrefix(failure.Message, file.name+": this is neither a photo nor a design")
		if file.isDesign && failure != nil || !file.isDesign && !isRefused {
			t.Errorf("%s: got %+v", file.name, failure)
		}
	}
}

func TestBlanksCanBeBuilt(t *testing.T) {
	for _, request := range []blankRequest{{[3]int{4, 2, 1}, true}, {[3]int{2, 3, 4}, false}} {
		e := &Engine{}
		got := ask[summary](t, e, "design.summary", ask[source](t, e, "design.blank", request))
		if !got.Buildable || got.Size != request.Size || got.IsWall != request.IsWall {
			t.Errorf("%v: got %+v", request, got)
		}
	}
}

func TestEveryExampleHasASmallPicture(t *testing.T) {
	testkit.Long(t)
	e := &Engine{}
	entries := ask[[]galleryEntry](t, e, "gallery.list", struct{}{})
	if len(entries) != len(designs.Names()) {
		t.Fatalf("the gallery has %d entries", len(entries))
	}
	for _, entry := range entries {
		reply := try(t, e, "design.thumbnail", entry.source)
		size, err := png.DecodeConfig(bytes.NewReader(reply.Content))
		if longer := max(size.Width, size.Height); err != nil || longer < 150 || longer > 400 {
			t.Errorf("%s: %d×%d, %v, %v", entry.Name, size.Width, size.Height, err, reply.Failure)
		}
	}
}
