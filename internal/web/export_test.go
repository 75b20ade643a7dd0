package web

import (
	"regexp"
	"strings"
	"testing"
)

var pages = []Page{View, Preview, Build, Puzzle, Maze}

func written(t *testing.T, page Page, text string) string {
	t.Helper()
	var file strings.Builder
	type job struct{ Name, Lesson string }
	data := struct {
		Stages []string
		Job    *job
	}{[]string{text}, &job{Name: text}}
	if err := Write(&file, page, text, data); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

func TestUsersTextStaysText(t *testing.T) {
	for _, page := range pages {
		file := written(t, page, "</title></script><script>alert(1)</script>")
		if strings.Contains(file, "<script>alert") || strings.Count(file, "alert(1)") < 3 {
			t.Errorf("%s: the title or the data is not there as text", page)
		}
	}
}

func TestTheNonceFollowsTheUsersText(t *testing.T) {
	nonce := regexp.MustCompile(`nonce-[0-9a-f]{32}`)
	for _, page := range pages {
		one, again, other := written(t, page, "one"), written(t, page, "one"), written(t, page, "other")
		if one != again || nonce.FindString(one) == nonce.FindString(other) {
			t.Errorf("%s: the same text must give the same file, and another text another nonce", page)
		}
		if mayConnect := strings.Contains(one, "&#39;self&#39;"); mayConnect != (page == Preview) {
			t.Errorf("%s: whether it may talk to its host is %v", page, mayConnect)
		}
	}
}

func TestAMissingModuleIsAnError(t *testing.T) {
	if _, err := modules("", "build/none.js"); err == nil {
		t.Error("there is no error")
	}
}
