// Package server serves the studio to this computer, and saves its designs.
package server

import (
	"fmt"
	"mime"
	"net/http"
	"path"
	"sync"

	"github.com/cubeloom/cubeloom/internal/studio"
	"github.com/cubeloom/cubeloom/internal/studio/loopback"
	"github.com/cubeloom/cubeloom/internal/web"
)

var pageFiles = sync.OnceValue(web.Files)

// Server is the studio's home under the command.
type Server struct {
	engine studio.Engine
	files  files
	opened *opened
	photos namedPhotos
}

// New returns a server that saves new designs in a folder.
func New(folder string) (*Server, error) {
	folder, err := realPath(folder)
	if err != nil {
		return nil, fmt.Errorf("cannot find the studio's folder (%w); start it in another", err)
	}
	return &Server{files: files{folder: folder, paths: map[string]string{}}}, nil
}

// Handler answers the page.
func (s *Server) Handler() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /", servePage)
	routes.HandleFunc("POST /engine/{job}", s.doJob)
	routes.HandleFunc("GET /disk/place", s.tellPlace)
	routes.HandleFunc("GET /disk/opened", s.serveOpened)
	routes.HandleFunc("GET /disk/designs/{id}", s.lookAtDesign)
	routes.HandleFunc("GET /disk/designs/{id}/photo", s.servePhoto)
	routes.HandleFunc("POST /disk/designs", s.saveDesign)
	return loopback.Guard("studio", http.NewCrossOriginProtection().Handler(routes))
}

// The system's own table of types is not asked first: on Windows it may call a script plain text.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".js": "text/javascript; charset=utf-8", ".css": "text/css; charset=utf-8",
	".svg": "image/svg+xml",
}

func servePage(w http.ResponseWriter, r *http.Request) {
	name := r.URL.Path[1:]
	if name == "" {
		name = "index.html"
	}
	content, isThere := pageFiles()[name]
	if !isThere {
		http.NotFound(w, r)
		return
	}
	contentType, isKnown := contentTypes[path.Ext(name)]
	if !isKnown {
		contentType = mime.TypeByExtension(path.Ext(name))
	}
	w.Header().Set("Content-Type", contentType)
	_, _ = w.Write(content) // the page may have gone
}
