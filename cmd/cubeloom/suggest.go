package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/suggest"
	"github.com/cubeloom/cubeloom/internal/base/parallel"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/describe"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/parity"
	"github.com/cubeloom/cubeloom/render"
)

type suggestFlags struct {
	*designFlags
	options suggest.Options
	pins    []string
	output  *output
	pick    int
	json    bool
}

func suggestCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "suggest DESIGN",
		Short: "Recolor and turn a design's paintings so that it can be built",
		Long: `Suggest keeps the shape and tries every way to recolor, turn and flip each painting.
It never merges two colors of a painting, and paired faces stay alike if they can. It prints the
colorings that can be built with the inventory and "suppress", each as a new "faces" with any "overrides" that
it recolors, and exits with 1 if there is none.

Those with the fewest mirror cubes come first, then those with the fewest changes, then the most symmetric.
With stickers or rules, those that keep the most of the design's own symmetry lead.

Formats, by the extension of -o:
  .yaml  the design with the best coloring, and with your comments
  .png   a picture of all the colorings`,
		Example: `  cubeloom suggest mine.yaml -o buildable.yaml
  cubeloom suggest mine.yaml --colors 3 -o choices.png
  cubeloom suggest mine.yaml --colors 3 --pick 5 -o buildable.yaml
  cubeloom suggest mine.yaml --no-turn --pin red,front:white=yellow`,
		Args: arguments(1, 1, "one design file"),
	}
	f := suggestFlags{designFlags: addDesignFlags(cmd)}
	cmd.Flags().IntVar(&f.options.Limit, "limit", 12, "print at most `N` colorings")
	cmd.Flags().IntVar(&f.options.Colors, "colors", 0, "keep to colorings that show exactly `N` colors")
	cmd.Flags().BoolVar(&f.options.Unpair, "unpair", false, "let paired faces differ, which may save mirror cubes")
	cmd.Flags().StringSliceVar(&f.pins, "pin", nil, "keep `WHAT` as it is: red, front or front:red; or choose, as in front:red=blue")
	cmd.Flags().BoolVar(&f.options.NoTurn, "no-turn", false, "neither turn nor flip any painting, so that pictures stay upright")
	f.output = addOutput(cmd, "write the design or the picture to `FILE`")
	cmd.Flags().IntVar(&f.pick, "pick", 1, "with -o FILE.yaml, write coloring number `N`")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object a line, a coloring each")
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.suggest(args[0]) }
	return cmd
}

func (f *suggestFlags) suggest(path string) error {
	if err := cmp.Or(checkRange(f.cmd, "limit", f.options.Limit, 1, 200), checkRange(f.cmd, "pick", f.pick, 1, 200),
		checkRange(f.cmd, "colors", f.options.Colors, 1, 6)); err != nil {
		return err
	}
	if err := cmp.Or(f.readPins(), f.checkOutput(path)); err != nil {
		return err
	}
	file, err := f.open(path)
	if err != nil {
		return err
	}
	writesDesign, first := yamlfile.HasExtension(f.output.path), 0
	if !writesDesign {
		noteIdle(f.cmd, "it is for -o FILE.yaml", "pick")
	} else if !f.cmd.Flags().Changed("limit") { // print only the one that is written
		f.options.Limit, first = f.pick, f.pick-1
	} else if f.pick > f.options.Limit {
		return fmt.Errorf("--pick %d is past --limit %d; raise the limit, or leave it out", f.pick, f.options.Limit)
	}
	f.options.Progress = newProgress("Checking colorings")
	f.options.RecolorOverrides = !f.json // whose "yaml" must replace "faces" alone
	result, err := suggest.Colorings(f.cmd.Context(), file.Design, f.options)
	if err != nil {
		return err
	}
	noteEach(describe.Search(result, f.options))
	if f.json && !file.Layout().IsBox() && len(file.Spec().Overrides) > 0 {
		note(`With --json, "overrides" keep their colors. Without it the list may differ, so keep --json when you --pick from this one.`)
	}
	switch found := len(result.Suggestions); {
	case found == 0:
		return statusUnbuildable
	case writesDesign && found < f.pick:
		return fmt.Errorf("--pick %d is past the %s found", f.pick, words.Count(found, "coloring"))
	case !result.Unpaired:
		noteIdle(f.cmd, "no pair of faces shares colors that could change", "unpair")
	}
	for i := first; i < len(result.Suggestions); i++ {
		if err := f.print(file.Design, result, i); err != nil {
			return err
		}
	}
	switch {
	case writesDesign:
		return f.writeDesign(file, result.Suggestions[f.pick-1])
	case f.output.path != "":
		return f.drawSheet(result)
	}
	return nil
}

func (f *suggestFlags) checkOutput(path string) error {
	noteEmpty(f.cmd, "output")
	if f.output.path == "" {
		noteIdle(f.cmd, "there is no -o", "force")
		return nil
	}
	_, err := f.output.check([]string{".yaml", ".yml", ".png"}, path)
	return err
}

func (f *suggestFlags) print(given *design.Design, result *suggest.Result, i int) error {
	s := result.Suggestions[i]
	changed := design.Spec{Paintings: append([]design.Painting{}, s.Design.Paintings()...)}
	if overrides := s.Design.Spec().Overrides; !slices.Equal(overrides, given.Spec().Overrides) {
		changed.Overrides = overrides
	}
	faces, err := changed.Encode()
	if err != nil {
		return err
	}
	if f.json {
		return sayJSON(struct {
			MirrorCubes int             `json:"mirror_cubes"`
			Changes     int             `json:"changes"`
			Turned      int             `json:"turned"`
			Colors      []cube.Color    `json:"colors"`
			YAML        string          `json:"yaml"`
			Lost        []design.Motion `json:"lost,omitzero"`
		}{s.MirrorCubes, s.Changes, s.Turned, s.Colors, string(faces), lostOrNone(result, s)})
	}
	heading := append([]string{strings.Join(merits(s), ", ")}, describe.Suggestion(result, s)...)
	say("# %d: %s\n%s%s", i+1, strings.Join(heading, "; "), lostLine(s.Lost), faces)
	return nil
}

func (f *suggestFlags) writeDesign(file designFile, s suggest.Suggestion) error {
	spec := s.Design.Spec()
	if s.Changes == 0 { // the faces stay as they are written, or left out
		spec = file.Spec()
	}
	edited, err := design.Edit(file.name, file.content, spec)
	if err != nil {
		return err
	}
	if err := f.output.writeYAML(edited); err != nil {
		return err
	}
	report := parity.Check(s.Design)
	note("Wrote %s; the design is %s", f.output.path, report.Verdict())
	warn(f.output.path, report)
	f.noteOldDescription(file, f.output.path)
	return nil
}

func (f *suggestFlags) readPins() error {
	if f.cmd.Flags().Changed("pin") && len(f.pins) == 0 {
		return errors.New("--pin is empty; say what to pin, or leave it out")
	}
	for _, text := range f.pins {
		pin, err := suggest.ParsePin(text)
		if err != nil {
			return fmt.Errorf("--pin: %w", err)
		}
		f.options.Pins = append(f.options.Pins, pin)
	}
	return nil
}

func merits(s suggest.Suggestion) []string {
	return []string{words.Count(s.MirrorCubes, "mirror cube"), words.Count(s.Changes, "change"), words.Count(len(s.Colors), "color")}
}

func (f *suggestFlags) drawSheet(result *suggest.Result) error {
	suggestions := result.Suggestions
	sheet := canvas.Montage{
		Columns: canvas.ColumnsFor(len(suggestions)),
		Title:   suggestions[0].Design.Name,
		Lines:   []canvas.Line{{Text: "Colorings that can be built", Color: canvas.Muted}},
	}
	step := parallel.Steps(len(suggestions), newProgress("Drawing colorings"))
	for i, s := range suggestions {
		picture, err := render.Image(s.Design, render.Options{Size: 400, NoCaption: true})
		if err != nil {
			return err
		}
		m := merits(s)
		notes := append([]string{m[1] + ", " + m[2]}, describe.Suggestion(result, s)...)
		sheet.Panels = append(sheet.Panels, canvas.Panel{Image: picture, Label: fmt.Sprintf("%d: %s", i+1, m[0]), Notes: notes})
		step()
	}
	if err := f.output.writePNG(sheet.Draw()); err != nil {
		return err
	}
	noteBoxes(sheet.Title)
	note("Wrote %s", f.output.path)
	return nil
}
