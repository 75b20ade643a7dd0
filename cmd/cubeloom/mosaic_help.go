package main

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// mosaicHeadings has the heading of each group of flags, by the group's first flag.
var mosaicHeadings = map[string]string{
	"cubes": "Size and frame", "style": "Look", "background": "Background", "text": "Text and border",
	"colors": "Your cubes", "back": "Other sides",
}

// groupMosaicFlags makes the help list the flags under headings.
func groupMosaicFlags(cmd *cobra.Command) {
	cmd.SetUsageFunc(func(cmd *cobra.Command) error {
		general := pflag.NewFlagSet("Flags", pflag.ContinueOnError)
		groups := []*pflag.FlagSet{general}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if heading, ok := mosaicHeadings[flag.Name]; ok {
				groups = append(groups, pflag.NewFlagSet(heading, pflag.ContinueOnError))
			}
			if flag.Name == "help" {
				general.AddFlag(flag)
			} else {
				groups[len(groups)-1].AddFlag(flag)
			}
		})
		parts := []string{"Usage:\n  " + cmd.UseLine() + "\n", "Examples:\n" + cmd.Example + "\n"}
		for _, group := range groups {
			group.SortFlags = false
			parts = append(parts, group.Name()+":\n"+group.FlagUsages())
		}
		cmd.Print(strings.Join(parts, "\n"))
		return nil
	})
}
