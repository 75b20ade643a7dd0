package main

import (
	"errors"
	"fmt"
	"net"
	"os"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/studio/loopback"
	"github.com/cubeloom/cubeloom/internal/studio/server"
)

// studioPort is tried first, because a browser keeps each port's works apart.
const studioPort = 28230

func studioCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "studio [DESIGN|PHOTO|MODEL|GUIDE]",
		Short: "Go from a photo or a design to a guide, on one page",
		Long: `Studio opens a page on which to make a mosaic from a photo, import a 3D model, paint a design and build it.
The page is served to this computer only. It saves a design to the file that it was opened
on, or under a name that you give in the current folder. Ctrl-C ends it.

A guide opens straight in Build, with its own turns.`,
		Example: `  cubeloom studio
  cubeloom studio me.jpg
  cubeloom studio knight.vox
  cubeloom studio sponge.yaml
  cubeloom studio sponge.pdf`,
		Args: arguments(0, 1, "at most one design, photo, 3D model or guide"),
	}
	serving := addServeFlags(cmd)
	cmd.Flag("port").Usage = fmt.Sprintf("listen on port `N`, or with 0 on a free one (default: %d if free)", studioPort)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := serving.check(); err != nil {
			return err
		}
		home, err := server.New(".")
		if err != nil {
			return err
		}
		doing := "The studio is open"
		if len(args) == 1 {
			if args[0] == standardInput {
				return errors.New("studio saves to the file that it opens, so it cannot read standard input; name a file")
			}
			if err := home.Open(args[0], func(faults error) { fmt.Fprintln(os.Stderr, faults) }); err != nil {
				return err
			}
			doing += " on " + words.OneLine(args[0])
		}
		listener, err := listenForStudio(serving, studioPort)
		if err != nil {
			return err
		}
		serving.announce(listener, doing)
		return loopback.Serve(cmd.Context(), listener, home.Handler())
	}
	return cmd
}

func listenForStudio(serving *serveFlags, usual int) (net.Listener, error) {
	if serving.cmd.Flags().Changed("port") {
		return loopback.Listen(serving.port)
	}
	if listener, err := loopback.Listen(usual); err == nil {
		return listener, nil
	}
	note("Port %d is in use, so this studio does not list the recent works that your browser keeps for it.", usual)
	return loopback.Listen(0)
}
