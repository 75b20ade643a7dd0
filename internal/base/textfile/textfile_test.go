package textfile

import (
	"strings"
	"testing"
)

func TestEachEncodingGivesTheSameText(t *testing.T) {
	for _, content := range []string{
		"a: ß“\r\n", "\uFEFFa: ß“\r\n", "\uFEFF\uFEFFa: ß“\r\n",
		"\xFF\xFEa\x00:\x00 \x00\xDF\x00\x1C\x20\r\x00\n\x00", "a\x00:\x00 \x00\xDF\x00\x1C\x20\r\x00\n\x00",
		"\xFE\xFF\x00a\x00:\x00 \x00\xDF\x20\x1C\x00\r\x00\n", "\x00a\x00:\x00 \x00\xDF\x20\x1C\x00\r\x00\n",
	} {
		if got := string(Decode([]byte(content))); got != "a: ß“\r\n" {
			t.Errorf("%q gives %q", content, got)
		}
		if lines := Lines(strings.NewReader(content)); !lines.Scan() || lines.Text() != "a: ß“" || lines.Scan() {
			t.Errorf("%q as a stream gives %q", content, lines.Text())
		}
	}
}

// The second line alone would be sound UTF-8, of another letter.
func TestAFileHasOneEncoding(t *testing.T) {
	if got := string(Decode([]byte("Caf\xE9\nGru\xDF\x93"))); got != "Café\nGruß“" {
		t.Errorf("it gives %q", got)
	}
}

func TestAStreamMayBeLatin1(t *testing.T) {
	if lines := Lines(strings.NewReader("a\xA0b\n")); !lines.Scan() || lines.Text() != "a\u00a0b" {
		t.Errorf("it gives %q", lines.Text())
	}
}
