package cube

import (
	"fmt"
	"unicode"
)

// Stickers is what one cube shows: nine stickers a Face, each face row by row
// as seen from outside. The four sides are upright, Up has the back at the
// top, and Down has the front at the top.
type Stickers [54]Color

// ParseStickers reads 54 letters from W Y R O B G, with a dot for a free
// sticker. Letter case and spaces do not matter.
func ParseStickers(text string) (Stickers, error) {
	var s Stickers
	count := 0
	for _, letter := range text {
		if unicode.IsSpace(letter) {
			continue
		}
		c, ok := ColorOfLetter(letter)
		if !ok {
			return Stickers{}, fmt.Errorf("sticker %d is %q; use W, Y, R, O, B, G, or . for a free sticker", count+1, letter)
		}
		if count < len(s) {
			s[count] = c
		}
		count++
	}
	if count != len(s) {
		return Stickers{}, fmt.Errorf("a cube has 54 stickers, not %d; give nine a face in the order up, right, front, down, left, back", count)
	}
	return s, nil
}

// String returns the 54 letters.
func (s Stickers) String() string {
	var letters [54]byte
	for i, c := range s {
		letters[i] = byte(c.Letter())
	}
	return string(letters[:])
}

// MarshalText writes the 54 letters.
func (s Stickers) MarshalText() ([]byte, error) {
	for i, c := range s {
		if c > Green {
			return nil, fmt.Errorf("sticker %d is %v, which is not a color", i+1, c)
		}
	}
	return []byte(s.String()), nil
}

// UnmarshalText reads the stickers as ParseStickers does.
func (s *Stickers) UnmarshalText(text []byte) error {
	parsed, err := ParseStickers(string(text))
	if err == nil {
		*s = parsed
	}
	return err
}

// Face returns the nine stickers of one face. They are Free if f is not a face.
func (s Stickers) Face(f Face) [9]Color {
	if f > Back {
		return [9]Color{}
	}
	return [9]Color(s[9*f:])
}

// Shows reports whether s has every sticker of pattern that is not Free.
func (s Stickers) Shows(pattern Stickers) bool {
	for i, c := range pattern {
		if c != Free && c != s[i] {
			return false
		}
	}
	return true
}
