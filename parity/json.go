package parity

import (
	"encoding/json"
	"fmt"

	"github.com/cubeloom/cubeloom/cube"
)

// namedSchemes points to every scheme that the JSON form gives by name.
func (r *Report) namedSchemes() []*cube.Scheme {
	schemes := []*cube.Scheme{&r.Scheme}
	for i := range r.Uses {
		schemes = append(schemes, &r.Uses[i].Scheme)
	}
	for i := range r.Short {
		schemes = append(schemes, &r.Short[i].Scheme)
	}
	return schemes
}

func (r *Report) listOwnSchemes() {
	for _, scheme := range r.namedSchemes() {
		if builtIn, err := cube.ParseScheme(scheme.String()); err == nil && builtIn == *scheme {
			continue
		}
		var colors [6]cube.Color
		for _, f := range cube.Faces() {
			colors[f] = scheme.Color(f)
		}
		if r.OwnSchemes == nil {
			r.OwnSchemes = map[string][6]cube.Color{}
		}
		r.OwnSchemes[scheme.String()] = colors
	}
}

// UnmarshalJSON replaces the report with one that was written as JSON. A scheme that
// is neither built in nor in "own_schemes" keeps its name, but has no colors and fits nothing.
func (r *Report) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	type fields Report // without this method
	var read Report
	if err := json.Unmarshal(text, (*fields)(&read)); err != nil {
		return err
	}
	for _, scheme := range read.namedSchemes() {
		name := scheme.String()
		colors, isOwn := read.OwnSchemes[name]
		if !isOwn {
			continue
		}
		own, err := cube.NewScheme(name, colors)
		if err != nil {
			return fmt.Errorf("scheme %q: %w", name, err)
		}
		*scheme = own
	}
	*r = read
	return nil
}
