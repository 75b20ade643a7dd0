package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/atomicfile"
)

// yamlOutput is -o and --force, for a design or a maze. People edit those files, so only --force replaces one.
type yamlOutput struct {
	path  string
	force bool
}

func addYAMLOutput(cmd *cobra.Command, usage string) *yamlOutput {
	o := new(yamlOutput)
	addOutputFlag(cmd, &o.path, usage)
	cmd.Flags().BoolVar(&o.force, "force", false, "replace the file if it exists")
	return o
}

// check finds, before any work is done, what would keep the file from being written.
func (o *yamlOutput) check(inputs ...string) error {
	if o.path == "" {
		return errors.New("say where to write the design, as in -o new.yaml")
	}
	if _, err := checkOutput(o.path, []string{".yaml", ".yml"}, inputs...); err != nil {
		return err
	}
	if _, err := os.Lstat(o.path); err == nil && !o.force {
		return fmt.Errorf("%s exists; choose another name, or add --force to replace it", o.path)
	}
	return atomicfile.Check(o.path)
}

// write decides anew, since much may have happened during a long run. If it cannot
// write the file, it fails, but saves the content under another name and says where.
func (o *yamlOutput) write(content []byte) (err error) {
	if o.force {
		err = atomicfile.WriteBytes(o.path, content)
	} else {
		err = atomicfile.Create(o.path, content, nil)
	}
	if err == nil {
		return nil
	}
	if errors.Is(err, fs.ErrExist) {
		err = fmt.Errorf("%s exists by now, and only --force replaces it", o.path)
	}
	for _, first := range []string{o.path, filepath.Join(os.TempDir(), filepath.Base(o.path))} {
		if saved, saveErr := createNumbered(first, content, nil); saveErr == nil {
			return fmt.Errorf("%w\nThe result is saved as %s", err, saved)
		}
	}
	return err
}

// writeSpec writes a new design file, under a heading of comment lines.
func (o *yamlOutput) writeSpec(heading string, spec design.Spec) error {
	content, err := spec.Encode()
	if err != nil {
		return err
	}
	return o.write(append([]byte(heading), content...))
}
