package mesh

import (
	"fmt"
	"iter"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/pause"
	"github.com/cubeloom/cubeloom/internal/base/textfile"
	"github.com/cubeloom/cubeloom/internal/base/words"
)

// statements yields the words of each line that has any, with the line's number. A # starts a comment, and
// a line that ends in a backslash goes on in the next. The words are valid until the next are yielded.
func statements(content []byte) iter.Seq2[int, []string] {
	return func(yield func(int, []string) bool) {
		text := string(textfile.Decode(content))
		var fields []string
		for number, first := 1, 1; text != ""; number++ {
			pause.Tick()
			line := text
			if end := strings.IndexAny(text, "\r\n"); end >= 0 {
				line = text[:end]
			}
			text = strings.TrimPrefix(strings.TrimPrefix(text[len(line):], "\r"), "\n")
			line, _, _ = strings.Cut(line, "#")
			line, goesOn := strings.CutSuffix(strings.TrimSpace(line), `\`)
			for field := range strings.FieldsSeq(line) {
				fields = append(fields, field)
			}
			if goesOn && text != "" {
				continue
			}
			if len(fields) > 0 && !yield(first, fields) {
				return
			}
			fields, first = fields[:0], number+1
		}
	}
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
