package render

// Once the context has ended, each step of a drawing skips the rest of its work
// and returns what it has. ImageContext and GIFContext throw that away.

import (
	"context"
	"io"
	"iter"

	"github.com/cubeloom/cubeloom/design"
)

// surface is Layout.Surface, cut short when ctx ends.
func surface(ctx context.Context, l *design.Layout) iter.Seq[design.Cube] {
	return func(yield func(design.Cube) bool) {
		for c := range l.Surface() {
			if ctx.Err() != nil || !yield(c) {
				return
			}
		}
	}
}

// stoppingWriter fails once ctx has ended, which stops an encoder that takes no context.
type stoppingWriter struct {
	ctx context.Context
	w   io.Writer
}

func (s stoppingWriter) Write(data []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.w.Write(data)
}
