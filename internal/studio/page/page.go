// Package page embeds the studio's page, with the parts that it shares with the 3D view and build mode.
package page

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	"github.com/cubeloom/cubeloom/internal/buildmode"
	"github.com/cubeloom/cubeloom/internal/viewer"
)

//go:embed files
var embedded embed.FS

// Files returns the content of each file by its path beside index.html. Callers share the map.
var Files = sync.OnceValue(func() map[string][]byte {
	files := map[string][]byte{"shared/scene.js": viewer.Module()}
	add(files, "shared/build/", buildmode.Parts())
	own, _ := fs.Sub(embedded, "files") // the name is valid
	add(files, "", own)
	return files
})

// add leaves out the files that only tell the type checker about the shared parts.
func add(files map[string][]byte, folder string, from fs.FS) {
	// Embedded files can always be read.
	_ = fs.WalkDir(from, ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && !strings.HasSuffix(name, ".d.ts") {
			files[folder+name], _ = fs.ReadFile(from, name)
		}
		return nil
	})
}
