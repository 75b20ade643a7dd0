package web

import (
	"html/template"
	"strings"
	"testing"
)

// html/template escapes by where a field stands, so this also fails if a template puts one in an unsafe place.
func TestPagesAreFilledAsTheStandardLibraryFillsThem(t *testing.T) {
	const text = "\"it's\" </script> <!-- &amp; \u2028 {{.Nonce}} PAGE"
	type job struct{ Lesson []string }
	type data struct {
		Stages []string
		Job    *job
	}
	for _, page := range pages {
		funcs := template.FuncMap{}
		for name, function := range functions {
			funcs[name] = func(names ...string) (template.HTML, error) {
				elements, err := function("n", strings.Fields(strings.ReplaceAll(strings.Join(names, " "), "PAGE", string(page)))...)
				return template.HTML(elements), err
			}
		}
		theirs := template.Must(template.New("").Funcs(funcs).ParseFS(exported, "page.html", "*/page.html"))
		screen, _ := exported.ReadFile("build/screen.html")
		template.Must(theirs.New("build/screen.html").Parse(string(screen)))
		for _, d := range []data{{[]string{text}, &job{}}, {[]string{text}, &job{[]string{text}}}, {}} {
			if page == Build && d.Job == nil {
				continue
			}
			var got, want strings.Builder
			f := fields{page, text, policy("'self'"), "n", d}
			if err := theirs.ExecuteTemplate(&want, string(page), f); err != nil {
				t.Fatal(err)
			}
			if err := f.writeTemplate(&got, string(page)); err != nil || got.String() != strings.ReplaceAll(want.String(), "> null <", ">null<") {
				t.Errorf("%s differs for %+v (%v)", page, d, err)
			}
		}
	}
}
