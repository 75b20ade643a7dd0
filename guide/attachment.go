package guide

// A PDF guide has its JSON guide as an attached file. That is a stream, which a PDF never
// packs inside another, so it is found by its type without reading the rest of the file.

import (
	"bytes"
	"compress/zlib"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/cubeloom/cubeloom/internal/pdffile"
)

const (
	// maxAttachedBytes takes in the plan of the largest PDF. It is for all attached files together.
	maxAttachedBytes = 128 << 20
	maxAttachments   = 100
)

var (
	attachmentStart = regexp.MustCompile(`(?s)/EmbeddedFile\b.{0,500}?stream\r?\n`)
	planStart       = []byte(`{"name":`)
)

// attachedPlan returns the JSON guide inside a PDF. Its error reads on from the file's name.
func attachedPlan(pdf []byte) ([]byte, error) {
	var plans [][]byte
	isDamaged, room := false, int64(maxAttachedBytes)
	for _, found := range attachmentStart.FindAllIndex(pdf, maxAttachments) {
		content, err := inflate(pdf[found[1]:], room+1)
		room -= int64(len(content))
		if room < 0 {
			return nil, fmt.Errorf("has attached files %w of %d MiB", ErrTooLarge, maxAttachedBytes>>20)
		}
		if err != nil {
			isDamaged = true
		} else if bytes.HasPrefix(content, planStart) {
			plans = append(plans, content)
		}
	}
	const instead = "give its .json guide, or its design if that is a one-sided wall"
	switch {
	case len(plans) == 1:
		return plans[0], nil
	case len(plans) > 1:
		return nil, errors.New("has the plans of several guides inside; give the file of the one that was built")
	case isDamaged || !bytes.Contains(pdf[max(len(pdf)-1024, 0):], []byte("%%EOF")):
		return nil, errors.New("is damaged, and no plan can be read from it; " + instead)
	case pdffile.IsWithoutTurns(pdf):
		return nil, errors.New("has patterns and no turns, so it does not tell how the cubes stand; " +
			"give the guide whose turns you made, or else treat the cubes as scrambled")
	case bytes.Contains(pdf, []byte("/Creator (cubeloom)")):
		return nil, errors.New("is from an earlier cubeloom, which put no plan inside its PDFs; " + instead)
	}
	return nil, errors.New("has no plan inside: cubeloom did not write it, or another program has saved it since; " +
		"give the file that cubeloom wrote")
}

// inflate fails for a stream that is cut short or does not match its checksum.
func inflate(stream []byte, limit int64) ([]byte, error) {
	r, err := zlib.NewReader(bytes.NewReader(stream))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(r, limit))
}
