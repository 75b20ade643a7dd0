// Package layers has only tests, of the module's structure.
package layers

import (
	"errors"
	"go/build"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const (
	module = "github.com/cubeloom/cubeloom/"
	root   = "../../.."
	page   = "docs/architecture.md"
)

// packages returns the module's packages by their folders, but for those that have only tests.
// It reads the files itself, so that "go test" knows when a cached result is stale.
func packages(t *testing.T) map[string]*build.Package {
	t.Helper()
	found := map[string]*build.Package{}
	inBrowser := build.Default
	inBrowser.GOOS, inBrowser.GOARCH = "js", "wasm"
	err := fs.WalkDir(os.DirFS(root), ".", func(dir string, entry fs.DirEntry, err error) error {
		if err != nil || !entry.IsDir() {
			return err
		}
		if name := entry.Name(); name == "testdata" || dir != "." && strings.ContainsAny(name[:1], "._") {
			return fs.SkipDir
		}
		p, err := build.ImportDir(filepath.Join(root, dir), 0)
		if hasNoGo(err) {
			p, err = inBrowser.ImportDir(filepath.Join(root, dir), 0)
		}
		if hasNoGo(err) {
			return nil
		}
		if len(p.GoFiles) > 0 {
			found[dir] = p
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

func hasNoGo(err error) bool {
	_, noGo := errors.AsType[*build.NoGoError](err)
	return noGo
}

// layers has the folders from the lowest up. A package belongs to the longest of them that it lies in,
// and may import only from that folder and from lower layers.
var layers = [][]string{
	{"internal/base"},
	{"cube", "designs", "internal/canvas", "internal/lettering", "internal/voxel", "internal/web", "internal/yamlfile"},
	{"fractal", "internal/build/pdffile", "internal/settings", "internal/testkit"},
	{"design"},
	{"internal/solver"},
	{"parity", "solve"},
	{"internal/build/extra"},
	{"internal/build/chart", "internal/build/method", "internal/build/plan", "internal/build/quote"},
	{"design/repair", "design/suggest", "render"},
	{"design/invent", "internal/atlas", "internal/describe"},
	{"internal/build", "internal/relatives", "mosaic"},
	{"design/model", "guide", "internal/revise", "internal/viewer"},
	{"internal/guidefile", "internal/proof", "mosaic/internal/score"},
	{"internal/studio"},
	{"cmd"},
}

// placeOf returns the folder of a package, or "", and the layer of that.
func placeOf(name string) (folder string, layer int) {
	for i, folders := range layers {
		for _, f := range folders {
			if strings.HasPrefix(name+"/", f+"/") && len(f) > len(folder) {
				folder, layer = f, i
			}
		}
	}
	return folder, layer
}

func TestPackagesImportOnlyFromLowerLayers(t *testing.T) {
	compared := 0
	for name, p := range packages(t) {
		folder, layer := placeOf(name)
		if folder == "" {
			t.Errorf("%s is in no layer", name)
		}
		for _, path := range p.Imports {
			if imported, ours := strings.CutPrefix(path, module); ours {
				compared++
				if other, itsLayer := placeOf(imported); other != folder && itsLayer >= layer {
					t.Errorf("%s imports %s, which is not in a lower layer", name, imported)
				}
			}
		}
	}
	if compared == 0 {
		t.Errorf("no package imports from %s", module)
	}
}

func TestTheManualNamesEachSubjectAndOnlyWhatExists(t *testing.T) {
	text, err := os.ReadFile(filepath.Join(root, page))
	if err != nil {
		t.Fatal(err)
	}
	subject := regexp.MustCompile(`^(internal/|cmd/)?\w+`)
	for name := range packages(t) {
		if folder := subject.FindString(name); !strings.Contains(string(text), "`"+folder+"`") {
			t.Errorf("%s does not name %s", page, folder)
		}
	}
	for _, path := range regexp.MustCompile("[` ](?:\\./)?((?:internal|mosaic|design|render|docs|\\.ci)/[\\w/-]+(?:\\.\\w+)?)").FindAllSubmatch(text, -1) {
		if _, err := os.Stat(filepath.Join(root, string(path[1]))); err != nil {
			t.Errorf("%s names %s, which is not there", page, path[1])
		}
	}
}
