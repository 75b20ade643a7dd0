// Package web embeds every page. The studio is served as these folders have it, and Write makes one file of any other.
// A folder imports only from those before it: lib, view, build, games, studio.
package web

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
)

//go:embed *.html icon.svg service-worker.js lib view build games studio
var embedded embed.FS

// policy is the content security policy of every page: it may use code and data from these sources, and no others.
func policy(sources string) string {
	return fmt.Sprintf("default-src %[1]s; script-src %[1]s 'wasm-unsafe-eval'; style-src %[1]s; img-src %[1]s blob: data:; "+
		"base-uri 'none'; form-action 'none'", sources)
}

// Files returns what the server serves: the content of each file by its path beside index.html.
func Files() map[string][]byte {
	return studioWithout("studio/transport/worker.js", "studio/transport/site/", "service-worker.js")
}

// SiteFiles is Files for the static site.
func SiteFiles() map[string][]byte { return studioWithout("studio/transport/server.js") }

// studioWithout leaves out types, the templates of exported pages, and the files whose paths start with a prefix.
func studioWithout(prefixes ...string) map[string][]byte {
	files := map[string][]byte{}
	// Embedded files can always be read.
	_ = fs.WalkDir(embedded, ".", func(name string, entry fs.DirEntry, _ error) error {
		isLeftOut := strings.HasSuffix(name, ".d.ts") || strings.HasSuffix(name, "page.html") ||
			slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(name, prefix) })
		if !entry.IsDir() && !isLeftOut {
			files[name], _ = embedded.ReadFile(name)
		}
		return nil
	})
	files["index.html"] = bytes.Replace(files["index.html"], []byte("{{.Policy}}"), []byte(policy("'self'")), 1)
	return files
}
