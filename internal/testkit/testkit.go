// Package testkit holds the reference data and the generators that the tests of
// several packages share. Only tests import it.
package testkit

import (
	"embed"
	"io/fs"
	"path"
	"strings"
	"testing"
)

//go:embed testdata
var data embed.FS

// File returns a file of testdata.
func File(t testing.TB, name string) []byte {
	t.Helper()
	content, err := data.ReadFile(path.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return content
}

// Names returns the files of testdata that match a pattern; there must be some.
func Names(t testing.TB, pattern string) []string {
	t.Helper()
	names, _ := fs.Glob(data, path.Join("testdata", pattern))
	if len(names) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	for i, name := range names {
		names[i] = strings.TrimPrefix(name, "testdata/")
	}
	return names
}

// Table returns the rows of a tab-separated file, without comments and header.
func Table(t testing.TB, name string) [][]string {
	t.Helper()
	var rows [][]string
	for line := range strings.Lines(string(File(t, name))) {
		if !strings.HasPrefix(line, "#") {
			rows = append(rows, strings.Split(strings.TrimRight(line, "\r\n"), "\t"))
		}
	}
	return rows[1:]
}
