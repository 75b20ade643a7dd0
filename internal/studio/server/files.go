package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"unicode"

	"github.com/cubeloom/cubeloom/internal/base/atomicfile"
	"github.com/cubeloom/cubeloom/internal/base/textfile"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/studio/follow"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// files are the designs that the server may read and write: the one it was opened on, and those it has saved.
//
// The page names a file by an id that stands for its whole path, so a work that the browser remembers from a
// studio in another folder matches nothing here. With each save it says which version it last saw.
type files struct {
	folder string
	lock   sync.Mutex
	paths  map[string]string
}

// outcome is how reading or saving a file has gone.
type outcome string

const (
	same    outcome = "same"    // the file is as the page last saw it
	changed outcome = "changed" // it is not, and nothing was written
	gone    outcome = "gone"
	unknown outcome = "unknown" // it is none of this server's files
	saved   outcome = "saved"
	taken   outcome = "taken" // the name is another file's, and nothing was written
)

type fileState struct {
	Outcome outcome `json:"outcome"`
	ID      string  `json:"id"`
	Version string  `json:"version"`
	// Text is that of a changed file.
	Text string `json:"text"`
}

// admit is called with the lock held, or before serving.
func (f *files) admit(path string) (id string) {
	id = follow.Sum([]byte(path))
	f.paths[id] = path
	return id
}

// pathOf returns "" for a file that is not known.
func (f *files) pathOf(id string) string {
	f.lock.Lock()
	defer f.lock.Unlock()
	return f.paths[id]
}

// look compares a file with the version that the page has, once an editor has finished saving it.
func (f *files) look(ctx context.Context, id, version string) (fileState, error) {
	path := f.pathOf(id)
	if path == "" {
		return fileState{Outcome: unknown}, nil
	}
	return compare(id, version, readerOf(path).Settled(ctx, version))
}

func readerOf(path string) follow.Reader {
	return func() ([]byte, error) {
		if _, err := ordinaryFile(path); err != nil {
			return nil, err
		}
		content, err := yamlfile.Read(path)
		return content, cmp.Or(err, checkLength(filepath.Base(path), content))
	}
}

// compare gives any file as changed if the version is empty.
func compare(id, version string, now follow.Version) (fileState, error) {
	switch {
	case errors.Is(now.Err, fs.ErrNotExist):
		return fileState{Outcome: gone}, nil
	case now.Err != nil:
		return fileState{}, now.Err
	case now.Sum != version:
		return fileState{Outcome: changed, ID: id, Version: now.Sum, Text: string(textfile.Decode(now.Content))}, nil
	}
	return fileState{Outcome: same, ID: id, Version: version}, nil
}

// save writes a known file, unless it is no longer at that version. One that has gone
// is made again, and one that already has the text is left as it is.
func (f *files) save(id, version, text string) (fileState, error) {
	f.lock.Lock()
	defer f.lock.Unlock()
	path, isKnown := f.paths[id]
	if !isKnown {
		return fileState{Outcome: unknown}, nil
	}
	file := readerOf(path)
	state, err := compare(id, "", file.Now())
	switch {
	case err != nil:
		return state, err
	case state.Outcome != gone && state.Text == text:
		return fileState{Outcome: saved, ID: id, Version: state.Version}, nil
	case state.Outcome != gone && state.Version != version:
		return state, nil
	}
	// An editor may save while the new content is on its way to the disk, so look again at the last moment.
	err = write(path, text, func() bool { return file.Now().Sum == version })
	if errors.Is(err, fs.ErrExist) {
		return compare(id, "", file.Now())
	}
	return fileState{Outcome: saved, ID: id, Version: follow.Sum([]byte(text))}, err
}

// saveAs writes a file in the server's folder. If the name is taken it answers with a version
// of that file, and none of its text. Only a request that repeats this version replaces it,
// or one that has the version of its content, as an earlier studio gave it.
func (f *files) saveAs(name, version, text string) (fileState, error) {
	if err := checkName(name); err != nil {
		return fileState{}, err
	}
	f.lock.Lock()
	defer f.lock.Unlock()
	path := filepath.Join(f.folder, name)
	state := fileState{Outcome: taken, ID: follow.Sum([]byte(path))}
	var problem error
	isFreeOrGiven := func() bool {
		info, err := ordinaryFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			return true
		}
		if problem = err; err != nil {
			return false
		}
		state.Version = fmt.Sprint(info.Size(), "@", info.ModTime().UnixNano())
		return state.Version == version || version != "" && readerOf(path).Now().Sum == version
	}
	if !isFreeOrGiven() {
		return state, problem
	}
	err := write(path, text, isFreeOrGiven)
	if errors.Is(err, fs.ErrExist) {
		return state, problem
	} else if err != nil {
		return fileState{}, err
	}
	return fileState{Outcome: saved, ID: f.admit(path), Version: follow.Sum([]byte(text))}, nil
}

func write(path, text string, mayReplace func() bool) error {
	if err := atomicfile.Check(path); err != nil {
		return err
	}
	return atomicfile.Create(path, []byte(text), mayReplace)
}

// ordinaryFile refuses a link, which could lead out of the folder, and anything else that is no plain file.
func ordinaryFile(path string) (fs.FileInfo, error) {
	info, err := os.Lstat(path)
	if err == nil && !info.Mode().IsRegular() {
		name := words.OneLine(filepath.Base(path))
		return nil, fmt.Errorf("%s is a link or a folder, which the studio leaves alone; save under another name", name)
	}
	return info, err
}

// checkLength has the commands' message for a file that was cut off at their limit.
func checkLength(name string, content []byte) error {
	if len(content) > yamlfile.MaxBytes {
		return yamlfile.Parse(name, content).Err()
	}
	return nil
}

const maxNameBytes = 200

// checkName takes only what is a plain, visible file name on every system.
func checkName(name string) error {
	const reserved = `/\:*?"<>|`
	switch {
	case strings.ContainsAny(name, reserved) || strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("give a plain name, without a folder or any of %s", reserved)
	case !yamlfile.HasExtension(name):
		return errors.New("a design's name must end in .yaml or .yml")
	case strings.HasPrefix(name, ".") || !filepath.IsLocal(name):
		return fmt.Errorf("%s would be hidden or special; start the name with a letter", words.Quote(name))
	case len(name) > maxNameBytes:
		return fmt.Errorf("this name is past the limit of %d bytes; give a shorter one", maxNameBytes)
	}
	return nil
}
