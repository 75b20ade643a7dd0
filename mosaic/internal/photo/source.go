package photo

import (
	"io"
	"math"

	"github.com/cubeloom/cubeloom/internal/base/pause"
)

// maxMetadata bounds one color profile or block of camera data, in bytes.
const maxMetadata = 32 << 20

// source is a file whose offsets and lengths are not to be trusted.
type source struct{ io.ReaderAt }

// ReadAt is the one place where a decoder's long work passes through this package.
func (s source) ReadAt(p []byte, offset int64) (int, error) {
	pause.Point()
	return s.ReaderAt.ReadAt(p, offset)
}

func (s source) section(offset, length int64) *io.SectionReader {
	return io.NewSectionReader(s, offset, length)
}

func (s source) from(offset int64) *io.SectionReader { return s.section(offset, math.MaxInt64-offset) }

// reaches reports whether the file has at least so many bytes.
func (s source) reaches(length int64) bool {
	n, _ := s.ReadAt(make([]byte, 1), length-1)
	return n == 1
}

// bytes returns a part of the file. It sets no memory aside for a part that is not all there.
func (s source) bytes(offset, length int64) ([]byte, error) {
	if length > 512 && !s.reaches(offset+length) {
		return nil, io.ErrUnexpectedEOF
	}
	part := make([]byte, length)
	_, err := io.ReadFull(s.section(offset, length), part)
	return part, err
}

// metadata returns a part of the file, which is empty, and so fails to parse, if it cannot be had.
func (s source) metadata(offset, length int64) []byte {
	if length <= maxMetadata {
		if part, err := s.bytes(offset, length); err == nil {
			return part
		}
	}
	return []byte{}
}
