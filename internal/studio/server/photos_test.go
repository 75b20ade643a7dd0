package server

import (
	"bytes"
	"errors"
	"image/png"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/mosaic"
)

func picture() string {
	var content bytes.Buffer
	_ = png.Encode(&content, testkit.Scene(1, 30, 30))
	return content.String()
}

func wallOf(photo string) string {
	return wall("red") + "mosaic: {photo: " + strconv.Quote(photo) + "}\n"
}

func (p tab) photo(id, name string) string {
	answer := httptest.NewRecorder()
	p.server.Handler().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, address+"/disk/designs/"+id+"/photo?name="+url.QueryEscape(name), nil))
	if answer.Code != http.StatusOK {
		p.Errorf("%s: got %d", name, answer.Code)
	}
	return answer.Body.String()
}

func TestADesignGetsOnlyItsOwnPhotos(t *testing.T) {
	p, file := openOnWall(t)
	outside := filepath.Join(t.TempDir(), "private.png")
	if err := errors.Join(os.WriteFile(outside, []byte(picture()), 0o600), os.Mkdir(p.path("photos"), 0o700)); err != nil {
		t.Fatal(err)
	}
	around, _ := filepath.Rel(p.folder, outside)
	p.put("photos/me.png", picture())
	p.put("other.png", picture())
	p.put("notes.txt", "no picture")
	p.link("link.png", outside)
	p.link("elsewhere", filepath.Dir(outside))
	for _, name := range []string{outside, around, "link.png", "elsewhere/private.png", "notes.txt", "photos", "gone.png"} {
		if p.put("wall.yaml", wallOf(name)); p.photo(file.ID, name) != "" {
			t.Errorf("%s is served", name)
		}
	}
	p.put("wall.yaml", wallOf("photos/me.png"))
	if p.photo(file.ID, "photos/me.png") != picture() || p.photo(file.ID, "other.png") != "" || p.photo("another", "photos/me.png") != "" {
		t.Error("not just the photo that the design names is served")
	}
	p.save(saveRequest{ID: file.ID, Name: "wall.yaml", Version: p.look(file.ID, "").Version, Text: wallOf("other.png")}, saved)
	if p.photo(file.ID, "other.png") != "" || p.photo(file.ID, "photos/me.png") != picture() {
		t.Error("a name that the page has saved counts")
	}
}

func TestASavedDesignFindsThePhotoThatTheStudioWasStartedOn(t *testing.T) {
	for _, name := range []string{"HOME", "XDG_CONFIG_HOME", "AppData"} {
		t.Setenv(name, t.TempDir())
	}
	p, _ := openOnWall(t)
	outside := filepath.Join(t.TempDir(), "me.png")
	if err := errors.Join(os.WriteFile(outside, []byte(picture()), 0o600), p.server.Open(outside, nil)); err != nil {
		t.Fatal(err)
	}
	request := revise.Request{Settings: settings.Mosaic{Photo: "me.png", Cubes: "2x2"}}
	request.Photos[cube.Front].Photo, _ = mosaic.ParsePhoto([]byte(picture()))
	request.Photos[cube.Front].Fingerprint, _ = revise.Fingerprint(strings.NewReader(picture()))
	made, err := revise.Make(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	file := p.save(saveRequest{Name: "me.yaml", Text: string(made.Content)}, saved)
	if p.server, err = New(p.folder); err != nil || p.server.Open(p.path("me.yaml"), nil) != nil || p.photo(file.ID, "me.png") != picture() {
		t.Errorf("it is not found (%v)", err)
	}
}
