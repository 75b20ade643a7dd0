package mesh

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
)

const (
	// maxStatement is in bytes. It is enough for a face of 30,000 corners.
	maxStatement = 1 << 20
	bufferBytes  = 1 << 16
)

var errLongLine = fmt.Errorf("this line is past the limit of %d MiB, so the file is damaged or of another kind; export or download it again", maxStatement>>20)

// textOf follows a byte order mark. Without one the bytes stay as they are, since all that is read of them is ASCII.
func textOf(file voxel.File) io.Reader {
	return transform.NewReader(restOf(file, 0), unicode.BOMOverride(transform.Nop))
}

func restOf(file voxel.File, from int64) *bufio.Reader {
	return bufio.NewReaderSize(io.NewSectionReader(file, from, file.Size()-from), bufferBytes)
}

// splitLines ends a line at LF, CR or CRLF.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	switch end := bytes.IndexAny(data, "\r\n"); {
	case end < 0 || data[end] == '\n' || end+1 == len(data) || data[end+1] == '\n':
		return bufio.ScanLines(data, atEOF)
	default:
		return end + 1, data[:end], nil
	}
}

// readStatements hands the words of each line that has any to read, up to the first error, and returns the number of
// the last such line. A # starts a comment, and a line that ends in a backslash goes on in the next.
// The slice of words is valid only during the call.
func readStatements(file voxel.File, read func(line int, fields []string) error) (last int, err error) {
	lines := bufio.NewScanner(textOf(file))
	lines.Buffer(make([]byte, bufferBytes), maxStatement)
	lines.Split(splitLines)
	var fields []string
	first, length := 1, 0
	for number, more := 1, true; more; number++ {
		pause.Tick()
		more = lines.Scan()
		if length += len(lines.Bytes()); length > maxStatement || errors.Is(lines.Err(), bufio.ErrTooLong) {
			return first, errLongLine
		}
		line, _, _ := strings.Cut(lines.Text(), "#")
		line, goesOn := strings.CutSuffix(strings.TrimSpace(line), `\`)
		for field := range strings.FieldsSeq(line) {
			fields = append(fields, field)
		}
		if goesOn {
			continue
		}
		if len(fields) > 0 {
			last = first
			if err := cmp.Or(lines.Err(), read(first, fields)); err != nil {
				return last, err
			}
		}
		fields, first, length = fields[:0], number+1, 0
	}
	return last, lines.Err()
}

// pile is a list that grows without being copied, so that a long file which proves damaged has taken little memory.
type pile[T any] struct {
	full  [][]T
	last  []T
	count int
}

func (p *pile[T]) add(value T) {
	if len(p.last) == cap(p.last) {
		p.full, p.last = append(p.full, p.last), make([]T, 0, min(p.count+64, 1<<16))
	}
	p.last, p.count = append(p.last, value), p.count+1
}

// take empties the pile into a slice.
func (p *pile[T]) take() []T {
	all := slices.Concat(append(p.full, p.last)...)
	*p = pile[T]{}
	return all
}

// parsePoint reads three numbers. Programs that follow their user's language write them with a decimal comma.
func parsePoint(fields []string) (p point, err error) {
	for axis := range p {
		p[axis], err = strconv.ParseFloat(strings.Replace(fields[axis], ",", ".", 1), 64)
		if err != nil || !isCoordinate(p[axis]) {
			return p, fmt.Errorf("%s is not a number that a model can have; correct it, or export the model again", words.Quote(fields[axis]))
		}
	}
	return p, nil
}
