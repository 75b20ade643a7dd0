package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/proof"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/revise/locate"
	"github.com/cubeloom/cubeloom/mosaic"
	"github.com/cubeloom/cubeloom/parity"
)

type proofFlags struct {
	*designFlags
	output  *output
	options proof.Options
	paper   string
	// photos has the path for each cube.Face, or "".
	photos  [6]string
	noPhoto bool
}

func proofCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "proof DESIGN -o FILE",
		Short: "Make one page that shows a design to a client",
		Long: `Proof makes a page to send to a client: the photo, the work close up and from
across the room beside a person, and its size, cubes and weight. It shows the
stickers as they are in the file, and gives away neither the turns nor where your files are.

The photo is the one that the design was made from. If that cannot be found, or
has changed, the page is made without it.

Formats, by the extension of -o:
  .pdf  to print or to mail
  .png  the same page as a picture`,
		Example: `  cubeloom proof me.yaml -o proof.pdf
  cubeloom proof me.yaml --title "Anna at 50" --paper letter -o anna.pdf
  cubeloom proof me.yaml --photo me.jpg --note "Second draft" -o proof.png`,
		Args: arguments(1, 1, "one design file"),
	}
	f := proofFlags{designFlags: addDesignFlags(cmd)}
	flags := cmd.Flags()
	f.output = addOutput(cmd, "write the proof to `FILE`")
	flags.StringVar(&f.paper, "paper", "a4", "print on this `PAPER`: a4 or letter")
	flags.StringVar(&f.options.Title, "title", "", "head the page with this `TEXT` (default: the design's name)")
	flags.StringVar(&f.options.Note, "note", "", "write this `TEXT` under the title, such as your name or a price")
	flags.StringVar(&f.photos[cube.Front], "photo", "", "show this `PHOTO` for the front, in place of the design's own")
	flags.StringVar(&f.photos[cube.Back], "back", "", "show this `PHOTO` for the back")
	flags.StringVar(&f.photos[cube.Right], "right", "", "show this `PHOTO` for the right, as on a zigzag")
	flags.BoolVar(&f.noPhoto, "no-photo", false, "leave the photos out")
	cmd.MarkFlagsMutuallyExclusive("photo", "no-photo")
	cmd.MarkFlagsMutuallyExclusive("back", "no-photo")
	cmd.MarkFlagsMutuallyExclusive("right", "no-photo")
	groupFlags(cmd, "On paper", "paper", "title", "note")
	groupFlags(cmd, "Photos", "photo", "back", "right", "no-photo")
	choices(cmd, "paper", "a4", "letter")
	cmd.RunE = func(_ *cobra.Command, args []string) error { return f.write(args[0]) }
	return cmd
}

func (f *proofFlags) write(path string) error {
	if f.output.path == "" {
		return errors.New("say where to write the proof, as in -o proof.pdf")
	}
	paper, err := guide.ParsePaper(f.paper)
	if err != nil {
		return fmt.Errorf("--paper: %w", err)
	}
	f.options.Letter = paper == guide.Letter
	file, err := f.open(path)
	if err != nil {
		return err
	}
	extension, err := f.output.check([]string{".pdf", ".png"}, slices.Concat(f.photos[:], recordedPhotos(path), []string{path})...)
	if err == nil && !f.noPhoto {
		err = f.loadPhotos(path, file)
	}
	if err != nil {
		return err
	}
	page, err := proof.New(f.cmd.Context(), file.Design, f.options)
	if err != nil {
		return err
	}
	write := page.WritePDF
	if extension == ".png" {
		write = page.WritePNG
	}
	if err := f.output.write(write); err != nil {
		return err
	}
	noteEmpty(f.cmd, "title", "note", "photo", "back", "right")
	for _, side := range []cube.Face{cube.Back, cube.Right} {
		if f.photos[side] != "" && !proof.ShowsPhoto(file.Design, side) {
			noteIdle(f.cmd, "the design has no picture on the "+side.String(), photoFlag(side))
		}
	}
	if lacking := canvas.Undrawable(cmp.Or(f.options.Title, file.Design.Name) + f.options.Note); lacking != nil {
		note("The page leaves out %s, since its font has only Latin, Greek and Cyrillic letters; --title and --note give other words.",
			words.Quote(string(lacking)))
	}
	if report := parity.Check(file.Design); !report.Buildable {
		note("Before you send it: the design %s. The page does not say so; cubeloom check tells more.", report.Verdict())
	}
	say("Wrote %s", f.output.path)
	return nil
}

// loadPhotos takes those of the flags, and for every other side the one that the design was made from.
func (f *proofFlags) loadPhotos(path string, file designFile) (err error) {
	work, notMosaic := revise.Read(file.name, file.content)
	for side := range cube.Face(len(f.photos)) {
		if notMosaic == nil && f.photos[side] == "" {
			f.photos[side] = findPhotoForProof(path, work, side)
		}
		if first := slices.Index(f.photos[:], f.photos[side]); f.photos[side] == "" || first < int(side) {
			f.options.Photos[side] = f.options.Photos[first]
		} else if f.options.Photos[side], err = mosaic.LoadPhoto(f.photos[side]); err != nil {
			return err
		}
	}
	if notMosaic == nil {
		f.options.FrameAsIn(work)
	}
	return nil
}

// findPhotoForProof returns "" for a photo that has changed, since the file there may now be any private picture.
func findPhotoForProof(designPath string, work *revise.Work, side cube.Face) string {
	name, fingerprint := work.Settings.Photos()[side], work.Fingerprint(side)
	if name == "" {
		return ""
	}
	advice := ""
	if side == cube.Front || side == cube.Back || side == cube.Right {
		advice = "; --" + photoFlag(side) + " names the one to show"
	}
	path := locate.Photo(designPath, name, fingerprint).Path
	switch its, err := locate.Fingerprint(path); {
	case err != nil:
		note("The photo %s cannot be found, so the page is without it%s.", words.OneLine(name), advice)
	case fingerprint != "" && its != fingerprint:
		note("%s is not the photo that %s was made from, so the page is without it%s.", words.OneLine(path), designPath, advice)
	default:
		return path
	}
	return ""
}
