package main

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// helpWidth is the most columns that a line of help takes.
const helpWidth = 80

// flagGroups is the key of a command's annotation that has a line for each group: "Heading: flag flag".
const flagGroups = "flag groups"

// groupFlags makes the help list these flags under a heading, in this order.
// The flags that are in no group, such as --output, come before all groups.
func groupFlags(cmd *cobra.Command, heading string, names ...string) {
	if cmd.Annotations == nil {
		cmd.Annotations = map[string]string{}
	}
	cmd.Annotations[flagGroups] += heading + ": " + strings.Join(names, " ") + "\n"
}

// printHelp is the help of every command. It fills descriptions to helpWidth,
// so only examples and indented lines need to be kept short where they are written.
func printHelp(cmd *cobra.Command, _ []string) {
	usage := cmd.UseLine()
	if cmd.HasAvailableSubCommands() {
		usage = cmd.CommandPath() + " COMMAND"
	}
	parts := []string{fillParagraphs(cmp.Or(cmd.Long, cmd.Short+".")), "Usage:\n  " + usage + "\n"}
	if cmd.HasExample() {
		parts = append(parts, "Examples:\n"+cmd.Example+"\n")
	}
	parts = slices.Concat(parts, commandLists(cmd), flagLists(cmd))
	if cmd.HasAvailableSubCommands() {
		parts = append(parts, fmt.Sprintf("\"%s COMMAND --help\" tells more.\n", cmd.CommandPath()))
	}
	fmt.Fprint(cmd.OutOrStdout(), strings.Join(parts, "\n"))
}

func commandLists(cmd *cobra.Command) (lists []string) {
	for _, group := range slices.Concat(cmd.Groups(), []*cobra.Group{{Title: "Commands"}}) {
		rows := ""
		for _, sub := range cmd.Commands() {
			if sub.GroupID == group.ID && sub.IsAvailableCommand() {
				rows += fill(fmt.Sprintf("  %-*s ", sub.NamePadding(), sub.Name()), sub.Short)
			}
		}
		if rows != "" {
			lists = append(lists, group.Title+":\n"+rows)
		}
	}
	return lists
}

func flagLists(cmd *cobra.Command) (lists []string) {
	var ungrouped []*pflag.Flag
	width := 0
	cmd.Flags().VisitAll(func(flag *pflag.Flag) {
		ungrouped = append(ungrouped, flag)
		width = max(width, len(flagSpelling(flag)))
	})
	row := func(flag *pflag.Flag) string {
		return fill(fmt.Sprintf("  %-*s  ", width, flagSpelling(flag)), flagMeaning(flag))
	}
	for line := range strings.Lines(cmd.Annotations[flagGroups]) {
		heading, names, _ := strings.Cut(line, ":")
		list := heading + ":\n"
		for name := range strings.FieldsSeq(names) {
			list += row(cmd.Flag(name))
			ungrouped = slices.DeleteFunc(ungrouped, func(flag *pflag.Flag) bool { return flag.Name == name })
		}
		lists = append(lists, list)
	}
	slices.SortStableFunc(ungrouped, func(a, b *pflag.Flag) int { return flagRank[a.Name] - flagRank[b.Name] })
	general := "Flags:\n"
	for _, flag := range ungrouped {
		general += row(flag)
	}
	return slices.Insert(lists, 0, general)
}

// flagRank puts the flags that many commands share in the same places; any other has rank 0.
var flagRank = map[string]int{"output": -2, "force": -1, "iteration": 1, "json": 2, "help": 3}

// flagSpelling returns a flag as it is typed: "-o, --output FILE".
func flagSpelling(flag *pflag.Flag) string {
	placeholder, _ := pflag.UnquoteUsage(flag)
	spelling := strings.TrimSpace("--" + flag.Name + " " + placeholder)
	if flag.Shorthand != "" {
		return "-" + flag.Shorthand + ", " + spelling
	}
	return spelling
}

// flagMeaning adds the default, unless it is a zero value; a usage may then give its own, in the same form.
func flagMeaning(flag *pflag.Flag) string {
	_, meaning := pflag.UnquoteUsage(flag)
	if slices.Contains([]string{"", "0", "false", "[]"}, flag.DefValue) {
		return meaning
	}
	return meaning + " (default: " + flag.DefValue + ")"
}

// fillParagraphs fills each run of lines that start at the margin, and leaves the others as they are.
func fillParagraphs(text string) string {
	filled, paragraph := "", ""
	for line := range strings.SplitSeq(strings.TrimSpace(text), "\n") {
		if line != "" && line[0] != ' ' && line[0] != '\t' {
			paragraph += line + " "
			continue
		}
		filled += fill("", paragraph) + line + "\n"
		paragraph = ""
	}
	return filled + fill("", paragraph)
}

// unbroken matches what stays on one line: a word, or the start of a default.
var unbroken = regexp.MustCompile(`\(default: \S+|\S+`)

// fill returns text in lines of helpWidth, the first after lead and the others indented as far.
func fill(lead, text string) string {
	var lines []string
	room := helpWidth - len(lead)
	for _, word := range unbroken.FindAllString(text, -1) {
		if last := len(lines) - 1; last >= 0 && utf8.RuneCountInString(lines[last]+" "+word) <= room {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	if lines == nil {
		return ""
	}
	return lead + strings.Join(lines, "\n"+strings.Repeat(" ", len(lead))) + "\n"
}
