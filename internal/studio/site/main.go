// Command site puts the static site together, for .ci/site.
//
//	site PARTS DIR
//
// PARTS has what that script made or copied: engine.wasm, Go's wasm_exec.js and the licenses.
package main

import (
	"compress/gzip"
	"fmt"
	"io/fs"
	"os"
)

// maxGzipped is the most that a first visit may download.
const maxGzipped = 8_000_000

// files has each file's content by its path in the site.
type files map[string][]byte

func main() {
	if len(os.Args) != 3 {
		fmt.Fprintln(os.Stderr, "usage: site PARTS DIR")
		os.Exit(2)
	}
	size, err := build(os.DirFS(os.Args[1]), os.Args[2])
	if err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
	fmt.Printf("%s: %s gzipped, of at most %s\n", os.Args[2], megabytes(size), megabytes(maxGzipped))
}

func build(partsFolder fs.FS, dir string) (gzipped int, err error) {
	parts, err := readAll(partsFolder)
	if err != nil {
		return 0, err
	}
	site, err := assemble(parts)
	if err != nil {
		return 0, err
	}
	gzipped = site.gzippedSize()
	if gzipped > maxGzipped {
		return 0, fmt.Errorf("it would be %s gzipped, past the limit of %s", megabytes(gzipped), megabytes(maxGzipped))
	}
	return gzipped, site.writeTo(dir)
}

func readAll(folder fs.FS) (files, error) {
	found := files{}
	return found, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			found[name], err = fs.ReadFile(folder, name)
		}
		return err
	})
}

type byteCount int

func (c *byteCount) Write(p []byte) (int, error) {
	*c += byteCount(len(p))
	return len(p), nil
}

// gzippedSize compresses each file by itself, as a host does.
func (f files) gzippedSize() int {
	var total byteCount
	for _, content := range f {
		// Counting cannot fail.
		w := gzip.NewWriter(&total)
		_, _ = w.Write(content)
		_ = w.Close()
	}
	return int(total)
}

func megabytes(bytes int) string { return fmt.Sprintf("%.2f MB", float64(bytes)/1e6) }
