// Package textfile turns the bytes of a design, a maze, a guide or a log into text.
package textfile

import (
	"bufio"
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// Decode returns a file as UTF-8, without a byte order mark. The whole file has one encoding: UTF-8, UTF-16,
// or else Windows-1252, which takes in Latin-1. It never fails, so a reader must refuse what is not text.
func Decode(content []byte) []byte {
	text, _ := encodingOf(content).NewDecoder().Bytes(content)
	return bytes.TrimLeft(text, "\uFEFF")
}

// Lines reads a stream line by line, each as soon as it has come. It cannot wait for the whole, so unless the
// stream is UTF-16, Decode takes each line by itself.
func Lines(r io.Reader) *bufio.Scanner {
	buffered := bufio.NewReader(r)
	start, _ := buffered.Peek(2)
	if e := encodingOf(start); e != unicode.UTF8 && e != charmap.Windows1252 {
		return scannerOf(e.NewDecoder().Reader(buffered))
	}
	return scannerOf(buffered)
}

func scannerOf(r io.Reader) *bufio.Scanner {
	lines := bufio.NewScanner(r)
	lines.Split(func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		if advance, line, err = bufio.ScanLines(data, atEOF); len(line) > 0 {
			line = append(line[:0:0], Decode(line)...)
		}
		return advance, line, err
	})
	return lines
}

// encodingOf recognizes UTF-16 by its byte order mark, or by the zero byte of a first character that is ASCII.
func encodingOf(content []byte) encoding.Encoding {
	switch start := string(content[:min(len(content), 2)]); {
	case start == "\xFF\xFE", len(start) == 2 && start[0] != 0 && start[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case start == "\xFE\xFF", len(start) == 2 && start[0] == 0 && start[1] != 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	case start == "\xEF\xBB", utf8.Valid(content):
		return unicode.UTF8
	}
	return charmap.Windows1252
}
