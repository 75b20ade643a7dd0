package server

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/cubeloom/cubeloom/internal/studio"
)

// progressInterval spares the page more reports than an eye can follow.
const progressInterval = 80 * time.Millisecond

// doJob answers with lines of JSON: any number that are {"progress": …}, then the reply.
// A file's content follows that line as it is.
func (s *Server) doJob(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", "application/octet-stream")
	out := &jobWriter{w: w, lastReport: time.Now()}
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, studio.MaxBody))
	if _, isTooLarge := errors.AsType[*http.MaxBytesError](err); isTooLarge {
		err = studio.ErrTooLarge
	}
	if err != nil {
		out.finish(studio.Reply{Failure: &studio.Failure{Message: err.Error()}})
		return
	}
	out.finish(s.engine.Do(r.Context(), studio.Request{Job: r.PathValue("job"), Body: body, Progress: out.report}))
}

// jobWriter ignores errors: they mean that the page has gone, which also ends the job.
type jobWriter struct {
	lock       sync.Mutex
	w          http.ResponseWriter
	lastReport time.Time
	isFinished bool
}

func (j *jobWriter) report(progress studio.Progress) {
	j.lock.Lock()
	defer j.lock.Unlock()
	if j.isFinished || time.Since(j.lastReport) < progressInterval {
		return
	}
	j.lastReport = time.Now()
	_ = json.NewEncoder(j.w).Encode(map[string]studio.Progress{"progress": progress})
	_ = http.NewResponseController(j.w).Flush()
}

func (j *jobWriter) finish(reply studio.Reply) {
	j.lock.Lock()
	defer j.lock.Unlock()
	j.isFinished = true
	_ = json.NewEncoder(j.w).Encode(reply)
	_, _ = j.w.Write(reply.Content)
}
