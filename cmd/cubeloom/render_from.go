package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"path/filepath"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/render"
)

func (f *renderFlags) checkChange(paths []string) error {
	switch {
	case f.from == "":
		return errors.New("--from is empty; name the old design, or its guide")
	case len(paths) > 1:
		return errors.New("--from compares one design with an old one; name only one")
	case f.from == standardInput && paths[0] == standardInput:
		return errors.New("the design and --from cannot both be standard input")
	}
	for _, flag := range []string{"view", "only", "plain", "bw", "sticker"} {
		if f.cmd.Flags().Changed(flag) {
			return fmt.Errorf("--%s does not apply to the picture of a change; leave it out", flag)
		}
	}
	if f.output.path == "" {
		noteIdle(f.cmd, "without -o the picture gets a name that is free", "force")
	}
	return f.output.checkOptionalPNG(paths[0], f.from)
}

// renderChange draws what differs from the design or the guide of --from.
func (f *renderFlags) renderChange(paths []string) error {
	if err := f.checkChange(paths); err != nil {
		return err
	}
	after, err := f.load(paths[0])
	if err != nil {
		return err
	}
	change, err := f.readChange(after)
	if err != nil {
		return err
	}
	picture, err := change.Image(f.cmd.Context(), f.options)
	if err != nil {
		return err
	}
	encode := func(w io.Writer) error { return canvas.EncodePNG(w, picture) }
	if f.output.path == "" {
		f.output.path, err = writeDefaultPNG(filepath.Base(stem(paths[0]))+"-changes", encode, paths[0], f.from)
	} else {
		err = f.output.write(encode)
	}
	if err != nil {
		return err
	}
	if !f.options.NoCaption {
		noteBoxes(change.Before.Name + after.Name)
	}
	say("%s\nWrote %s", words.Capital(change.String()), f.output.path)
	return nil
}

// readChange takes the cubes from a new guide if the old file is one, since hidden stickers can spare a cube.
func (f *renderFlags) readChange(after *design.Design) (render.Change, error) {
	ctx := f.cmd.Context()
	name, file, err := openInput(f.from)
	if err != nil {
		return render.Change{}, err
	}
	defer file.Close()
	content, err := io.ReadAll(io.LimitReader(file, maxPictureBytes))
	if err != nil {
		return render.Change{}, fmt.Errorf("cannot read %s: %w", words.OneLine(name), err)
	}
	before, notDesign := design.Parse(name, content)
	if notDesign == nil {
		return render.Compare(before, after)
	}
	old, err := guide.ReadPlan(ctx, name, bytes.NewReader(content))
	if errors.Is(err, guide.ErrNotGuide) && (yamlfile.HasExtension(name) || f.from == standardInput) {
		err = notDesign
	}
	if err != nil {
		return render.Change{}, err
	}
	p, err := guide.New(ctx, after, guide.Options{From: old.Built(), Quick: true, Progress: newProgress("Finding turns")})
	if _, cannot := errors.AsType[*guide.UnbuildableError](err); cannot {
		return render.Compare(old.Report().Design(), after)
	} else if err != nil {
		return render.Change{}, err
	}
	return render.Change{Before: old.Report().Design(), After: after, Cubes: p.Changes()}, nil
}
