package render

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/parity"
)

const maxDesigns = 12

// designs returns all the designs of a figure.
func (o Options) designs(first *design.Design) []*design.Design {
	return append([]*design.Design{first}, o.Beside...)
}

// checkFigure returns an error if the view does not go with Beside or BlackAndWhite.
func (o Options) checkFigure() error {
	switch several := len(o.Beside) > 0; {
	case len(o.Beside) >= maxDesigns:
		return fmt.Errorf("%d designs are past the limit of %d in one figure", len(o.Beside)+1, maxDesigns)
	case slices.ContainsFunc(o.Beside, func(d *design.Design) bool { return d.Layout().Count() == 0 }):
		return errNoCubes
	case several && o.Plain:
		return errors.New("a plain picture shows one design; draw each by itself")
	case several && (o.View == Exploded || o.View == Parity || o.View == Sheet):
		return fmt.Errorf("the %s view shows one design; draw each by itself, or use iso, iterations, box-counts, net or a side", o.View)
	case o.BlackAndWhite && (o.View == Parity || o.View == Sheet):
		return fmt.Errorf("the %s view comes only in color; its letters can be read when it is printed in gray", o.View)
	}
	return nil
}

// isBare reports whether the picture is one drawing with nothing around it.
func (o Options) isBare() bool {
	return (o.Plain || o.NoCaption) && len(o.Beside) == 0 && o.View != Iterations && o.View != Parity
}

// montageOf lays out every view but the Sheet. The options must be resolved.
func montageOf(ctx context.Context, d *design.Design, o Options) (montage canvas.Montage, err error) {
	if o, err = o.withVerdict(ctx, d); err != nil {
		return montage, err
	}
	all := o.designs(d)
	var grays []canvas.Key
	if o.BlackAndWhite && o.View != BoxCounts {
		if all, grays, err = inGrays(ctx, all, o); err != nil {
			return montage, err
		}
	}
	switch {
	case o.View == BoxCounts:
		montage, err = plotMontage(all, o)
	case len(all) > 1 && o.View == Iterations:
		montage, err = inRows(ctx, all, o)
	case len(all) > 1:
		montage, err = sideBySide(ctx, all, o)
	case o.View == Iterations:
		montage, err = iterationsMontage(ctx, all[0], o, 0)
	case o.View == Parity:
		montage, err = parityMontage(ctx, d, o)
	case o.isWalk && !o.NoCaption:
		montage, err = walkMontage(ctx, all[0], o)
	default:
		montage.Panels = make([]canvas.Panel, 1)
		montage.Panels[0], err = drawView(ctx, all[0], o)
	}
	if err := cmp.Or(ctx.Err(), err); err != nil {
		return montage, err
	}
	if !o.NoCaption {
		montage.Legend = append(montage.Legend, grays...)
		if len(all) == 1 {
			caption(&montage, d, o)
		}
	}
	montage.BlackOnWhite = o.BlackAndWhite
	return montage, nil
}

// forOne returns the options for one design of a figure of several. The verdict that was given is that of the first.
func (o Options) forOne(ctx context.Context, all []*design.Design, i int) (Options, error) {
	if o.View != Iterations {
		o.Size = max(cmp.Or(o.Size, wideSize)/canvas.ColumnsFor(len(all)), 1)
	}
	if i > 0 && o.Verdict != "" && !o.NoCaption {
		report, err := parity.CheckContext(ctx, all[i])
		if err != nil {
			return o, err
		}
		o.Verdict, o.Unbuildable = report.Verdict(), !report.Buildable
	}
	o.Beside = nil
	return o.resolved(all[i])
}

// sideBySide gives each design a panel, with its own caption.
func sideBySide(ctx context.Context, all []*design.Design, o Options) (canvas.Montage, error) {
	montage := canvas.Montage{Columns: canvas.ColumnsFor(len(all))}
	for i, d := range all {
		own, err := o.forOne(ctx, all, i)
		if err != nil {
			return montage, err
		}
		panel, err := drawView(ctx, d, own)
		if err != nil {
			return montage, err
		}
		if !o.NoCaption {
			panel.Label, panel.Notes = d.Name, append(facts(d, own.View), own.Verdict)
		}
		montage.Panels = append(montage.Panels, panel)
	}
	return montage, montage.CheckSize()
}

// inRows gives each design a row of its iterations, so that like iterations stand one above the other.
func inRows(ctx context.Context, all []*design.Design, o Options) (canvas.Montage, error) {
	montage := canvas.Montage{Columns: mostStages(all)}
	for i, d := range all {
		own, err := o.forOne(ctx, all, i)
		if err != nil {
			return montage, err
		}
		row, err := iterationsMontage(ctx, d, own, montage.Columns)
		if err != nil {
			return montage, err
		}
		montage.Panels = slices.Concat(montage.Panels, row.Panels, make([]canvas.Panel, montage.Columns-len(row.Panels)))
		heading := canvas.Heading{Title: d.Name}
		if !o.NoCaption {
			caption(&row, d, own)
			heading.Lines = row.Lines
		}
		montage.Headings = append(montage.Headings, heading)
	}
	return montage, montage.CheckSize()
}

func mostStages(all []*design.Design) int {
	most := 1
	for _, d := range all {
		if _, last := d.Fractal(); d.HasStages() {
			most = max(most, last+1)
		}
	}
	return most
}
