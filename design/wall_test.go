package design

import (
	"fmt"
	"testing"
)

func TestWhatIsAWall(t *testing.T) {
	const slab = "shape: 3x3x1\n"
	for text, want := range map[string]string{
		"seed: menger":                          "front true",
		slab + "faces: {front-back: red}":       "front true",
		slab + "faces: {back: red}":             "back true",
		slab + "faces: {}":                      "front true",
		slab + "faces: {front: red, up: white}": "front false",
		slab + "faces: {front: red, right: {stickers: [.], repeat: true}}":           "front true",
		slab + "faces: {back: red}\noverrides: [{at: [2, 2, 0], front: red}]":        "front true",
		slab + "faces: {front: red}\noverrides: [{at: [2, 1, 0], right: ....B....}]": "front false",
		"shape: 3x3x2\nfaces: {front: red}":                                          "front false",
		"shape: {layers: [XXX, .X.]}\nfaces: {front: red}":                           "front true",
	} {
		if got := fmt.Sprint(parse(t, text).Layout().Wall()); got != want {
			t.Errorf("%s\ngives %s, want %s", text, got, want)
		}
	}
}

func TestWhatIsAZigzag(t *testing.T) {
	const diagonal = "shape: {layers: [[..X, .X., X..], [..X, ..., X..]]}\n"
	for text, want := range map[string]bool{
		diagonal + "faces: {front: red, right: blue}":                          true,
		diagonal + "faces: {}\noverrides: [{at: [1, 0, 1], right: ....B....}]": true,
		diagonal + "faces: {}": false,
		diagonal + "faces: {front: red, right: blue, up: white}":                   false,
		diagonal + "faces: {front: red, left: blue}":                               false,
		"shape: {layers: [[X.., .X., ..X]]}\nfaces: {front: red}":                  false,
		"shape: {layers: [[..X, .X., X..], [..X, ..., .X.]]}\nfaces: {front: red}": false,
		"shape: 1x3x1\nfaces: {front: red, right: blue}":                           false,
	} {
		if got := parse(t, text).Layout().IsZigzag(); got != want {
			t.Errorf("%s\ngives %v, want %v", text, got, want)
		}
	}
}
