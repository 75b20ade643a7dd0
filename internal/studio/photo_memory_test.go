package studio

import (
	"image"
	"runtime"
	"testing"
	"weak"

	"github.com/cubeloom/cubeloom/mosaic"
)

func TestOnlyTheLatestFewPhotosStayInMemory(t *testing.T) {
	e := &Engine{}
	c := &call{Engine: e, ctx: t.Context()}
	var photos []weak.Pointer[mosaic.Photo]
	var files []weak.Pointer[byte]
	for i := range 12 {
		request := photoOpened(t, e, image.NewGray(image.Rect(0, 0, 40+i, 40)))
		request.Settings.Cubes = "2x2"
		ask[photoMade](t, e, "photo.make", request)
		decoded, err := c.photoOf(request.Photos[photoFront])
		if err != nil {
			t.Fatal(err)
		}
		content, _ := c.contentOf(request.Photos[photoFront].ID)
		photos, files = append(photos, weak.Make(decoded)), append(files, weak.Make(&content[0]))
	}
	runtime.GC()
	if got := stillInMemory(photos); got != photosKept {
		t.Errorf("%d decoded photos are in memory, want %d", got, photosKept)
	}
	if got := stillInMemory(files); got != uploadsKept {
		t.Errorf("%d files are in memory, want %d", got, uploadsKept)
	}
	runtime.KeepAlive(e)
}

func stillInMemory[T any](pointers []weak.Pointer[T]) (count int) {
	for _, p := range pointers {
		if p.Value() != nil {
			count++
		}
	}
	return count
}
