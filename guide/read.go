package guide

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/words"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

// maxFileBytes takes in the largest guide that can be written.
const maxFileBytes = 512 << 20

// Read returns the cubes that an old file leaves standing. That is a JSON guide, a PDF guide with
// its plan inside, or a design that BuiltFrom takes. Every cube of a guide is replayed, and one
// that does not add up is an error. The file's name is for messages.
//
// The first release's JSON guides name a scheme of one's own without its colors. Those are taken
// from the next design, which may be nil, or else worked out from the turns if only one cube fits them.
func Read(ctx context.Context, fileName string, r io.Reader, next *design.Design) (*Built, error) {
	if r == nil {
		return nil, errors.New("the reader is nil")
	}
	name, extension := words.OneLine(fileName), strings.ToLower(filepath.Ext(fileName))
	content, err := readLimited(r)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, err)
	}
	switch {
	case isPDF(content):
		if content, err = attachedPlan(content); err != nil {
			return nil, fmt.Errorf("%s %w", name, err)
		}
		return readJSON(ctx, "the plan inside "+name, content, next)
	case extension == ".pdf":
		return nil, fmt.Errorf("%s is not a PDF file", name)
	case extension == ".html":
		return nil, fmt.Errorf("%s: a web page cannot be read back; write the same guide as .json, and give that", name)
	case extension == ".csv":
		return nil, fmt.Errorf("%s: a CSV guide cannot be read back; write the same guide as .json, and give that", name)
	case isJSONObject(content) && bytes.Contains(content, []byte(`"cubes"`)):
		return readJSON(ctx, name, content, next)
	}
	d, err := design.Parse(fileName, content)
	switch {
	case err != nil && extension == ".json":
		return nil, fmt.Errorf(`%s is no guide, since it has no "cubes", and no design either: %w`, name, err)
	case err != nil:
		return nil, err
	}
	return BuiltFrom(ctx, d)
}

var byteOrderMark = []byte("\uFEFF")

func isPDF(content []byte) bool { return bytes.HasPrefix(content, []byte("%PDF-")) }

func isJSONObject(content []byte) bool {
	return bytes.HasPrefix(bytes.TrimSpace(bytes.TrimPrefix(content, byteOrderMark)), []byte("{"))
}

// readLimited reads no more of what cannot be a guide than a design may have.
func readLimited(r io.Reader) ([]byte, error) {
	buffered := bufio.NewReader(r)
	head, err := buffered.Peek(buffered.Size())
	if err != nil && err != io.EOF {
		return nil, err
	}
	if !isPDF(head) && !isJSONObject(head) {
		return yamlfile.ReadAll(buffered)
	}
	content, err := io.ReadAll(io.LimitReader(buffered, maxFileBytes+1))
	if len(content) > maxFileBytes {
		return nil, fmt.Errorf("it is %w of %d MiB", ErrTooLarge, maxFileBytes>>20)
	}
	return content, err
}
