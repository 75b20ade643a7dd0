package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/shade"
)

func isYAMLName(path string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}

// parsePalette reads the entries of --palette. A later one overrules an earlier.
func parsePalette(entries []string) (cube.Palette, error) {
	palette := cube.DefaultPalette()
	for _, entry := range entries {
		if isYAMLName(entry) {
			d, err := design.Load(entry)
			if err != nil {
				return palette, err
			}
			palette = d.Palette
			continue
		}
		name, hex, _ := strings.Cut(strings.ReplaceAll(entry, ":", "="), "=")
		c, nameErr := cube.ParseColor(strings.TrimSpace(name))
		value, hexErr := shade.Parse(strings.TrimSpace(hex))
		if err := cmp.Or(nameErr, hexErr); err != nil {
			return palette, fmt.Errorf("--palette takes entries such as red=E8112D: %w", err)
		}
		palette[c] = value
	}
	return palette, nil
}

// paletteFlag writes the shades that are given and are not the usual ones, as --palette takes them.
func paletteFlag(palette cube.Palette) string {
	var entries []string
	for _, c := range cube.Colors() {
		if palette[c].A != 0 && palette[c] != cube.DefaultPalette()[c] {
			entries = append(entries, c.String()+"="+strings.TrimPrefix(shade.Hex(palette[c]), "#"))
		}
	}
	return strings.Join(entries, ",")
}
