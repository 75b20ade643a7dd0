package main

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/internal/preview"
	"github.com/cubeloom/cubeloom/internal/words"
)

func previewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "preview DESIGN",
		Short: "Turn a design in 3D in the browser, following the file as you edit it",
		Long: `Preview opens a page with the design in 3D, and updates it each time the file is
saved. The page is served to this computer only. Ctrl-C ends it.`,
		Example: "  cubeloom preview sponge.yaml",
		Args:    arguments(1, 1, "one design file"),
	}
	f := addDesignFlags(cmd)
	port := cmd.Flags().Int("port", 0, "listen on port `N` (default: a free one)")
	noOpen := cmd.Flags().Bool("no-open", false, "print the address, and do not open a browser")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		options, err := f.options()
		if err := cmp.Or(err, checkRange(cmd, "port", *port, 0, 65535)); err != nil {
			return err
		}
		if args[0] == standardInput {
			return errors.New("preview follows a file, so it cannot read standard input; save the design first")
		}
		server, err := preview.New(args[0], options, func(err error) { fmt.Fprintln(os.Stderr, err) })
		if err != nil {
			return err
		}
		if options != nil {
			_, _ = f.open(args[0]) // for its note on --iteration; the server has told of any fault
		}
		listener, err := preview.Listen(*port)
		if err != nil {
			return err
		}
		address := "http://" + listener.Addr().String() + "/"
		endsByInterrupt.Store(true)
		say("%s", address)
		note("Following %s. Press Ctrl-C to stop.", words.OneLine(args[0]))
		if !*noOpen {
			go openBrowser(address)
		}
		return server.Serve(cmd.Context(), listener)
	}
	return cmd
}

func openBrowser(address string) {
	opener := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", address)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	}
	if opener.Run() != nil {
		fmt.Fprintln(os.Stderr, "No browser could be opened; open the address yourself.")
	}
}
