// Package locate finds the photos that a design names, though a design never names a folder outside its own.
//
// Where each photo was last seen is kept privately, in cubeloom/photos in the user's configuration folder. That has a
// small file for each photo, named after its fingerprint, so two commands at once cannot spoil each other's.
package locate

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/atomicfile"
	"github.com/cubeloom/cubeloom/internal/revise"
)

// placesKept is for how many designs a photo's place is remembered.
const placesKept = 50

// place is where a photo was.
type place struct {
	Path string `json:"path"`
	// Design is the path of a design that was made from it, and Name what that calls it.
	Design string `json:"design"`
	Name   string `json:"name"`
	// Outside is set if it was not in the design's folder.
	Outside bool `json:"outside,omitempty"`
}

// Name returns what a design calls a photo: its path within the design's folder, or else the name of its file alone.
func Name(designPath, photoPath string) string {
	name, _ := nameOf(designPath, photoPath)
	return name
}

func nameOf(designPath, photoPath string) (name string, isOutside bool) {
	folder, _ := filepath.Abs(filepath.Dir(designPath))
	photo, _ := filepath.Abs(photoPath)
	name, err := filepath.Rel(folder, photo)
	if isOutside = err != nil || !filepath.IsLocal(name); isOutside {
		name = filepath.Base(photo)
	}
	return strings.TrimSpace(strings.ToValidUTF8(filepath.ToSlash(name), "?")), isOutside
}

// Remember keeps the place of a design's photo. Its error matters only for a photo that the design cannot find
// by itself, and is nil for any other.
func Remember(designPath, photoPath, fingerprint string) error {
	return RememberAs(designPath, Name(designPath, photoPath), photoPath, fingerprint)
}

// RememberAs is Remember for a design that may call its photo something other than Name does.
func RememberAs(designPath, name, photoPath, fingerprint string) error {
	latest := place{Name: name}
	latest.Path, _ = filepath.Abs(photoPath)
	latest.Design, _ = filepath.Abs(designPath)
	usual, isOutside := nameOf(designPath, photoPath)
	latest.Outside = isOutside || name != usual
	places := slices.DeleteFunc(placesOf(fingerprint), func(p place) bool { return p.Design == latest.Design && p.Name == latest.Name })
	places = slices.Insert(places, 0, latest)
	if err := write(fingerprint, places[:min(len(places), placesKept)]); latest.Outside {
		return err
	}
	return nil
}

// Found is where a photo is.
type Found struct {
	// Path is empty if there is none. The photo there may be another by now, as after it was retouched.
	Path string
	// PassedOver is a file in the design's folder that has the photo's name, but is another, while the photo is still elsewhere.
	PassedOver string
}

// Photo finds a photo that a design names. The fingerprint may be empty.
func Photo(designPath, name, fingerprint string) Found {
	named := filepath.FromSlash(name)
	if !filepath.IsAbs(named) {
		named = filepath.Join(filepath.Dir(designPath), named)
	}
	if beside := filepath.Join(filepath.Dir(designPath), filepath.Base(named)); !isFile(named) {
		named = beside
	}
	// A place under another name does not count, since the user may have typed this one to change the photo.
	places := slices.DeleteFunc(placesOf(fingerprint), func(p place) bool { return p.Name != name || !isFile(p.Path) })
	design, _ := filepath.Abs(designPath)
	best := slices.IndexFunc(places, func(p place) bool { return p.Design == design })
	if best < 0 {
		best = max(0, slices.IndexFunc(places, func(p place) bool { return HasFingerprint(p.Path, fingerprint) }))
	}
	switch {
	case !isFile(named) && len(places) == 0:
		return Found{}
	case !isFile(named):
		return Found{Path: places[best].Path}
	// A photo that was always in its design's folder is the one meant, even if it has changed. One that came there
	// since may only share the name.
	case len(places) > 0 && places[best].Outside && !HasFingerprint(named, fingerprint) && HasFingerprint(places[best].Path, fingerprint):
		return Found{Path: places[best].Path, PassedOver: named}
	}
	return Found{Path: named}
}

func isFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// HasFingerprint reports whether a file can be read and has this fingerprint.
func HasFingerprint(path, fingerprint string) bool {
	its, err := Fingerprint(path)
	return err == nil && its == fingerprint
}

// Fingerprint returns that of a photo's file.
func Fingerprint(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	return revise.Fingerprint(file)
}

var isFingerprint = regexp.MustCompile(`^[0-9a-f]{16}$`)

// fileOf checks the fingerprint, since it comes from a design.
func fileOf(fingerprint string) (string, error) {
	if !isFingerprint.MatchString(fingerprint) {
		return "", errors.New("the photo has no fingerprint")
	}
	config, err := os.UserConfigDir()
	return filepath.Join(config, "cubeloom", "photos", fingerprint+".json"), err
}

// placesOf returns the latest first, and none if they cannot be read.
func placesOf(fingerprint string) (places []place) {
	path, err := fileOf(fingerprint)
	if err != nil {
		return nil
	}
	if content, err := os.ReadFile(path); err != nil || json.Unmarshal(content, &places) != nil {
		return nil
	}
	return places
}

func write(fingerprint string, places []place) error {
	path, err := fileOf(fingerprint)
	if err != nil {
		return err
	}
	// The configuration folder is made if need be, but never a home that is missing.
	photos := filepath.Dir(path)
	for _, folder := range []string{filepath.Dir(filepath.Dir(photos)), filepath.Dir(photos), photos} {
		if err := os.Mkdir(folder, 0o700); err != nil && !errors.Is(err, fs.ErrExist) {
			return err
		}
	}
	content, _ := json.Marshal(places) // strings cannot fail
	return atomicfile.WriteBytes(path, content)
}
