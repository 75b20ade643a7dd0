package main

// These functions serve the mosaic command when it is given a design in place of the photo.

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/shell"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/revise/locate"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/mosaic"
)

// overrules lists the settings of a design that a flag takes away, besides its own.
var overrules = map[string][]string{
	"cubes": {"size", "shape"}, "size": {"cubes", "shape"}, "shape": {"cubes", "size", "zigzag"}, "frame": {"crop", "fit"},
}

// photoFlag names the flag that gives a side's photo.
func photoFlag(f cube.Face) string {
	if f == cube.Front {
		return "photo"
	}
	return f.String()
}

// readOldDesign takes every setting that no flag gives from a design, and finds its photos.
func (f *mosaicFlags) readOldDesign(path string) error {
	content, err := yamlfile.Read(path)
	if err != nil {
		return err
	}
	if f.old, err = revise.Read(path, content); errors.Is(err, revise.ErrNoSettings) {
		return fmt.Errorf(`%s is not a picture, and has no "mosaic" key with the settings of one; give the photo itself`, path)
	} else if err != nil {
		return err
	}
	for _, key := range f.old.EditedCameTo() {
		note(`What was edited under "came_to" in %s does nothing; write it as "%s" among the settings, or give --%[2]s.`, path, key)
	}
	given, flags := f.settings, f.cmd.Flags()
	f.oldPath, f.settings = path, f.old.Settings
	f.settings.Palette = slices.Clone(f.settings.Palette)
	for i, entry := range f.settings.Palette {
		if yamlfile.HasExtension(entry) && !filepath.IsAbs(entry) {
			f.settings.Palette[i] = filepath.Join(filepath.Dir(path), entry)
		}
	}
	flags.Visit(func(flag *pflag.Flag) {
		f.settings.Take(flag.Name, given)
		for _, key := range overrules[flag.Name] {
			if flag.Value.String() != "" {
				f.settings.Take(key, given)
			}
		}
	})
	if f.shapePath = f.settings.Shape; f.old.HoldsShape() {
		f.shapePath = ""
	} else if f.shapePath != "" && !filepath.IsAbs(f.shapePath) {
		f.shapePath = filepath.Join(filepath.Dir(path), f.shapePath)
	}
	if len(given.Recolor) > 0 && !flags.Changed("photo") { // the other shades of the same picture keep their colors
		kept := slices.DeleteFunc(slices.Clone(f.old.Settings.Recolor), func(old string) bool {
			shade, _, _ := strings.Cut(old, "=")
			return slices.ContainsFunc(given.Recolor, func(entry string) bool { return strings.HasPrefix(entry, shade+"=") })
		})
		f.settings.Recolor = append(kept, given.Recolor...)
	}
	if len(given.Strokes) > 0 { // they are drawn over the design's own
		isGiven := func(old string) bool { return slices.Contains(given.Strokes, old) }
		f.settings.Strokes = append(slices.DeleteFunc(slices.Clone(f.old.Settings.Strokes), isGiven), given.Strokes...)
	}
	for _, side := range cube.Faces() {
		name := f.old.Settings.Photos()[side]
		if name == "" {
			continue
		}
		found := locate.Photo(path, name, f.old.Fingerprint(side))
		switch f.oldPhotos[side] = found.Path; {
		case flags.Changed(photoFlag(side)):
			continue
		case found.Path == "":
			return fmt.Errorf("cannot find %s, the photo that %s was made from; put it in that design's folder, or give its path with --%s",
				words.OneLine(name), path, photoFlag(side))
		case found.PassedOver != "":
			note("%s is another photo than %s was made from, so %s is used; --%s %s takes the other.",
				found.PassedOver, path, found.Path, photoFlag(side), shell.Word(found.PassedOver))
		}
		f.settings.SetPhoto(side, found.Path)
	}
	return nil
}

// loadOldPhotos returns the photos that the old design was made from, if it needs them. One
// that is gone is taken to be the given one, if that has its name.
func (f *mosaicFlags) loadOldPhotos(given [6]revise.Photo) (photos [6]revise.Photo) {
	if f.old == nil || !f.old.NeedsOldPhotos() {
		return photos
	}
	for side, path := range f.settings.Photos() {
		switch old := f.oldPhotos[side]; {
		case old == path || old == "" && filepath.Base(path) == filepath.Base(f.old.Settings.Photos()[side]):
			photos[side] = given[side]
		case old != "":
			photos[side], _ = loadPhoto(old)
		}
	}
	return photos
}

func (f *mosaicFlags) noteOtherPhotos(photos [6]revise.Photo) {
	for _, side := range cube.Faces() {
		path := f.settings.Photos()[side]
		isAround := side != cube.Front && f.old != nil && f.old.Settings.Photos()[side] == "" // it had no photo of its own
		if was := f.old.Fingerprint(side); was != "" && path != "" && !isAround && was != photos[side].Fingerprint {
			note("%s is not the same photo that %s was made from: it is another, or has been changed.", path, f.oldPath)
		}
	}
}

// whenKept says what --hand-edits keep does about each cause.
var whenKept = map[revise.Cause]string{
	revise.Untold:      "keeps every sticker that differs; choose it if you painted about that many",
	revise.Moved:       "leaves those stickers where they are on the wall",
	revise.Unbuildable: "leaves those cubes as they are, on every side",
}

// explainConflict adds the ways forward to an error about hand edits.
func (f *mosaicFlags) explainConflict(err error) error {
	conflict, ok := errors.AsType[*revise.Conflict](err)
	if !ok {
		return err
	}
	ways := "\n  --hand-edits drop takes every sticker from the new mosaic, and keeps the rest of the file"
	if conflict.Cause == revise.Untold {
		ways += "; choose it if you painted nothing"
	} else if conflict.Edits.Reshaped && f.settings.Shape != "" && f.shapePath == "" {
		ways += ", with the shape as it now is"
	}
	if conflict.CanKeep {
		ways = "\n  --hand-edits keep " + whenKept[conflict.Cause] + ways
	}
	return fmt.Errorf("%s: %w. Nothing was written. To go on:%s", f.oldPath, err, ways)
}

// noteRevision says what became of the old design.
func (f *mosaicFlags) noteRevision(result *revise.Result) {
	for _, side := range result.OtherPhotos {
		note("%s", revise.OtherPhotoNote(side))
	}
	if result.Drawing.MayBePainted && f.old.Drawing == nil {
		note("%s differs from what its settings now draw, as after hand painting, a changed photo or an earlier release. "+
			"Its own stickers are kept; --hand-edits drop draws them all anew.", f.oldPath)
	}
	if stickers := words.Count(result.Kept.Stickers(), "sticker"); result.Kept.Painted == nil {
		return
	} else if f.old.Drawing == nil {
		note("Kept %s in which %s differs from what its settings draw, as painted by hand; if you painted none, add --hand-edits drop.",
			stickers, f.oldPath)
	} else {
		note("Kept %s painted by hand.", stickers)
	}
	if result.WholeCubes > 0 {
		note("That counts every sticker of %s that could not have shown the new picture too.", words.Count(result.WholeCubes, "cube"))
	}
}

// recordedPhotos returns the paths of the photos that a file names, as far as it can be read and they can be found.
// Since a photo's place may not have been noted, each of the pictures counts too if it has a photo's name and fingerprint.
func recordedPhotos(path string, pictures ...string) (paths []string) {
	content, _ := yamlfile.Read(path)
	if mosaic.IsPhoto(content) { // it names none, and is slow to read as text
		return nil
	}
	names, fingerprints := revise.PhotosOf(content)
	for side, name := range names {
		if name != "" {
			paths = append(paths, locate.Photo(path, name, fingerprints[side]).Path)
		}
		for _, picture := range pictures {
			if name == filepath.Base(picture) && locate.HasFingerprint(picture, fingerprints[side]) {
				paths = append(paths, picture)
			}
		}
	}
	return paths
}
