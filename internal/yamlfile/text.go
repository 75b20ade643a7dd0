package yamlfile

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
)

// decode turns UTF-8, UTF-16 or Windows-1252 (which includes Latin-1) into lines
// without trailing spaces. Reading an encoding never fails: what is not text
// comes out as characters that checkCharacters refuses.
func decode(content []byte) []string {
	if len(content) >= 2 {
		switch first, second := content[0], content[1]; {
		case first == 0xFF && second == 0xFE, first != 0 && second == 0:
			content, _ = utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM).NewDecoder().Bytes(content)
		case first == 0xFE && second == 0xFF, first == 0 && second != 0:
			content, _ = utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM).NewDecoder().Bytes(content)
		}
	}
	content = bytes.TrimLeft(content, "\uFEFF")
	text := strings.TrimRight(string(content), "\x1a") // the end-of-file mark of old editors
	lines := strings.Split(lineEnds.Replace(text), "\n")
	for i, line := range lines {
		if !utf8.ValidString(line) {
			line, _ = charmap.Windows1252.NewDecoder().String(line)
		}
		lines[i] = strings.TrimRight(strings.ReplaceAll(line, "\u00a0", " "), " \t") // text from a web page has no-break spaces
	}
	return lines
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\u0085", "\n", "\u2028", "\n", "\u2029", "\n")

// checkCharacters refuses characters that YAML would reject without naming a line.
func (f *File) checkCharacters() {
	for i, line := range f.lines {
		col := 0
		for _, r := range line {
			if col++; r != '\t' && unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF {
				f.Errorf(Pos{i + 1, col}, "the control character %U does not belong in a text file; is this the right file?", r)
				return
			}
		}
	}
}

const smartQuotes = "“”‘’„«»"

const smartQuoteAdvice = `curly (smart) quotes are not quotes in YAML; use straight ones (")`
