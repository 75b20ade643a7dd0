package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/pflag"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/relatives/maze"
	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/parity"
)

func read(t *testing.T, path string) string {
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

var fenced = regexp.MustCompile("(?ms)^```(.*?)\n(.*?)^```")

// blocksOf returns a page's fenced blocks of one kind; it must have some.
func blocksOf(t *testing.T, path, kind string) (blocks []string) {
	for _, match := range fenced.FindAllStringSubmatch(read(t, path), -1) {
		if match[1] == kind {
			blocks = append(blocks, match[2])
		}
	}
	if blocks == nil {
		t.Fatalf("%s has no %s block", path, kind)
	}
	return blocks
}

// The walk's files are written, its commands run, and each line of output that it shows must come.
func TestTheWalk(t *testing.T) {
	testkit.Long(t)
	var script, files strings.Builder
	for i, block := range fenced.FindAllStringSubmatch(read(t, "../../docs/first-sculpture.md"), -1) {
		if name, ok := strings.CutPrefix(block[1], "yaml "); ok {
			fmt.Fprintf(&script, "cp block%d %s\n", i, name)
			fmt.Fprintf(&files, "-- block%d --\n%s", i, block[2])
			continue
		}
		for line := range strings.Lines(block[2]) {
			command, isCommand := strings.CutPrefix(strings.TrimSpace(line), "$ ")
			switch {
			case isCommand && strings.HasSuffix(command, "# exits with 1"):
				fmt.Fprintln(&script, "status 1", command)
			case isCommand:
				fmt.Fprintln(&script, "exec", command)
			case command != "" && command != "…":
				fmt.Fprintf(&script, "stdout '%s'\n", strings.ReplaceAll(regexp.QuoteMeta(command), "'", "''"))
			}
		}
	}
	if strings.Count(script.String(), "cubeloom") < 5 {
		t.Fatalf("the walk has too few commands:\n%s", script.String())
	}
	path := filepath.Join(t.TempDir(), "walk.txtar")
	os.WriteFile(path, []byte(script.String()+files.String()), 0o666)
	testscript.Run(t, testscript.Params{Files: []string{path}, Cmds: scriptCommands})
}

func TestTheManualsFilesOpen(t *testing.T) {
	for _, text := range blocksOf(t, "../../docs/format.md", "yaml") {
		if _, err := design.Parse("format.md", []byte(text)); err != nil {
			t.Error(err)
		}
	}
	if _, err := maze.Parse("maze.md", []byte(blocksOf(t, "../../docs/maze.md", "yaml maze")[0])); err != nil {
		t.Error(err)
	}
}

func TestTheReadmeShowsAGalleryDesignWithItsVerdict(t *testing.T) {
	shown, err := design.Parse("README.md", []byte(blocksOf(t, "../../README.md", "yaml")[0]))
	if err != nil {
		t.Fatal(err)
	}
	if verdict := parity.Check(shown).Verdict(); !strings.Contains(read(t, "../../README.md"), "**"+verdict+"**") {
		t.Errorf("the README lacks the verdict %q", verdict)
	}
	file := read(t, "../../designs/menger.yaml")
	for line := range strings.Lines(blocksOf(t, "../../README.md", "yaml")[0]) {
		if !strings.Contains(file, strings.TrimSpace(line)) {
			t.Errorf("the design that the README draws lacks %q", line)
		}
	}
}

func manualPages() []string {
	pages, _ := filepath.Glob("../../docs/*.md")
	return append(pages, "../../README.md")
}

var (
	link        = regexp.MustCompile(`\]\(([^)#]*)(?:#([^)]+))?\)`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

// anchorsOf returns the anchors that GitHub gives to a page's headings.
func anchorsOf(t *testing.T, page string) (anchors []string) {
	for _, match := range heading.FindAllStringSubmatch(fenced.ReplaceAllString(read(t, page), ""), -1) {
		anchors = append(anchors, strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}

func TestTheManualsLinksHold(t *testing.T) {
	for _, page := range manualPages() {
		for _, match := range link.FindAllStringSubmatch(fenced.ReplaceAllString(read(t, page), ""), -1) {
			file, anchor := cmp.Or(match[1], filepath.Base(page)), match[2]
			if strings.HasPrefix(file, "https://") {
				continue
			}
			target := filepath.Join(filepath.Dir(page), file)
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which is not there", page, file)
			} else if anchor != "" && !slices.Contains(anchorsOf(t, target), anchor) {
				t.Errorf("%s links to #%s, which is no heading of %s", page, anchor, file)
			}
		}
	}
}

func TestEveryCommandHasAnExampleAndEveryFlagIsInTheManual(t *testing.T) {
	manual := ""
	for _, page := range manualPages() {
		manual += read(t, page)
	}
	for _, cmd := range ownCommands(rootCommand()) {
		if !strings.Contains(cmd.Example, cmd.CommandPath()) {
			t.Errorf("%s has no example", cmd.CommandPath())
		}
		cmd.Flags().VisitAll(func(f *pflag.Flag) {
			if !strings.Contains(manual, "--"+f.Name) && f.Shorthand == "" {
				t.Errorf("the manual lacks %s --%s", cmd.CommandPath(), f.Name)
			}
		})
	}
}

// In a module of its own, the program can reach only what is public.
func TestTheLibrarysProgramRuns(t *testing.T) {
	testkit.Long(t)
	const module = "github.com/cubeloom/cubeloom"
	root, _ := filepath.Abs("../..")
	dir := t.TempDir()
	modFile := strings.Replace(read(t, "../../go.mod"), "module "+module, "module weave", 1)
	modFile += fmt.Sprintf("require %s v0.0.0\nreplace %[1]s => %q\n", module, root)
	program := blocksOf(t, "../../docs/library.md", "go")[0]
	for name, content := range map[string]string{"go.mod": modFile, "go.sum": read(t, "../../go.sum"), "main.go": program} {
		os.WriteFile(filepath.Join(dir, name), []byte(content), 0o666)
	}
	run := exec.Command("go", "run", ".")
	run.Env = usersEnv
	run.Dir = dir
	output, err := run.CombinedOutput()
	if err != nil || !strings.HasPrefix(string(output), "buildable") || strings.Count(string(output), " front") != 16 {
		t.Fatalf("%v\n%s", err, output)
	}
	if !strings.HasPrefix(read(t, filepath.Join(dir, "weave.pdf")), "%PDF") {
		t.Error("it wrote no PDF")
	}
}
