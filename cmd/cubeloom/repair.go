package main

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/repair"
	"github.com/cubeloom/cubeloom/internal/words"
)

type repairFlags struct {
	*designFlags
	output *yamlOutput
}

func repairCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "repair DESIGN -o FILE",
		Short: "Write the nearest design that can be built",
		Long: `Repair changes the fewest stickers that make a design buildable with its
inventory and "suppress", choosing the closest-looking colors, and lists them.
The new file is the old one with "overrides"; the old one is left alone.`,
		Example: "  cubeloom repair stairs.yaml -o stairs-repaired.yaml",
		Args:    arguments(1, 1, "one design file"),
	}
	f := repairFlags{addDesignFlags(cmd), addYAMLOutput(cmd, "write the repaired design to `FILE`")}
	cmd.RunE = func(cmd *cobra.Command, args []string) error { return f.repair(args[0]) }
	return cmd
}

func (f *repairFlags) repair(path string) error {
	if err := f.output.check(path); err != nil {
		return err
	}
	file, err := f.open(path)
	if err != nil {
		return err
	}
	result, err := repair.Nearest(f.cmd.Context(), file.Design, repair.Options{Progress: newProgress("Repairing")})
	if errors.Is(err, repair.ErrBeyondRepair) {
		note("%s: %v", words.OneLine(file.name), err)
		return statusUnbuildable
	} else if err != nil {
		return err
	}
	edited, err := design.Edit(file.name, file.content, result.Design.Spec())
	if err != nil {
		return err
	}
	if err := f.output.write(edited); err != nil {
		return err
	}
	listChanges(result)
	say("Wrote %s", f.output.path)
	warn(f.output.path, result.Report)
	if file.Description != "" && f.isAtOtherIteration(file) {
		note("%s keeps a description that was written for another iteration; see that it still holds.",
			words.OneLine(f.output.path))
	}
	return nil
}

func listChanges(result *repair.Result) {
	stickers, labels := 0, result.Design.Labels
	for _, change := range result.Changes {
		for i, before := range change.Before {
			if after := change.After[i]; after != before {
				say("%v %s face, row %d, column %d: %s to %s", change.At, cube.Face(i/9), i%9/3+1, i%3+1,
					labels.Name(before), labels.Name(after))
				stickers++
			}
		}
	}
	say("Changed %s on %s; the design is %s", words.Count(stickers, "sticker"), words.Count(len(result.Changes), "cube"), result.Report.Verdict())
}
