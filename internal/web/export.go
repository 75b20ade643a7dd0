package web

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html/template"
	"io"
	"path"
	"regexp"
	"sync"
)

// exported has what pages of one file are made of. It leaves out the studio, which the site's engine would otherwise carry.
//
//go:embed page.html lib view build games
var exported embed.FS

// Page is a page that is written as one file. It names a template in one of the files called page.html.
type Page string

// The pages.
const (
	View    Page = "view"
	Preview Page = "preview" // View, with its design from the server that sends it
	Build   Page = "build"
	Puzzle  Page = "puzzle"
	Maze    Page = "maze"
)

var templates = sync.OnceValue(func() *template.Template {
	all := template.New("").Funcs(template.FuncMap{"style": style, "modules": modules})
	return template.Must(all.ParseFS(exported, "page.html", "*/page.html", "build/screen.html"))
})

// Write writes a page with its styles, its modules and its data, which it gets as JSON.
func Write[Data any](w io.Writer, page Page, title string, data Data) error {
	// Only elements with this nonce run. It is a hash of all that users wrote, so none of that can
	// contain it, and yet the same input gives the same file.
	sum := sha256.New()
	if err := json.NewEncoder(sum).Encode([]any{title, data}); err != nil {
		return err
	}
	nonce := fmt.Sprintf("%.16x", sum.Sum(nil))
	sources := "'nonce-" + nonce + "'"
	if page == Preview {
		sources += " 'self'"
	}
	return templates().ExecuteTemplate(w, string(page), struct {
		Page                 Page
		Title, Policy, Nonce string
		Data                 Data
	}{page, title, policy(sources), nonce, data})
}

// style returns an element with the text of style sheets.
func style(nonce string, names ...string) (template.HTML, error) {
	var text []byte
	for _, name := range names {
		sheet, err := exported.ReadFile(name)
		if err != nil {
			return "", err
		}
		text = append(text, sheet...)
	}
	return template.HTML(fmt.Sprintf("<style nonce=%q>%s</style>", nonce, text)), nil
}

// modules returns the elements that run some modules: an import map that holds them and all that they import,
// and a script for each, so that one runs even if another fails. Imports inherit the script's nonce.
func modules(nonce string, names ...string) (template.HTML, error) {
	addresses, scripts := map[string]string{}, ""
	for _, name := range names {
		if err := gather(addresses, name); err != nil {
			return "", err
		}
		scripts += fmt.Sprintf(`<script type="module" nonce=%q>import %q;</script>`, nonce, name)
	}
	importMap, err := json.Marshal(map[string]any{"imports": addresses})
	return template.HTML(fmt.Sprintf(`<script type="importmap" nonce=%q>%s</script>%s`, nonce, importMap, scripts)), err
}

var importStatement = regexp.MustCompile(`(?m)^(import [^;"]*)"(\.[^"]+)";`)

// gather adds a module and all that it imports, each as a data address under its path.
// A data address has no folder, so their imports are changed to those paths.
func gather(addresses map[string]string, name string) error {
	if _, isGathered := addresses[name]; isGathered {
		return nil
	}
	addresses[name] = ""
	source, err := exported.ReadFile(name)
	source = importStatement.ReplaceAllFunc(source, func(statement []byte) []byte {
		parts := importStatement.FindSubmatch(statement)
		imported := path.Join(path.Dir(name), string(parts[2]))
		if err == nil {
			err = gather(addresses, imported)
		}
		return fmt.Appendf(nil, "%s%q;", parts[1], imported)
	})
	addresses[name] = "data:text/javascript;charset=utf-8;base64," + base64.StdEncoding.EncodeToString(source)
	return err
}
