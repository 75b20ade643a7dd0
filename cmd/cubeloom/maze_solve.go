package main

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/internal/maze"
	"github.com/cubeloom/cubeloom/internal/words"
)

type mazeSolveFlags struct {
	from, to, output string
	json             bool
}

func mazeSolveCommand() *cobra.Command {
	var f mazeSolveFlags
	cmd := &cobra.Command{
		Use:   "solve MAZE",
		Short: "Find the fewest slides from one cell to another",
		Long: `Solve finds the fewest slides, and groups them into steps that can be followed on
one face, from a to b. Without --from and --to it reads lines of three numbers
from standard input: the destination, then any starts, up to the end or a $.
It exits with 1 if there is no route.`,
		Example: `  cubeloom maze solve oskar --from 0,0,0 --to 6,6,6
  cubeloom maze solve oskar --from 0,0,0 --to 6,6,6 -o route.png`,
		Args: arguments(1, 1, `one maze file, or "oskar"`),
	}
	cmd.Flags().StringVar(&f.from, "from", "", "start at the cell `X,Y,Z`")
	cmd.Flags().StringVar(&f.to, "to", "", "end at the cell `X,Y,Z`")
	addOutputFlag(cmd, &f.output, "draw the steps and the route in `FILE` (.png)")
	cmd.Flags().BoolVar(&f.json, "json", false, "print one JSON object a line, a route each")
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		m, err := loadMaze(args[0])
		switch {
		case err != nil:
			return err
		case f.from != "" && f.to != "":
			return f.solveOne(m, args[0])
		case f.from != "" || f.to != "" || f.output != "" || args[0] == standardInput:
			return errors.New("give both ends of the route, as in --from 0,0,0 --to 6,6,6")
		}
		return f.solveLines(m)
	}
	return cmd
}

func parseCell(text string) (c maze.Cell, err error) {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(", \t()[]", r) })
	for axis := 0; axis < len(c) && len(numbers) == len(c) && err == nil; axis++ {
		c[axis], err = strconv.Atoi(numbers[axis])
	}
	if err != nil || len(numbers) != len(c) {
		return c, fmt.Errorf("%s is not a cell; give three whole numbers, as in 6,6,6", words.Quote(text))
	}
	return c, nil
}

// reportRouteError prints why there is no route, and returns the status that this calls for.
func reportRouteError(err error) status {
	if note("%v", err); errors.Is(err, maze.ErrUnreachable) {
		return statusUnbuildable
	}
	return statusBadInput
}

func (f *mazeSolveFlags) solveOne(m *maze.Maze, path string) error {
	from, fromErr := parseCell(f.from)
	to, toErr := parseCell(f.to)
	if err := cmp.Or(fromErr, toErr, checkOptionalPNG(f.output, path)); err != nil {
		return err
	}
	route, solver, err := findRoute(m, from, to)
	if err != nil {
		return reportRouteError(err)
	}
	if f.output != "" {
		picture, err := solver.Picture(route)
		if err != nil {
			return err
		}
		if err := writePNG(f.output, picture); err != nil {
			return err
		}
		if !f.json {
			say("%v\nWrote %s", route, f.output)
			return nil
		}
	}
	return f.print(m, route)
}

// solveLines follows the input format of Paul Callahan's solver.
func (f *mazeSolveFlags) solveLines(m *maze.Maze) (readErr error) {
	var solver *maze.Solver
	worst := statusDone
	for number, line := range inputLines(&readErr) {
		if strings.HasPrefix(line, "$") {
			break
		}
		c, err := parseCell(line)
		if solver == nil {
			if err == nil {
				solver, err = m.Solver(c)
			}
			if err != nil {
				return fmt.Errorf("stdin:%d: the destination %w", number, err)
			}
			continue
		}
		var route *maze.Route
		if err == nil {
			route, err = solver.Route(c)
		}
		if err != nil {
			worst = max(worst, reportRouteError(fmt.Errorf("stdin:%d: the start %w", number, err)))
		} else if err := cmp.Or(f.print(m, route), stdout.Flush()); err != nil {
			return err
		}
	}
	if solver == nil && readErr == nil {
		return errors.New("standard input has no destination; give --from and --to, or lines of three numbers")
	}
	return cmp.Or(readErr, error(worst))
}

func (f *mazeSolveFlags) print(m *maze.Maze, route *maze.Route) error {
	if f.json {
		return sayJSON(route)
	}
	say("%v\n", route)
	for i, step := range route.Steps {
		say("Step %d, on the %s face (%v to %v):\n%s", i+1, step.Face, step.Path[0], step.Path[len(step.Path)-1], m.Text(step))
	}
	return nil
}
