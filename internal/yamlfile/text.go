package yamlfile

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	utf16 "golang.org/x/text/encoding/unicode"
)

const byteOrderMark = "\uFEFF"

// decode turns UTF-8, UTF-16 or Windows-1252 (which includes Latin-1) into lines,
// each with its own line end. Reading an encoding never fails: what is not text
// comes out as characters that checkCharacters refuses.
func decode(content []byte) (lines []string) {
	if len(content) >= 2 {
		switch first, second := content[0], content[1]; {
		case first == 0xFF && second == 0xFE, first != 0 && second == 0:
			content, _ = utf16.UTF16(utf16.LittleEndian, utf16.IgnoreBOM).NewDecoder().Bytes(content)
		case first == 0xFE && second == 0xFF, first == 0 && second != 0:
			content, _ = utf16.UTF16(utf16.BigEndian, utf16.IgnoreBOM).NewDecoder().Bytes(content)
		}
	}
	content = bytes.TrimLeft(content, byteOrderMark)
	text := strings.TrimRight(string(content), "\x1a") // the end-of-file mark of old editors
	start := 0
	for i, r := range text {
		if isLineBreak(r) && !strings.HasPrefix(text[i:], "\r\n") {
			lines = append(lines, text[start:i+utf8.RuneLen(r)])
			start = i + utf8.RuneLen(r)
		}
	}
	lines = append(lines, text[start:])
	for i, line := range lines {
		if !utf8.ValidString(line) {
			body := strings.TrimRightFunc(line, isLineBreak)
			decoded, _ := charmap.Windows1252.NewDecoder().String(body)
			lines[i] = decoded + line[len(body):]
		}
	}
	return lines
}

func isLineBreak(r rune) bool {
	return r == '\n' || r == '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

// tidy takes off line ends and trailing spaces, and moves no character to another column.
func tidy(typed []string) []string {
	lines := make([]string, len(typed))
	for i, line := range typed {
		line = strings.ReplaceAll(line, "\u00a0", " ") // text from a web page has no-break spaces
		lines[i] = strings.TrimRight(strings.TrimRightFunc(line, isLineBreak), " \t")
	}
	return lines
}

// lineBreak returns the line end for new lines, which is that of the first.
func (f *File) lineBreak() string {
	t := f.typed()
	if first := t.text(extent{t.lineEnd(0), t.nextLine(0)}); strings.HasPrefix(first, "\r") {
		return first
	}
	return "\n"
}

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
