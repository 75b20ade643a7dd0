package main

import (
	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/internal/loopback"
	"github.com/cubeloom/cubeloom/internal/studio/server"
)

func studioCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "studio",
		Short:   "Go from a photo or a design to a guide, in the browser",
		Example: "  cubeloom studio",
		Args:    arguments(0, 0, "no arguments"),
	}
	serving := addServeFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if err := serving.check(); err != nil {
			return err
		}
		listener, err := loopback.Listen(serving.port)
		if err != nil {
			return err
		}
		serving.announce(listener, "The studio is open")
		return loopback.Serve(cmd.Context(), listener, server.New().Handler())
	}
	return cmd
}
