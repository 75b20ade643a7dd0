package designs

import (
	"regexp"
	"testing"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/parity"
)

func load(t *testing.T, name string) (*design.Design, []byte) {
	t.Helper()
	fileName, content, err := File(name)
	if err != nil {
		t.Fatal(err)
	}
	d, err := design.Parse(fileName, content)
	if err != nil {
		t.Fatal(err)
	}
	return d, content
}

func TestEachDesignHasItsStatedVerdict(t *testing.T) {
	for _, name := range Names() {
		d, content := load(t, name)
		stated := regexp.MustCompile(`(?m)^# Verdict: (.*)$`).FindSubmatch(content)
		if got := parity.Check(d).Verdict(); stated == nil || got != string(stated[1]) || d.Description == "" {
			t.Errorf("%s is %q; it states %q and the description %q", name, got, stated, d.Description)
		}
	}
}
