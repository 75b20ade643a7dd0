package cube

import "unicode"

// Label is what people call a color whose stickers are not the usual ones, such as black in place of blue.
type Label struct {
	// Name is the standard one if it is empty.
	Name string
	// Letter is the name's capital initial if it is 0.
	Letter rune
}

// Labels gives each Color the name and letter that people read. Index it by Color.
// The zero value has the standard ones, which files and JSON always use.
type Labels [7]Label

// Name returns what people call a color.
func (l Labels) Name(c Color) string {
	if c == Free || c > Green || l[c].Name == "" {
		return c.String()
	}
	return l[c].Name
}

// Letter returns the letter that people read for a color.
func (l Labels) Letter(c Color) rune {
	switch {
	case c == Free || c > Green:
		return c.Letter()
	case l[c].Letter != 0:
		return l[c].Letter
	}
	return unicode.ToUpper([]rune(l.Name(c))[0])
}
