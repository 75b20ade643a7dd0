package proof

//go:generate go test -run TestTheStudiosRoomIsThisOne -update

import "image/color"

// The room, in millimeters. The studio draws the same one, from a script that "go generate" writes.
const (
	personMM, personWidthMM = 1700.0, 500.0
	// A wall hangs with its middle at eye level, or as near as the floor allows.
	eyeLevelMM, lowestEdgeMM = 1500.0, 300.0
	// spill is how much of a sticker's light seems to come from each neighbor.
	spill = 0.14
)

var wallShade, floorShade = color.RGBA{0xE9, 0xE5, 0xDD, 0xFF}, color.RGBA{0xC2, 0xB1, 0x98, 0xFF}

// shape is a filled SVG path of M, L, C and Z, with spaces between all its parts.
type shape struct {
	Shade string `json:"shade"`
	Path  string `json:"path"`
}

// person is seen from behind, in centimeters from the top left.
var person = []shape{
	{"#2B2D33", "M 15 162 L 22 162 C 22.8 165 22.8 168 22 170 L 12.5 170 C 11 168 13.5 165.5 15 162 Z " +
		"M 30.5 162 L 37.5 162 C 39 165.5 41.5 168 40 170 L 30.5 170 C 29.7 168 29.7 165 30.5 162 Z"},
	{"#474D5A", "M 10.5 84 C 9 95 10 108 12 121 C 12 135 13.6 150 14.6 164 L 22.3 164 C 22.6 150 22.8 135 23 122 " +
		"C 23.5 112 24.3 102 25 96 C 26 103 27.2 112 28 122 C 28.6 135 29.6 150 30.2 164 L 37.9 164 " +
		"C 38.5 150 39.5 135 39 121 C 40.5 108 41 95 39.5 84 Z"},
	{"#C19776", "M 20.8 16 L 29.2 16 L 30 29 L 20 29 Z M 17.6 10 C 14.8 9.5 15.6 15.5 18.4 16.4 L 31.6 16.4 C 34.4 15.5 35.2 9.5 32.4 10 Z " +
		"M 3.2 81 L 7.6 81 C 8.8 86 9 90 7.4 95 C 4.6 96 2.4 91 3.2 81 Z M 42.4 81 L 46.8 81 C 47.6 91 45.4 96 42.6 95 C 41 90 41.2 86 42.4 81 Z"},
	{"#7C8A8C", "M 19.5 25.5 C 22 26.6 28 26.6 30.5 25.5 C 33 28.3 38.5 29.5 41.5 31.5 C 45 34 45.4 42 46.4 52 C 47.6 62 47.8 72 47.4 83 " +
		"L 41.9 83.4 C 41.5 74 40.8 66 39.6 57 L 38.8 50 C 37.6 61 39.3 76 40.3 88 C 32 90.5 18 90.5 9.7 88 C 10.7 76 12.4 61 11.2 50 " +
		"L 10.4 57 C 9.2 66 8.5 74 8.1 83.4 L 2.6 83 C 2.2 72 2.4 62 3.6 52 C 4.6 42 5 34 8.5 31.5 C 11.5 29.5 17 28.3 19.5 25.5 Z"},
	{"#40332C", "M 25 0 C 30.5 0 33.4 4 33 10 C 32.8 15 31.4 18 29.5 20.5 C 27 21.8 23 21.8 20.5 20.5 " +
		"C 18.6 18 17.2 15 17 10 C 16.6 4 19.5 0 25 0 Z"},
}
