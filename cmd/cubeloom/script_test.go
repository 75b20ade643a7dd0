package main

import (
	"errors"
	"go/build"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

// configVariables say, on one system or another, where the places of photos are noted.
var configVariables = []string{"HOME", "XDG_CONFIG_HOME", "AppData"}

// usersEnv is the environment that the tests were started in.
var usersEnv = os.Environ()

func TestMain(m *testing.M) { testscript.Main(withoutConfig{m}, map[string]func(){"cubeloom": main}) }

// withoutConfig runs the tests where they cannot touch the user's own configuration folder.
type withoutConfig struct{ *testing.M }

func (m withoutConfig) Run() int {
	os.Setenv("GOPATH", build.Default.GOPATH) // the benchmarks ask Go for a module's folder, which it otherwise finds by HOME
	for _, name := range configVariables {
		os.Unsetenv(name)
	}
	return m.M.Run()
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata",
		Setup: func(env *testscript.Env) error {
			home := t.TempDir()
			for _, name := range configVariables {
				env.Setenv(name, home)
			}
			err := errors.Join(os.MkdirAll(filepath.Join(env.WorkDir, "cases"), 0o777), os.Mkdir(filepath.Join(home, "Library"), 0o777))
			for _, name := range testkit.Names(t, "cases/*.yaml") {
				err = errors.Join(err, os.WriteFile(filepath.Join(env.WorkDir, name), testkit.File(t, name), 0o666))
			}
			return err
		},
		Cmds: scriptCommands,
	})
}

var scriptCommands = map[string]func(*testscript.TestScript, bool, []string){"status": exitStatus, "pngsize": pngSize}

// status N COMMAND... runs a command that must exit with N.
func exitStatus(ts *testscript.TestScript, _ bool, args []string) {
	got := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		got = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(got) != args[0] {
		ts.Fatalf("exit status %d, want %s", got, args[0])
	}
}

// pngsize FILE WIDTH HEIGHT checks a picture's size.
func pngSize(ts *testscript.TestScript, _ bool, args []string) {
	file, err := os.Open(ts.MkAbs(args[0]))
	ts.Check(err)
	defer file.Close()
	picture, err := png.Decode(file)
	ts.Check(err)
	if size := picture.Bounds().Size(); strconv.Itoa(size.X) != args[1] || strconv.Itoa(size.Y) != args[2] {
		ts.Fatalf("%s is %v", args[0], size)
	}
}
