package model

import (
	"context"
	"fmt"
	"io"
)

const maxFileBytes = 512 << 20

// inputFile is the voxel.File that Import reads. It fails once the context has ended.
type inputFile struct {
	ctx     context.Context
	content io.ReadSeeker
	size    int64
	// err is why a read failed. It comes before whatever a reader has made of the missing bytes.
	err error
}

func newInputFile(ctx context.Context, content io.ReadSeeker) (*inputFile, error) {
	size, err := content.Seek(0, io.SeekEnd)
	if size > maxFileBytes {
		err = fmt.Errorf("the file is past the limit of %d MiB; export a simpler model", maxFileBytes>>20)
	}
	return &inputFile{ctx: ctx, content: content, size: size}, err
}

func (f *inputFile) Size() int64 { return f.size }

func (f *inputFile) ReadAt(p []byte, offset int64) (n int, err error) {
	if err = f.ctx.Err(); err == nil {
		_, err = f.content.Seek(offset, io.SeekStart)
	}
	if err == nil {
		n, err = io.ReadFull(f.content, p)
	}
	if err == io.EOF || err == io.ErrUnexpectedEOF {
		return n, io.EOF
	} else if err != nil {
		f.err = err
	}
	return n, err
}

// start returns the first n bytes, or all if there are fewer.
func (f *inputFile) start(n int64) []byte {
	content := make([]byte, min(n, f.size))
	read, _ := f.ReadAt(content, 0)
	return content[:read]
}
