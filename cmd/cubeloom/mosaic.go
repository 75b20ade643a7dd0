package main

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/color"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/base/shell"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/extra"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/revise/locate"
	"github.com/cubeloom/cubeloom/internal/settings"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/mosaic"
)

func mosaicCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "mosaic [PHOTO|DESIGN] -o FILE",
		Short: "Turn a photo or a text into a design",
		Long: `Mosaic writes an ordinary design with every sticker spelled out, and a picture of
it beside that as FILE-preview.png. Standard cubes can always show the result,
also with photos on the back, around a box, on a zigzag or on any design's
shape. Give the size with --cubes, --size or --shape. With --text, the photo
gets a caption, or may be left out.

Styles:
  auto       face, subject, scene, graphic or portrait, as suits the photo
  face       close in on the heads, with tones set from the faces
  subject    all of a pet or a thing, as light, dark or vivid as it is
  scene      light and dark, with skies blue and trees green
  graphic    flat areas in the color of the same name, for flags and logos
  portrait   light and dark, improved against a model of the eye
  color      the same, mixing stickers to match every hue
  bands      a band of tones for each color
  diffusion  damped error diffusion
  ordered    a regular pattern of dots
  nearest    the nearest color to the eye

The design holds its settings. Give it in place of the photo to make it again,
with whatever flags you add. All else stays, including stickers that you painted by
hand. An empty flag, as in --turns "", takes a setting away.`,
		Example: `  cubeloom mosaic me.jpg --cubes 20x30 -o me.yaml
  cubeloom mosaic me.yaml --brightness 15 -o lighter.yaml
  cubeloom mosaic me.yaml --turns 1000 -o quicker.yaml
  cubeloom mosaic me.yaml --photo retouched.jpg -o retouched.yaml
  cubeloom mosaic me.jpg --size 100x150cm --sheet choices.png
  cubeloom mosaic me.jpg --back cat.jpg --cubes 20x30 -o both.yaml
  cubeloom mosaic me.jpg --right cat.jpg --cubes 20x30 --zigzag -o walk.yaml
  cubeloom mosaic me.jpg --shape stairs.yaml -o on-stairs.yaml
  cubeloom mosaic --text "HAPPY 50" --cubes 10x10 -o sign.yaml`,
	}
	f := addMosaicFlags(cmd)
	groupFlags(cmd, "Size and frame", "cubes", "size", "shape", "zigzag", "cube-size", "frame", "fit", "crop")
	groupFlags(cmd, "Look", "style", "strength", "brightness", "contrast", "sharpen", "thresholds", "recolor", "turns")
	groupFlags(cmd, "Background", "background", "strokes", "cut-out", "shaped")
	groupFlags(cmd, "Text and border", "text", "text-color", "border", "border-color")
	groupFlags(cmd, "Your cubes", "colors", "tones", "palette", "scheme")
	groupFlags(cmd, "Other sides", "back", "right", "left", "up", "down", "opposite-back",
		"back-crop", "right-crop", "left-crop", "up-crop", "down-crop")
	groupFlags(cmd, "Making a design again", "photo", "fresh", "hand-edits")
	cmd.Args = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 && (f.settings.Text != "" || f.settings.Photo != "") {
			return nil
		}
		return arguments(1, 1, "one photo, or a design that it made, or --text")(cmd, args)
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		return f.run(args)
	}
	return cmd
}

// advice names the flags that overrule each choice of a note.
var advice = map[mosaic.Topic]string{
	mosaic.Cropped:         "; --fit keeps it whole, and --crop chooses the part",
	mosaic.Framed:          "; --frame middle shows more, and --crop chooses the part",
	mosaic.SubjectTaken:    "; --background photo keeps what is there, and --strokes mends the outline",
	mosaic.NoSubject:       `; --strokes marks one, as in "keep 5 50/30 50/70"`,
	mosaic.FacesTooSmall:   "; use more cubes, or --crop closer",
	mosaic.LettersTooSmall: "; use more cubes, or --crop it away and write it with --text",
	mosaic.StyleChosen:     "; --style portrait follows light and dark only",
	mosaic.ShadesNamed:     "; --recolor SHADE=COLOR chooses another, for a shade's name or its digits",
	mosaic.Revised:         "; --fresh draws it all anew",
	mosaic.OnFourSides:     "; --back, --right, --left, --up and --down choose for each face",
	mosaic.TonesByShade:    "; --tones blue,red,orange,yellow,white keeps the usual order",
}

func (f *mosaicFlags) run(args []string) error {
	if slices.Contains(args, standardInput) || f.settings.Shape == standardInput {
		return errors.New("mosaic records the files that a design is made from, so it cannot read standard input; name a file")
	}
	request, err := f.request(args)
	if err != nil {
		return err
	}
	if f.output.path == "" {
		m, err := request.Mosaic(f.cmd.Context())
		if err != nil {
			return err
		}
		noteChoices(m)
		return f.drawSheet(m)
	}
	result, err := revise.Make(f.cmd.Context(), request)
	if err != nil {
		return f.explainConflict(err)
	}
	if !result.Report.Buildable && request.Hand != revise.KeepHandEdits {
		note("%s: with what was edited in this file, the new mosaic %s. Nothing was written. Undo or mend that edit "+
			"(--hand-edits drop undoes all painting), or add --hand-edits keep to write it all the same.", f.oldPath, result.Report.Verdict())
		return statusUnbuildable
	}
	noteChoices(result.Mosaic)
	f.noteRevision(result)
	if f.sheet.path != "" {
		if err := f.drawSheet(result.Mosaic); err != nil {
			return err
		}
	}
	return f.write(result, request.Photos)
}

// request checks the arguments and the outputs, and reads the old design and the photos.
func (f *mosaicFlags) request(args []string) (r revise.Request, err error) {
	flags := f.cmd.Flags()
	switch r.Hand = revise.HandRule(strings.ToLower(f.hand)); {
	case !slices.Contains([]revise.HandRule{revise.AskAboutHandEdits, revise.KeepHandEdits, revise.DropHandEdits}, r.Hand):
		return r, fmt.Errorf("--hand-edits is keep or drop, not %s", words.Quote(f.hand))
	case len(args) == 0:
	case yamlfile.HasExtension(args[0]):
		err = f.readOldDesign(args[0])
	case args[0] == "":
		err = errors.New("the photo's name is empty")
	case flags.Changed("photo"):
		err = errors.New("--photo is for a design that is made again; give one photo, or a design and --photo")
	default:
		f.settings.Photo = args[0]
	}
	if err != nil {
		return r, err
	}
	if r.Fresh = f.fresh; f.old == nil {
		noteIdle(f.cmd, "no design is made again", "fresh", "hand-edits")
	}
	r.Old, r.Settings, r.Refit = f.old, f.settings, flags.Changed("cubes") || flags.Changed("size")
	r.Settings.RenamePhotos(func(path string) string { return locate.Name(f.output.path, path) })
	if flags.Changed("shape") {
		f.shapePath = f.settings.Shape
	}
	if f.shapePath != "" {
		if r.Shape, err = design.Load(f.shapePath); err != nil {
			return r, err
		}
		r.Settings.Shape = locate.Name(f.output.path, f.shapePath)
	}
	r.Load = func(path string) (*design.Design, error) { return design.Load(path) }
	r.Draw = func(ctx context.Context, o mosaic.Options) (*mosaic.Mosaic, error) {
		o.Progress = newProgress("Fitting cubes")
		return mosaic.Make(ctx, o)
	}
	if err := cmp.Or(r.Check(), f.checkOutputs(), f.checkEmptyFlags()); err != nil {
		return r, err
	}
	if r.Photos, err = f.loadPhotos(); err == nil {
		r.OldPhotos = f.loadOldPhotos(r.Photos)
		f.noteOtherPhotos(r.Photos)
	}
	return r, err
}

func noteChoices(m *mosaic.Mosaic) {
	for _, n := range m.Notes {
		if shades := settings.Palette(m.Chosen.Shades, cube.Labels{}); n.Topic == mosaic.OtherShades && shades != nil {
			n.Text += "; if they are the shades of your cubes, add --palette " + shell.Word(strings.Join(shades, ","))
		}
		todo := advice[n.Topic]
		if m.Options.Shape != nil {
			todo = strings.Replace(todo, "use more cubes", "use a larger shape", 1)
		}
		note("%s%s.", n.Text, todo)
	}
}

func (f *mosaicFlags) inputs() []string {
	photos := f.settings.Photos()
	return slices.Concat(photos[:], f.oldPhotos[:], []string{f.oldPath, f.shapePath})
}

func (f *mosaicFlags) checkOutputs() error {
	if err := f.sheet.checkOptionalPNG(f.inputs()...); err != nil || f.sheet.path != "" && f.output.path == "" {
		return err
	}
	return f.output.checkYAML(f.inputs()...)
}

func (f *mosaicFlags) write(result *revise.Result, photos [6]revise.Photo) error {
	written, err := design.Parse(f.output.path, result.Content)
	if err != nil {
		return err
	}
	m := *result.Mosaic
	m.Design, m.Report = written, result.Report
	preview, err := m.Preview()
	if err != nil {
		return err
	}
	var picture bytes.Buffer
	encoded := sync.OnceValue(func() error { return canvas.EncodePNGQuickly(&picture, preview) })
	go encoded() // while the disk takes the design
	if err := f.output.writeYAML(result.Content); err != nil {
		return err
	}
	for side, path := range f.settings.Photos() {
		if path != "" && locate.Remember(f.output.path, path, photos[side].Fingerprint) != nil {
			note("The place of %s could not be noted in your configuration folder; to make this design again, give --%s.",
				path, photoFlag(cube.Face(side)))
		}
	}
	encode := func(w io.Writer) error {
		if err := encoded(); err != nil {
			return err
		}
		_, err := picture.WriteTo(w)
		return err
	}
	previewPath, err := writeDefaultPNG(stem(f.output.path)+"-preview", encode, append(f.inputs(), f.sheet.path)...)
	if err != nil {
		return err
	}
	noteBoxes(m.Design.Name)
	r := m.Report
	extent := fmt.Sprintf("%d wide and %d high", r.Size[0], r.Size[1])
	if r.Size[2] > 1 && !m.Design.Layout().IsZigzag() {
		extent = fmt.Sprintf("%d wide, %d high and %d deep", r.Size[0], r.Size[1], r.Size[2])
	}
	say("%s, %s: %s, about %s", words.Count(r.Cubes, "cube"), extent, describe.Size(r), describe.Weight(r))
	sayExtra(extra.Of(r), r.Cubes)
	if m.TurnsEstimated || result.Kept.Painted != nil {
		say("It takes about %s; cubeloom guide has the exact number", words.Count(m.Turns, "turn"))
	} else {
		say("It takes %s", words.Count(m.Turns, "turn"))
	}
	say("Wrote %s and %s", f.output.path, previewPath)
	if !r.Buildable {
		note("It %s; %s says why.", r.Verdict(), shell.Command("check", shell.Path(f.output.path)))
		return statusUnbuildable
	}
	return nil
}

func (f *mosaicFlags) drawSheet(m *mosaic.Mosaic) error {
	candidates, err := m.Candidates(f.cmd.Context())
	if err != nil {
		return err
	}
	caption := func(other *mosaic.Mosaic) string { return cmp.Or(changedFlags(m.Options, other.Options), "as it is") }
	subject := filepath.Base(cmp.Or(f.settings.Photo, "Text"))
	sheet, err := mosaic.Sheet(candidates, subject, "Add the flags under a picture to get it.", caption)
	if err != nil {
		return err
	}
	if err := f.sheet.writePNG(sheet); err != nil {
		return err
	}
	noteBoxes(subject)
	say("Wrote %s", f.sheet.path)
	return nil
}

// changedFlags returns the flags that turn a mosaic's options into a candidate's.
func changedFlags(from, to mosaic.Options) string {
	var flags []string
	add := func(differs bool, flag string) {
		if differs {
			flags = append(flags, flag)
		}
	}
	addColor := func(flag string, old, shade color.Color) { // candidates take theirs from the palette
		i := slices.IndexFunc(to.Palette[:], func(c color.RGBA) bool { return c == shade })
		add(i >= 0 && shade != old, flag+" "+cube.Color(i).String())
	}
	addColor("--background", from.Background, to.Background)
	add(to.KeepBackground && !from.KeepBackground, "--background photo")
	addColor("--text-color", from.TextColor, to.TextColor)
	add(to.Style != from.Style, "--style "+to.Style.String())
	add(to.Frame != from.Frame, "--frame "+to.Frame.String())
	add(to.Crop != from.Crop, "--crop "+settings.Crop(to.Crop))
	add(to.Fit && !from.Fit, "--fit")
	add(from.Fit && !to.Fit, "--fit=false")
	add(to.Brightness != from.Brightness, fmt.Sprint("--brightness ", to.Brightness))
	add(to.Contrast != from.Contrast, fmt.Sprint("--contrast ", to.Contrast))
	if to.Strength != from.Strength {
		flags = append(flags, fmt.Sprint("--strength ", *to.Strength))
	}
	return strings.Join(flags, " ")
}
