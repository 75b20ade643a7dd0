package server

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// maxSaveBytes has room for the largest design file, with its quotes and line ends escaped.
const maxSaveBytes = 2*yamlfile.MaxBytes + 4096

// saveRequest has the ID of a known file, or else the Name is that of a new one.
type saveRequest struct {
	ID      string `json:"id,omitzero"`
	Name    string `json:"name"`
	Version string `json:"version,omitzero"`
	Text    string `json:"text"`
}

// location is where the server saves, and the file that it was started on, if any.
type location struct {
	Folder string  `json:"folder"`
	Opened *opened `json:"opened"`
}

func (s *Server) tellPlace(w http.ResponseWriter, _ *http.Request) {
	answer(w, location{s.files.folder, s.opened}, nil)
}

func (s *Server) serveOpened(w http.ResponseWriter, r *http.Request) {
	if s.opened == nil || s.opened.IsDesign {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", "application/octet-stream")
	_, _ = w.Write(s.opened.content) // the page may have gone
}

func (s *Server) lookAtDesign(w http.ResponseWriter, r *http.Request) {
	state, err := s.files.look(r.Context(), r.PathValue("id"), r.FormValue("version"))
	answer(w, state, err)
}

func (s *Server) saveDesign(w http.ResponseWriter, r *http.Request) {
	// A browser names the page behind every POST, so one that names none is not from ours.
	if r.Header.Get("Origin") != "http://"+r.Host {
		http.Error(w, "The studio saves only for its own page.", http.StatusForbidden)
		return
	}
	var request saveRequest
	err := json.NewDecoder(http.MaxBytesReader(w, r.Body, maxSaveBytes)).Decode(&request)
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		message := fmt.Sprintf("this design is past the limit of %d MiB; make it smaller", yamlfile.MaxBytes>>20)
		http.Error(w, message, http.StatusRequestEntityTooLarge)
		return
	} else if err != nil {
		http.Error(w, "the page asked to save in a way that is not understood; reload it", http.StatusBadRequest)
		return
	}
	s.photos.distrust(request.Text)
	state, err := s.save(request)
	if err == nil && state.Outcome == saved {
		s.rememberPhoto(state.ID, request.Text)
	}
	answer(w, state, err)
}

// save writes nothing but sound designs.
func (s *Server) save(request saveRequest) (fileState, error) {
	if _, err := design.Parse(request.Name, []byte(request.Text)); err != nil {
		return fileState{}, err
	}
	if request.ID != "" {
		return s.files.save(request.ID, request.Version, request.Text)
	}
	return s.files.saveAs(request.Name, request.Version, request.Text)
}

func answer[Value any](w http.ResponseWriter, value Value, err error) {
	if err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	w.Header().Set("Content-Type", "application/json")
	_ = json.NewEncoder(w).Encode(value) // the page may have gone
}
