package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
)

// listFile names the files of a site, so that the next build replaces those and no others.
const listFile = "cubeloom-site.txt"

// writeTo takes a folder that is new, is empty, or has an earlier site.
func (f files) writeTo(dir string) error {
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return err
	}
	folder, err := os.OpenRoot(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	if err := removeEarlierSite(folder); err != nil {
		return err
	}
	names := slices.Sorted(maps.Keys(f))
	if err := folder.WriteFile(listFile, []byte(strings.Join(names, "\n")+"\n"), 0o644); err != nil {
		return err
	}
	for _, name := range names {
		if err := folder.MkdirAll(path.Dir(name), 0o755); err != nil {
			return err
		}
		if err := folder.WriteFile(name, f[name], 0o644); err != nil {
			return err
		}
	}
	return nil
}

func removeEarlierSite(folder *os.Root) error {
	list, err := folder.ReadFile(listFile)
	if errors.Is(err, fs.ErrNotExist) {
		return checkEmpty(folder)
	}
	if err != nil {
		return err
	}
	for line := range strings.Lines(string(list)) {
		name := strings.TrimSpace(line)
		if err := folder.Remove(name); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
		// The folders that this leaves empty go too.
		for parent := path.Dir(name); parent != "." && folder.Remove(parent) == nil; {
			parent = path.Dir(parent)
		}
	}
	return nil
}

// checkEmpty allows hidden files, such as those of a repository that a host publishes.
func checkEmpty(folder *os.Root) error {
	entries, err := fs.ReadDir(folder.FS(), ".")
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") {
			return fmt.Errorf("%s has %s, and is no earlier site; name a new or empty folder", folder.Name(), entry.Name())
		}
	}
	return err
}
