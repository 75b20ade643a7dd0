package main

import (
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// ownCommands returns cmd and those beneath it, but for the shells of completion, which are cobra's.
func ownCommands(cmd *cobra.Command) []*cobra.Command {
	all := []*cobra.Command{cmd}
	for _, sub := range cmd.Commands() {
		if cmd.Name() != "completion" {
			all = append(all, ownCommands(sub)...)
		}
	}
	return all
}

func helpOf(t *testing.T, cmd *cobra.Command) string {
	var help strings.Builder
	cmd.SetOut(&help)
	cmd.InitDefaultHelpFlag()
	if err := cmd.Help(); err != nil {
		t.Fatal(err)
	}
	return help.String()
}

func TestHelpListsEveryFlagAndCommandOnce(t *testing.T) {
	for _, cmd := range ownCommands(rootCommand()) {
		help := helpOf(t, cmd)
		wantRow := func(pattern, name string) {
			if n := len(regexp.MustCompile("(?m)^  "+pattern+name+" ").FindAllString(help, -1)); n != 1 {
				t.Errorf("the help of %s lists %s %d times", cmd.CommandPath(), name, n)
			}
		}
		cmd.Flags().VisitAll(func(flag *pflag.Flag) { wantRow("(-., )?", "--"+flag.Name) })
		for _, sub := range cmd.Commands() {
			wantRow("", sub.Name())
		}
	}
}

func TestHelpFitsATerminal(t *testing.T) {
	for _, cmd := range ownCommands(rootCommand()) {
		for line := range strings.SplitSeq(helpOf(t, cmd), "\n") {
			if utf8.RuneCountInString(line) > helpWidth && !strings.Contains(cmd.Example, line) {
				t.Errorf("the help of %s has a long line: %s", cmd.CommandPath(), line)
			}
		}
	}
}
