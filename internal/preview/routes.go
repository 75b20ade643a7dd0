package preview

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/plan"
	"github.com/cubeloom/cubeloom/internal/viewer"
	"github.com/cubeloom/cubeloom/render"
)

func (s *Server) handler() http.Handler {
	routes := http.NewServeMux()
	routes.HandleFunc("GET /{$}", func(w http.ResponseWriter, _ *http.Request) {
		respond(w, "text/html; charset=utf-8", viewer.WriteLivePage)
	})
	routes.HandleFunc("GET /events", s.events)
	routes.Handle("GET /model", s.route("application/json", writeModel))
	routes.Handle("GET /cube", s.route("application/json", writeCube))
	routes.Handle("GET /picture.png", s.route("image/png", writePicture))
	routes.Handle("GET /guide.pdf", s.route("application/pdf", writeGuide))
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Cache-Control", "no-store")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("X-Frame-Options", "DENY")
		// Another site could otherwise read the design under a name of its own that points
		// here, or set the server to work.
		host, site := strings.ToLower((&url.URL{Host: r.Host}).Hostname()), r.Header.Get("Sec-Fetch-Site")
		if host != "127.0.0.1" && host != "localhost" || r.URL.Path != "/" && strings.HasSuffix(site, "-site") {
			http.Error(w, "The preview answers only its own page, at 127.0.0.1 or localhost.", http.StatusForbidden)
			return
		}
		routes.ServeHTTP(w, r)
	})
}

// respond sends what write makes, or else its error as plain text.
func respond(w http.ResponseWriter, contentType string, write func(io.Writer) error) {
	var body bytes.Buffer
	if err := write(&body); err != nil {
		http.Error(w, err.Error(), http.StatusUnprocessableEntity)
		return
	}
	w.Header().Set("Content-Type", contentType)
	_, _ = body.WriteTo(w) // the page may have gone
}

// stageWriter writes the answer to a query, and stops when the request is abandoned.
type stageWriter func(context.Context, io.Writer, *stage, url.Values) error

// route serves something that is derived from the design at the iteration asked for, or at its own.
func (s *Server) route(contentType string, write stageWriter) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		s.lock.Lock()
		current, fault := s.current, s.fault
		s.lock.Unlock()
		respond(w, contentType, func(body io.Writer) error {
			if current == nil {
				return errors.New(fault)
			}
			_, own := current.design.Fractal()
			iteration, err := strconv.Atoi(cmp.Or(r.URL.Query().Get("iteration"), strconv.Itoa(own)))
			if err != nil {
				return errors.New("an iteration is a whole number")
			}
			stage, err := current.stage(r.Context(), iteration)
			if err != nil {
				return err
			}
			return write(r.Context(), body, stage, r.URL.Query())
		})
	}
}

// events tells the page how the file is: at once, and after every change.
func (s *Server) events(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		s.lock.Lock()
		state, _ := json.Marshal(struct {
			Error     string `json:"error"`
			HasDesign bool   `json:"hasDesign"`
		}{s.fault, s.current != nil})
		changed := s.changed
		s.lock.Unlock()
		fmt.Fprintf(w, "data: %s\n\n", state)
		if http.NewResponseController(w).Flush() != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		}
	}
}

func writeModel(ctx context.Context, w io.Writer, s *stage, _ url.Values) error {
	model, err := s.model.get(ctx, func() (*viewer.Model, error) {
		return viewer.NewModel(ctx, s.design, s.report, s.version.lastIteration(), s.version.memo)
	})
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(model)
}

func writeCube(ctx context.Context, w io.Writer, s *stage, query url.Values) (err error) {
	var at design.Position
	for axis := range design.Axis(len(at)) {
		if at[axis], err = strconv.Atoi(query.Get(axis.String())); err != nil {
			return errors.New("a cube's position is the whole numbers x, y and z")
		}
	}
	answer, err := viewer.Inspect(ctx, s.design, s.report, at, s.version.memo)
	if err != nil {
		return err
	}
	return json.NewEncoder(w).Encode(answer)
}

func writePicture(ctx context.Context, w io.Writer, s *stage, query url.Values) error {
	o := render.Options{Report: s.report, Whole: plan.WholeForPicture(ctx, s.design, s.report, s.version.memo)}
	if query.Has("azimuth") {
		azimuth, azimuthErr := strconv.ParseFloat(query.Get("azimuth"), 64)
		elevation, elevationErr := strconv.ParseFloat(query.Get("elevation"), 64)
		if azimuthErr != nil || elevationErr != nil {
			return errors.New("the azimuth and the elevation are numbers of degrees")
		}
		o.Camera = &render.Camera{Azimuth: azimuth, Elevation: elevation}
		switch *o.Camera {
		case render.Camera{}:
			o.View = render.Front
		case render.Camera{Azimuth: 180}:
			o.View = render.Back
		}
	}
	if query.Get("exploded") == "1" {
		o.View = render.Exploded
	}
	picture, err := render.ImageContext(ctx, s.design, o)
	if err != nil {
		return err
	}
	return canvas.EncodePNG(w, picture)
}

func writeGuide(ctx context.Context, w io.Writer, s *stage, _ url.Values) error {
	if err := guide.CheckPDF(s.design, guide.PDFOptions{}); err != nil {
		return err
	}
	plan, err := guide.New(ctx, s.design, guide.Options{})
	if err != nil {
		return err
	}
	return plan.WritePDF(ctx, w, guide.PDFOptions{})
}
