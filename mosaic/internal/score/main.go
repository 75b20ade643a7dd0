// Score makes a mosaic of each photo in a folder, and measures how good they are. It is for
// work on the styles, and is not shipped. It lies under mosaic to reach the outline of a subject.
// docs/performance.md says what the scores mean.
//
//	go run ./mosaic/internal/score PHOTOS --cubes 20x30 --half odd --out SHEETS
package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/mosaic"
)

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil && !errors.Is(err, pflag.ErrHelp) {
		fmt.Fprintln(os.Stderr, "score:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	flags := pflag.NewFlagSet("score", pflag.ContinueOnError)
	half := flags.String("half", "all", "which photos of a folder to take, by name: odd (the 1st, 3rd, ...), even or all")
	sideName := flags.String("side", "front", "the `face` that gets each photo and is scored")
	masks := flags.String("masks", "", "a `folder` with NAME.png for each photo, white where its subject is; by default the network outlines it")
	pictures := flags.String("out", "", "a `folder` for the contact sheets and the mosaics")
	packages := flags.String("faces", "", "also score faces, with the packages that npm installed in this `folder`")
	showNotes := flags.Bool("notes", false, "also print each mosaic's notes")
	chosen := addSettings(flags)
	flags.StringVar(&chosen.Photo, "front", "", "the front's `photo`, if --side is another")
	flags.Usage = func() {
		fmt.Fprint(out, "Give folders or photos, the flags of \"cubeloom mosaic\" such as --cubes 20x30, and any of these:\n", flags.FlagUsages())
	}
	if err := flags.Parse(args); err != nil {
		return err
	}
	paths, err := photosIn(flags.Args(), *half)
	if err != nil {
		return err
	}
	side, err := cube.ParseFace(*sideName)
	if err != nil {
		return err
	}
	o, err := options(*chosen)
	if err != nil {
		return err
	}
	trials, faults := make([]*trial, len(paths)), make([]error, len(paths))
	parallel.For(len(paths), func(i int) { trials[i], faults[i] = try(paths[i], side, o, *masks) })
	for i, err := range faults {
		if err != nil {
			return fmt.Errorf("%s: %w", paths[i], err)
		}
	}
	if *packages != "" {
		if err := addFaceScores(trials, *packages); err != nil {
			return err
		}
	}
	if err := writeTable(out, trials); err != nil {
		return err
	}
	for _, t := range trials {
		for _, note := range t.notes {
			if *showNotes {
				fmt.Fprintf(out, "%s: %s\n", t.name, note.Text)
			}
		}
	}
	if *pictures == "" {
		return nil
	}
	return cmp.Or(os.MkdirAll(*pictures, 0o777), writePictures(*pictures, trials))
}

// addSettings adds a flag for each setting of a mosaic but its front photo.
func addSettings(flags *pflag.FlagSet) *settings.Mosaic {
	var chosen settings.Mosaic
	for i, key := range settings.Keys() {
		if key == "photo" {
			continue
		}
		switch to := reflect.ValueOf(&chosen).Elem().Field(i).Addr().Interface().(type) {
		case *bool:
			flags.BoolVar(to, key, false, "")
		case *string:
			flags.StringVar(to, key, "", "")
		case *[]string:
			flags.StringSliceVar(to, key, nil, "")
		case **int:
			flags.Func(key, "", func(text string) error {
				number, err := strconv.Atoi(text)
				*to = &number
				return err
			})
		}
		_ = flags.MarkHidden(key)
	}
	return &chosen
}

func options(chosen settings.Mosaic) (mosaic.Options, error) {
	o, err := revise.Options(chosen, func(path string) (*design.Design, error) { return design.Load(path) })
	for f, path := range chosen.Photos() {
		if path != "" && err == nil {
			o.Photos[f], err = mosaic.LoadPhoto(path)
		}
	}
	return o, err
}

var photoEndings = []string{".jpg", ".jpeg", ".png", ".gif", ".webp", ".bmp", ".tif", ".tiff"}

// photosIn returns the photos among the paths, and one half or all of those in each folder.
func photosIn(paths []string, half string) (photos []string, _ error) {
	halves := []string{"odd", "even"}
	if half != "all" && !slices.Contains(halves, half) {
		return nil, fmt.Errorf("--half is odd, even or all, not %q", half)
	}
	for _, path := range paths {
		if info, err := os.Stat(path); err != nil || !info.IsDir() {
			photos = append(photos, path)
			continue
		}
		files, err := os.ReadDir(path)
		if err != nil {
			return nil, err
		}
		files = slices.DeleteFunc(files, func(f os.DirEntry) bool {
			return strings.HasPrefix(f.Name(), ".") || !slices.Contains(photoEndings, strings.ToLower(filepath.Ext(f.Name())))
		})
		for i, f := range files {
			if half == "all" || half == halves[i%2] {
				photos = append(photos, filepath.Join(path, f.Name()))
			}
		}
	}
	if photos == nil {
		return nil, errors.New("give a folder that has photos, and a size, as in: PHOTOS --cubes 20x30")
	}
	named := map[string]string{}
	for _, path := range photos {
		if other := named[nameOf(path)]; other != "" {
			return nil, fmt.Errorf("%s and %s would share a row and a mask; rename one", other, path)
		}
		named[nameOf(path)] = path
	}
	return photos, nil
}
