package web

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// layers are the folders of modules, lowest first. A folder that is not listed belongs to the one around it.
var layers = []string{
	"lib", "view", "build", "games", "games/maze", "games/puzzle",
	"studio/core", "studio/transport", "studio/saving", "studio/photo", "studio/model", "studio/paint", "studio/build", "studio/start", "studio",
}

func layerOf(name string) int {
	for folder := path.Dir(name); folder != "."; folder = path.Dir(folder) {
		if layer := slices.Index(layers, folder); layer >= 0 {
			return layer
		}
	}
	return -1
}

// anyImport matches imports of code and of types.
var anyImport = regexp.MustCompile(`(?:from |import\(?\s*)"(\.[^"]+)"`)

func TestModulesImportOnlyFromLowerLayers(t *testing.T) {
	compared := 0
	err := fs.WalkDir(embedded, ".", func(name string, _ fs.DirEntry, err error) error {
		if !strings.HasSuffix(name, ".js") && !strings.HasSuffix(name, ".ts") {
			return err
		}
		source, err := embedded.ReadFile(name)
		for _, match := range anyImport.FindAllSubmatch(source, -1) {
			imported := path.Join(path.Dir(name), string(match[1]))
			if layer := layerOf(imported); layer < 0 || layer > layerOf(name) {
				t.Errorf("%s imports %s, which is not below it", name, imported)
			}
			compared++
		}
		return err
	})
	if err != nil || compared == 0 {
		t.Fatalf("%d imports were compared (%v)", compared, err)
	}
}
