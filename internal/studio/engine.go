// Package studio answers the studio's page. It knows nothing of where it runs: a server
// and a WebAssembly worker both hand it a job's name and body, and pass its reply on.
//
// The page holds the work, as the text of a design file, and sends it with each job. The
// engine only remembers what is slow to work out again, so it can be restarted at any time.
//
// A job is named subject.name, and is in the files whose names start with its subject:
//
//	file     takes a file from the user, and tells a photo, a design and a guide apart
//	design   checks, sums up and draws a design, and makes a blank one
//	gallery  lists the examples
//	photo    makes a mosaic, and makes it again, with package revise
//	model    makes a sculpture from a 3D model or from lettering
//	paint    judges and writes brush strokes, with package paint
//	solid    feeds the 3D view; package reshape adds and removes its cubes
//	ideas    suggests, repairs and invents, with package ideas
//	grow     edits fractals, with package grow
//	build    finds the turns, for the screen and as files
//	maze     opens, invents and cuts mazes
//	puzzle   opens puzzles and their logs
//
// The page itself is in internal/web/studio. After a change to a job's request or reply,
// "go generate" writes the types that the page's scripts are checked against.
package studio

//go:generate go test -run TestThePagesTypesAreCurrent -update

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"reflect"
	"time"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/lazy"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/parity"
)

// Engine does jobs, several at a time if need be. Its zero value is ready for use.
type Engine struct {
	uploads uploads
	designs lazy.Recent[source, *design.Design]
	reports lazy.Recent[source, *parity.Report]
	turns   plan.Memo
	photo   photoMemory
	paint   paintMemory
	build   buildMemory
}

// Request asks for one job.
type Request struct {
	Job string
	// Body is JSON, or for the job "file.upload" a file's content.
	Body []byte
	// Progress may be nil. It may be called from any goroutine until the job ends.
	Progress func(Progress)
}

// ProgressInterval is the least time between the reports that are passed on to the page: an eye can follow no more.
const ProgressInterval = 80 * time.Millisecond

// Progress is how far one step of a job has come.
type Progress struct {
	Step  string `json:"step"`
	Done  int    `json:"done"`
	Total int    `json:"total"`
}

// Reply has a value or a failure.
type Reply struct {
	Value   json.RawMessage `json:"value,omitempty"`
	Failure *Failure        `json:"failure,omitempty"`
	// Content is set by a job that makes a file. Value then has the name and type of the file.
	Content []byte `json:"-"`
}

// file is the result of a job that makes one.
type file struct {
	Name    string `json:"name"`
	Type    string `json:"type"`
	content []byte
}

// call is one job under way.
type call struct {
	*Engine
	ctx    context.Context
	report func(Progress)
}

// progress returns the callback that the packages' options take, for a step such as "Finding turns".
func (c *call) progress(step string) func(done, total int) {
	return func(done, total int) {
		if c.report != nil {
			c.report(Progress{step, done, total})
		}
	}
}

type job struct {
	do func(c *call, body []byte) (Reply, error)
	// The page's types are generated from these. They are nil for a job whose body is not JSON.
	request, reply reflect.Type
}

var jobs = map[string]job{"file.upload": {do: receiveUpload}}

// offer adds a job whose arguments and result travel as JSON. Each file offers its own, in init.
// The page may leave out the arguments that are tagged omitzero.
func offer[Arguments, Result any](name string, do func(*call, Arguments) (Result, error)) {
	decoded := func(c *call, body []byte) (Reply, error) {
		var arguments Arguments
		decoder := json.NewDecoder(bytes.NewReader(body))
		decoder.DisallowUnknownFields()
		if err := decoder.Decode(&arguments); err != nil {
			return Reply{}, fmt.Errorf("the page asked for %s in a way that is not understood (%w); reload it", name, err)
		}
		result, err := do(c, arguments)
		if err != nil {
			return Reply{}, err
		}
		return replyOf(result)
	}
	jobs[name] = job{decoded, reflect.TypeFor[Arguments](), reflect.TypeFor[Result]()}
}

func replyOf[Result any](result Result) (reply Reply, err error) {
	if made, isFile := any(result).(file); isFile {
		reply.Content = made.content
	}
	reply.Value, err = json.Marshal(result)
	return reply, err
}

// Do does a job, and stops when the context ends.
func (e *Engine) Do(ctx context.Context, r Request) (reply Reply) {
	// In a worker, a panic would end every other job too.
	defer func() {
		if cause := recover(); cause != nil {
			reply = failed(fmt.Errorf("cubeloom has a fault in %s (%v); your work is as it was", r.Job, cause))
		}
	}()
	j, isOffered := jobs[r.Job]
	if !isOffered {
		return failed(fmt.Errorf("the studio has no job %q; reload the page", r.Job))
	}
	reply, err := j.do(&call{e, ctx, r.Progress}, r.Body)
	if err != nil {
		return failed(err)
	}
	return reply
}
