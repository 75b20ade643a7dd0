package web

// The pages are Go templates, with only fields, "if", "template", "style" and "modules". They are filled here
// because html/template calls methods by name, so that the linker must keep every method of every package.
// That would add about a megabyte to the static site.

import (
	"encoding/json"
	"fmt"
	"html"
	"io"
	"reflect"
	"strings"
	"sync"
	"text/template/parse"
)

var functions = map[string]func(nonce string, names ...string) (string, error){"style": style, "modules": modules}

var templates = sync.OnceValues(func() (map[string]*parse.Tree, error) {
	all := map[string]*parse.Tree{}
	for _, name := range []string{"page.html", "view/page.html", "build/page.html", "build/screen.html", "games/page.html"} {
		text, _ := exported.ReadFile(name) // it is embedded
		tree := parse.New(name)
		tree.Mode = parse.SkipFuncCheck
		if _, err := tree.Parse(string(text), "", "", all); err != nil {
			return nil, err
		}
	}
	return all, nil
})

// fields are what a template can name. Those of Data are written as JSON, which is for a script element,
// and the others as text, which is for any other element and for a quoted attribute.
type fields struct {
	Page                 Page
	Title, Policy, Nonce string
	Data                 any
}

func (f fields) writeTemplate(w io.Writer, name string) error {
	all, err := templates()
	if err != nil {
		return err
	}
	return f.write(w, all[name].Root)
}

func (f fields) write(w io.Writer, list *parse.ListNode) (err error) {
	for _, node := range list.Nodes {
		switch n := node.(type) {
		case *parse.TextNode:
			_, err = w.Write(n.Text)
		case *parse.TemplateNode:
			err = f.writeTemplate(w, n.Name)
		case *parse.IfNode:
			if !f.at(n.Pipe.String()).IsZero() {
				err = f.write(w, n.List)
			} else if n.ElseList != nil {
				err = f.write(w, n.ElseList)
			}
		case *parse.ActionNode:
			var text string
			if text, err = f.evaluate(n.Pipe); err == nil {
				_, err = io.WriteString(w, text)
			}
		default:
			err = fmt.Errorf("a page cannot use %s", n)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// evaluate returns a field, escaped, or the elements that a function makes of some files. In their names, PAGE stands for the page's.
func (f fields) evaluate(action *parse.PipeNode) (string, error) {
	words := strings.Fields(strings.NewReplacer(`"`, "", "PAGE", string(f.Page)).Replace(action.String()))
	if function, ok := functions[words[0]]; ok {
		return function(f.Nonce, words[1:]...)
	}
	if strings.HasPrefix(words[0], ".Data") {
		text, err := json.Marshal(f.at(words[0]).Interface()) // it escapes < and >
		return string(text), err
	}
	return html.EscapeString(f.at(words[0]).String()), nil
}

// at returns the field at a path such as .Data.Job.
func (f fields) at(path string) reflect.Value {
	value := reflect.ValueOf(f)
	for name := range strings.SplitSeq(path[1:], ".") {
		for value.Kind() != reflect.Struct {
			value = value.Elem()
		}
		value = value.FieldByName(name)
	}
	return value
}
