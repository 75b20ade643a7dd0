package main

import (
	_ "embed"

	"github.com/spf13/cobra"
)

//go:embed design.schema.json
var designSchema string

func schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the JSON Schema of the design format, for editors",
		Long: `Schema prints a JSON Schema with which an editor can complete and check design
files. It offers the usual spellings, and accepts those of the manual. Editors
that use yaml-language-server find it through a first line such as:

  # yaml-language-server: $schema=design.schema.json`,
		Example: "  cubeloom schema > design.schema.json",
		Args:    arguments(0, 0, "no arguments"),
		Run:     func(*cobra.Command, []string) { stdout.WriteString(designSchema) },
	}
}
