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
			if utf8.RuneCountInString(line) > helpWidth {
				t.Errorf("the help of %s has a long line: %s", cmd.CommandPath(), line)
			}
		}
	}
}

func TestEveryWholeNumberIsDecimal(t *testing.T) {
	flags := 0
	for _, cmd := range ownCommands(rootCommand()) {
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if placeholder, _ := pflag.UnquoteUsage(flag); placeholder != "N" && placeholder != "PX" {
				return
			}
			flags++
			if err := flag.Value.Set("010"); err != nil || flag.Value.String() != "10" {
				t.Errorf("%s --%s 010 gives %v, %v", cmd.CommandPath(), flag.Name, flag.Value, err)
			}
			for _, text := range []string{"0x10", "1.5", "ten", "99999999999999999999"} {
				if err := flag.Value.Set(text); err == nil || strings.Contains(err.Error(), "strconv") {
					t.Errorf("%s --%s %s gives the error %v", cmd.CommandPath(), flag.Name, text, err)
				}
			}
		})
	}
	if flags < 30 {
		t.Errorf("only %d flags take a whole number", flags)
	}
}
