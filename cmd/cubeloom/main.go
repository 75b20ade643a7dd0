// Command cubeloom designs, checks and draws art made from Rubik's cubes, and
// gives the turns for every cube. Run "cubeloom --help" for its commands.
package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"sync/atomic"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/internal/base/atomicfile"
)

// status is an exit status whose reason has already been printed.
type status int

const (
	statusDone        status = 0
	statusUnbuildable status = 1
	statusBadInput    status = 2
	statusInterrupted status = 130
)

func (s status) Error() string { return fmt.Sprintf("exit status %d", int(s)) }

// stdout keeps its first write error, which run reports, so commands need not check each write.
var stdout = bufio.NewWriter(&escaper{out: os.Stdout})

// endsByInterrupt is set by a command for which Ctrl-C is the ordinary way to end.
var endsByInterrupt atomic.Bool

// version is set by the release script.
var version string

func main() {
	exitOnSignals()
	os.Exit(int(run()))
}

// exitOnSignals removes half-written files and exits on a signal. A signal that was ignored at the start stays so:
// nohup ignores hangups, and a script ignores Ctrl-C for a command that it runs in the background.
func exitOnSignals() {
	shielded := signal.Ignored(os.Interrupt)
	signals := make(chan os.Signal, 3)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(syscall.SIGHUP) {
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		for received := range signals {
			switch {
			case endsByInterrupt.Load():
				atomicfile.Abandon()
				os.Exit(int(statusDone))
			case received != os.Interrupt || !shielded:
				atomicfile.Abandon()
				os.Exit(int(statusInterrupted))
			}
		}
	}()
}

func run() status {
	err := rootCommand().Execute()
	if flushErr := stdout.Flush(); flushErr != nil {
		err = fmt.Errorf("cannot write the output: %w", flushErr)
	}
	if s, ok := errors.AsType[status](err); ok || err == nil {
		return s
	}
	note("%v", err)
	return statusBadInput
}

func rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "cubeloom",
		Short: "Design, check and build art made from Rubik's cubes",
		Long: `cubeloom makes a design of Rubik's cubes from a photo, a 3D model or a few lines of YAML.
It says exactly whether real cubes can show the design, and gives the turns for every cube.

A DESIGN is a YAML file, and most commands take - for standard input. The exit status is 0 when a command is done,
1 when a design cannot be built, and 2 for bad input or usage.`,
		Example: `  cubeloom studio
  cubeloom new menger -o sponge.yaml
  cubeloom render sponge.yaml`,
		Version:           buildVersion(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		PersistentPreRunE: refuseModels,
	}
	root.SetOut(stdout)
	root.SetErr(&escaper{out: os.Stderr})
	root.SetFlagErrorFunc(usageError)
	cobra.EnableCommandSorting = false
	root.SetHelpFunc(printHelp)
	root.SetUsageFunc(func(cmd *cobra.Command) error { return cmd.Help() })
	addCommands(root, "In the browser", studioCommand(), previewCommand())
	addCommands(root, "Make a design", newCommand(), mosaicCommand(), importCommand(), inventCommand(), seedsCommand())
	addCommands(root, "See it, check it and mend it", renderCommand(), proofCommand(), checkCommand(), suggestCommand(), repairCommand())
	addCommands(root, "Build it", guideCommand(), cubeCommand())
	addCommands(root, "Relatives of the cube", puzzleCommand(), mazeCommand())
	addCommands(root, "For editors and shells", schemaCommand())
	readDecimals(root)
	root.SetCompletionCommandGroupID("For editors and shells")
	root.InitDefaultCompletionCmd()
	if completion, _, err := root.Find([]string{"completion"}); err == nil {
		completion.Short = "Print a script with which a shell completes commands and flags"
		completion.Example = "  source <(cubeloom completion bash)"
	}
	return root
}

// addCommands adds commands that the help lists under one heading.
func addCommands(root *cobra.Command, heading string, commands ...*cobra.Command) {
	root.AddGroup(&cobra.Group{ID: heading, Title: heading})
	for _, cmd := range commands {
		cmd.GroupID = heading
		root.AddCommand(cmd)
	}
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && version == "" {
		return info.Main.Version
	}
	return version
}

func usageError(cmd *cobra.Command, err error) error {
	return fmt.Errorf("%w\nUsage: %s\nSee \"%s --help\".", err, cmd.UseLine(), cmd.CommandPath()) //lint:ignore ST1005 This is the last thing printed, and never wrapped.
}

// arguments accepts from least to most arguments, and otherwise says what is wanted.
func arguments(least, most int, wanted string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		if len(args) < least || len(args) > most {
			return usageError(cmd, fmt.Errorf("%s takes %s", cmd.Name(), wanted))
		}
		return nil
	}
}

func say(format string, args ...any) { stdout.WriteString(message(format, args...)) }

// note writes to standard error, after the results so far.
func note(format string, args ...any) {
	stdout.Flush()
	os.Stderr.Write(escapeControls([]byte(message(format, args...))))
}
