package tablet

import (
	"bytes"
	"encoding/json"
	"io"

	"github.com/cubeloom/cubeloom/internal/web"
)

// WriteHTML writes a page that is build mode alone.
func (j *Job) WriteHTML(w io.Writer) error {
	return web.Write(w, web.Build, j.Name, struct{ Job *Job }{j})
}

// Saved is what a saved page tells that no plan does.
type Saved struct {
	Builders uint16
	// Design is the file of a design whose cubes are scrambled.
	Design string
}

// SavedIn reads a saved page. It gives the zero value for any other file.
func SavedIn(page []byte) (saved Saved) {
	_, rest, _ := bytes.Cut(page, []byte(`<script id="build-job" type="application/json">`))
	_ = json.NewDecoder(bytes.NewReader(rest)).Decode(&saved) // a failure leaves the zero value
	return saved
}
