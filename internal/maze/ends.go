package maze

import (
	"regexp"
	"strconv"
)

// Ends is where a route starts and where it ends.
type Ends struct{ From, To Cell }

// endsComment is a Route as String writes it, with or without its length.
var endsComment = regexp.MustCompile(`(?m)^# *From (\d+),(\d+),(\d+) to (\d+),(\d+),(\d+)(?::|\s*$)`)

// endsIn returns the first ends that a file's comments name, or nil.
func endsIn(comments []byte) *Ends {
	match := endsComment.FindSubmatch(comments)
	if match == nil {
		return nil
	}
	var ends Ends
	for axis := range ends.From {
		// Too many digits give the greatest int, which is out of range.
		ends.From[axis], _ = strconv.Atoi(string(match[1+axis]))
		ends.To[axis], _ = strconv.Atoi(string(match[4+axis]))
	}
	return &ends
}
