package server

// The page gets the photos of the design that the studio was started on. Designs are shared, and the page can save
// any text. So a name counts only if the page did not write it, and leads only to a picture: one within the design's
// folder, or one that the user once made a mosaic from.

import (
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/revise/locate"
	"github.com/cubeloom/cubeloom/internal/studio"
	"github.com/cubeloom/cubeloom/internal/studio/follow"
	"github.com/cubeloom/cubeloom/mosaic"
)

// namedPhotos are those that the opened design names, as the user or the command last wrote it.
type namedPhotos struct {
	lock sync.Mutex
	// fingerprints is keyed by name. A fingerprint may be empty.
	fingerprints map[string]string
	// fromPage has the sums of the texts that the page has asked to save.
	fromPage map[string]bool
}

func (n *namedPhotos) distrust(text string) {
	n.lock.Lock()
	defer n.lock.Unlock()
	if n.fromPage == nil {
		n.fromPage = map[string]bool{}
	}
	n.fromPage[follow.Sum([]byte(text))] = true
}

// learn takes the names from a version of the opened design.
func (n *namedPhotos) learn(fileName string, content []byte) {
	n.lock.Lock()
	defer n.lock.Unlock()
	if !n.fromPage[follow.Sum(content)] {
		n.fingerprints = photosIn(fileName, content)
	}
}

func (n *namedPhotos) find(name string) (fingerprint string, isNamed bool) {
	n.lock.Lock()
	defer n.lock.Unlock()
	fingerprint, isNamed = n.fingerprints[name]
	return fingerprint, isNamed
}

// photosIn returns the fingerprint of each photo that a design names.
func photosIn(fileName string, content []byte) map[string]string {
	fingerprints := map[string]string{}
	if work, err := revise.Read(fileName, content); err == nil {
		for f, name := range work.Settings.Photos() {
			if name != "" {
				fingerprints[name] = work.Fingerprint(cube.Face(f))
			}
		}
	}
	return fingerprints
}

// servePhoto answers with nothing if there is no such photo, whatever the reason. The page then asks the user for it.
func (s *Server) servePhoto(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/octet-stream")
	if s.opened == nil || !s.opened.IsDesign || s.opened.ID != r.PathValue("id") {
		return
	}
	if content, err := readOpened(s.opened.Path); err == nil {
		s.photos.learn(s.opened.Name, content)
	}
	name := r.FormValue("name")
	if fingerprint, isNamed := s.photos.find(name); isNamed {
		if content := readPhoto(s.opened.Path, name, fingerprint); mosaic.IsPhoto(content) || isForBrowser(content) {
			_, _ = w.Write(content) // the page may have gone
		}
	}
}

// readPhoto returns nil if the photo cannot be had.
func readPhoto(designPath, name, fingerprint string) []byte {
	folder, local := filepath.Dir(designPath), filepath.FromSlash(name)
	if !filepath.IsLocal(local) {
		return nil
	}
	path := locate.Photo(designPath, name, fingerprint).Path
	if path == "" {
		return nil
	} else if path != filepath.Join(folder, local) {
		content, _ := readOpened(path)
		return content
	}
	file, err := os.OpenInRoot(folder, local) // which follows no link out of the folder
	if err != nil {
		return nil
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, studio.MaxBody+1))
	if err != nil || len(content) > studio.MaxBody {
		return nil
	}
	return content
}

// rememberPhoto lets a saved design find the photo that the studio was started on, wherever that lies.
func (s *Server) rememberPhoto(id, text string) {
	if s.opened == nil || s.opened.IsDesign {
		return
	}
	for _, fingerprint := range photosIn("saved.yaml", []byte(text)) {
		if fingerprint != "" && strings.HasPrefix(s.opened.ID, fingerprint) {
			_ = locate.RememberAs(s.files.pathOf(id), s.opened.Name, s.opened.Path, fingerprint) // or else it is asked for
		}
	}
}
