package mosaic

import (
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject"
)

// Frame is a way to choose the part of a photo that fills a wall.
type Frame uint8

// The frames.
const (
	AutoFrame   Frame = iota // the heads in the Face style, and the subject in Subject; otherwise the middle, but heads and logos stay whole
	FaceFrame                // close in on the heads, or on the subject if no face is found
	MiddleFrame              // the largest part in the middle
)

var frameNames = []string{subject.AutoFrame: "auto", subject.FaceFrame: "face", subject.MiddleFrame: "middle"}

// ParseFrame reads "auto", "face" or "middle", in any letter case.
func ParseFrame(name string) (Frame, error) { return words.Parse[Frame]("frame", name, frameNames) }

// String returns the frame's name.
func (f Frame) String() string { return words.Name("Frame", f, frameNames) }
