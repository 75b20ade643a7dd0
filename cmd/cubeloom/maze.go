package main

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/relatives/maze"
)

func mazeCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "maze",
		Short: "Solve, play, invent and build puzzles like Oskar's maze cube",
		Long: `Three flat mazes on the faces of a box make one unseen maze inside it. A MAZE is
"oskar", the original, or a file such as "maze new" writes.`,
		Example: "  cubeloom maze solve oskar --from 0,0,0 --to 6,6,6",
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return usageError(cmd, errors.New("maze takes one of the commands solve, new, cut and design"))
		},
	}
	cmd.AddCommand(mazeSolveCommand(), mazeNewCommand(), mazeCutCommand(), mazeDesignCommand())
	return cmd
}

func loadMaze(path string) (*maze.Maze, error) {
	if strings.EqualFold(path, "oskar") {
		return maze.Parse(path, maze.Oskar)
	}
	name, content, err := readInput(path)
	if err != nil {
		return nil, err
	}
	return maze.Parse(name, content)
}

func mazeNewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "new",
		Short:   "Invent a maze with a long shortest route",
		Example: "  cubeloom maze new --size 9 --seed 7 -o mine.yaml",
		Args:    arguments(0, 0, "only flags, as in --size 9"),
	}
	size := cmd.Flags().Int("size", 9, "give it `N` cells on a side, an odd number")
	seed := cmd.Flags().Uint64("seed", 1, "start from the random seed `N`; each gives another maze")
	output := addOutput(cmd, "write the maze to `FILE` (default: print it)")
	cmd.RunE = func(*cobra.Command, []string) error {
		noteEmpty(cmd, "output")
		if output.path == "" {
			noteIdle(cmd, "without -o the maze is printed", "force")
		} else if err := output.checkYAML(); err != nil {
			return err
		}
		m, from, to, err := maze.Invent(*size, *seed)
		if err != nil {
			return err
		}
		ends := maze.Ends{From: from, To: to}
		route, _, err := m.Between(ends)
		if err != nil {
			return err
		}
		if output.path == "" {
			note("%v", route)
			_, err = stdout.Write(m.YAML(ends))
		} else if err = output.writeYAML(m.YAML(ends)); err == nil {
			say("%v\nWrote %s", route, output.path)
		}
		return err
	}
	return cmd
}

func mazeDesignCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "design MAZE -o FILE",
		Short: "Write a maze as a design to build from cubes",
		Long: `Design paints the three mazes on a box of cubes, opposite faces alike, in the
clearest coloring that can be built. If there is none it changes the fewest
stickers, and lists them.`,
		Example: "  cubeloom maze design oskar -o oskar.yaml",
		Args:    arguments(1, 1, `one maze file, or "oskar"`),
	}
	output := addOutput(cmd, "write the design to `FILE`")
	schemeName := cmd.Flags().String("scheme", "western", "use cubes of this `SCHEME`")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := output.checkYAML(args[0]); err != nil {
			return err
		}
		scheme, err := cube.ParseScheme(*schemeName)
		if err != nil {
			return err
		}
		m, err := loadMaze(args[0])
		if err != nil {
			return err
		}
		result, err := m.Design(cmd.Context(), scheme)
		if err != nil {
			return err
		}
		spec := result.Design.Spec()
		spec.SchemeNames = cube.SchemeNames{*schemeName}
		if err := output.writeSpec("", spec); err != nil {
			return err
		}
		if len(result.Changes) > 0 {
			say("No coloring of this maze can be built exactly, so this is the nearest.")
			listChanges(result)
		} else {
			say("%s: %s, %s", words.OneLine(m.Name), words.Count(result.Report.Cubes, "cube"), result.Report.Verdict())
		}
		say("Wrote %s", output.path)
		return nil
	}
	return cmd
}
