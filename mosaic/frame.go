package mosaic

import (
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/internal/dither"
	"github.com/cubeloom/cubeloom/internal/words"
)

// Frame is a way to choose the part of a photo that fills a wall.
type Frame uint8

// The frames.
const (
	AutoFrame   Frame = iota // FaceFrame in the Face style; otherwise MiddleFrame, slid so that heads stay whole
	FaceFrame                // close in on the heads
	MiddleFrame              // the largest part in the middle
)

var frameNames = []string{dither.AutoFrame: "auto", dither.FaceFrame: "face", dither.MiddleFrame: "middle"}

// ParseFrame reads "auto", "face" or "middle".
func ParseFrame(name string) (Frame, error) {
	if i := slices.Index(frameNames, words.Fold(name)); i >= 0 {
		return Frame(i), nil
	}
	return AutoFrame, errors.New(words.Unknown("frame", name, frameNames))
}

// String returns the frame's name.
func (f Frame) String() string {
	if int(f) >= len(frameNames) {
		return fmt.Sprintf("Frame(%d)", uint8(f))
	}
	return frameNames[f]
}
