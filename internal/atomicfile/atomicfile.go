// Package atomicfile writes a file whole or not at all.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"
)

// pending holds the temporary files being written, for Abandon.
var pending = struct {
	sync.Mutex
	files map[*os.File]bool
}{files: map[*os.File]bool{}}

// Write has fill write to a temporary file beside path, and then moves that
// into place. On any error the old file stays as it was. A symbolic link is
// followed, and a device or a pipe is written directly.
func Write(path string, fill func(io.Writer) error) error {
	err := write(path, fill)
	var pathError *fs.PathError
	var linkError *os.LinkError
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Errorf("cannot write %s: there is no folder %s; create it first", path, filepath.Dir(path))
	case errors.As(err, &pathError):
		return fmt.Errorf("cannot write %s: %w", path, pathError.Err)
	case errors.As(err, &linkError):
		return fmt.Errorf("cannot write %s: %w", path, linkError.Err)
	}
	return err
}

// WriteBytes is Write for content that is already in memory.
func WriteBytes(path string, content []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(content)
		return err
	})
}

func write(path string, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, statErr := os.Stat(path)
	if statErr == nil && !old.Mode().IsRegular() {
		file, err := os.OpenFile(path, os.O_WRONLY, 0)
		if err != nil {
			return err
		}
		return errors.Join(buffered(file, fill), file.Close())
	}
	file, err := createBeside(path)
	if err != nil {
		return err
	}
	defer discard(file)
	if statErr == nil {
		// Some file systems have no permissions to keep.
		_ = file.Chmod(old.Mode().Perm())
	}
	if err := buffered(file, fill); err != nil {
		return err
	}
	if err := errors.Join(file.Sync(), file.Close()); err != nil {
		return err
	}
	pending.Lock()
	defer pending.Unlock()
	return os.Rename(file.Name(), path)
}

func buffered(file *os.File, fill func(io.Writer) error) error {
	w := bufio.NewWriterSize(file, 1<<16)
	if err := fill(w); err != nil {
		return err
	}
	return w.Flush()
}

func createBeside(path string) (*os.File, error) {
	pending.Lock()
	defer pending.Unlock()
	name := filepath.Join(filepath.Dir(path), ".cubeloom-"+rand.Text()[:10]+".tmp")
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		pending.files[file] = true
	}
	return file, err
}

func discard(file *os.File) {
	pending.Lock()
	defer pending.Unlock()
	remove(file)
	delete(pending.files, file)
}

// remove has nothing to do, and fails harmlessly, once the file is in place.
func remove(file *os.File) {
	file.Close()
	os.Remove(file.Name())
}

// Abandon removes every half-written file and stops all writes for good.
// Call it just before the process exits on a signal.
func Abandon() {
	pending.Lock()
	for file := range pending.files {
		remove(file)
	}
}
