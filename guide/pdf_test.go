package guide

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

type piece struct {
	text string
	x, y float64
}

var (
	stream    = regexp.MustCompile(`(?s)stream\n(.*?)\nendstream`)
	shownText = regexp.MustCompile(`(?s)BT (\S+) (\S+) Td \(((?:\\.|[^\\)])*)\) Tj`)
	escapes   = strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
	holdText  = regexp.MustCompile(`^(\w+) up, (\w+) front$`)
	movesText = regexp.MustCompile(`^[URFDLB]['2]?(  [URFDLB]['2]?)*$`)
	cubeLabel = regexp.MustCompile(`^col (\d+), row (\d+)$`)
)

// printed writes a PDF and returns the texts of each page, in the order in which they are drawn.
func printed(t *testing.T, p *Plan, printing PDFOptions) (pages [][]piece, size int) {
	t.Helper()
	var file bytes.Buffer
	if err := p.WritePDF(t.Context(), &file, printing); err != nil {
		t.Fatal(err)
	}
	return textsOf(t, file.Bytes()), file.Len()
}

func textsOf(t *testing.T, file []byte) (pages [][]piece) {
	t.Helper()
	for _, match := range stream.FindAllSubmatch(file, -1) {
		inflater, err := zlib.NewReader(bytes.NewReader(match[1]))
		if err != nil {
			continue
		}
		content, _ := io.ReadAll(inflater)
		var page []piece
		for _, text := range shownText.FindAllSubmatch(content, -1) {
			var p piece
			p.x, _ = strconv.ParseFloat(string(text[1]), 64)
			p.y, _ = strconv.ParseFloat(string(text[2]), 64)
			for codes := []byte(escapes.Replace(string(text[3]))); len(codes) > 1; codes = codes[2:] {
				p.text += string(rune(binary.BigEndian.Uint16(codes)))
			}
			if page = append(page, p); p.x < 20 || p.y < 20 || p.x > 590 || p.y > 830 {
				t.Errorf("%q is off page %d", p.text, len(pages)+1)
			}
		}
		if page != nil {
			pages = append(pages, page)
		}
	}
	return pages
}

// turnsFrom reads a hold and the rows of moves under it.
func turnsFrom(texts []piece) (up, front, moves string) {
	for !holdText.MatchString(texts[0].text) {
		texts = texts[1:]
	}
	hold := holdText.FindStringSubmatch(texts[0].text)
	for i := 1; i < len(texts) && movesText.MatchString(texts[i].text) && texts[i].y < texts[i-1].y && texts[i-1].y-texts[i].y < 25; i++ {
		moves += " " + texts[i].text
	}
	return hold[1], hold[2], moves
}

func TestAWallIsBuiltFromItsPDF(t *testing.T) {
	for _, c := range []struct {
		text     string
		printing PDFOptions
	}{
		{randomWall(29, 21), PDFOptions{}},
		{randomWall(3, 11), PDFOptions{Paper: Letter, Block: [2]int{MaxBlock, MaxBlock}, BlackAndWhite: true}},
		{"shape: {layers: [X........X, X........X]}\nfaces: {front: red}", PDFOptions{}},
		{string(testkit.File(t, "cases/two-sided.yaml")), PDFOptions{Block: [2]int{1, 1}}},
	} {
		p, built, lastRow := planOf(t, c.text), map[design.Position]bool{}, 0
		pages, size := printed(t, p, c.printing)
		for _, page := range pages {
			if strings.HasPrefix(page[2].text, "Block") && len(page) < 12 {
				t.Errorf("%s has no cubes", page[2].text)
			}
			for i, text := range page {
				label := cubeLabel.FindStringSubmatch(text.text)
				if label == nil {
					continue
				}
				column, _ := strconv.Atoi(label[1])
				row, _ := strconv.Atoi(label[2])
				at := design.Position{column - 1, row - 1}
				placed, _ := p.plan.Design.Layout().At(at)
				for j, want := range placed.Face(cube.Front) {
					if page[i+1+j].text != string(want.Letter()) {
						t.Fatalf("%s has the letter %s for %s", text.text, page[i+1+j].text, want)
					}
				}
				up, front, moves := turnsFrom(page[i:])
				testkit.Replay(t, placed.Stickers().String(), "western", up, front, moves)
				if built[at], lastRow = true, max(lastRow, row); row <= lastRow-MaxBlock {
					t.Fatalf("%s comes after row %d", text.text, lastRow)
				}
			}
		}
		if len(built) != p.Report().Cubes || size > 2_000_000 {
			t.Errorf("%d of %d cubes are in the guide, of %d bytes", len(built), p.Report().Cubes, size)
		}
	}
}

func TestAnyNameIsPrinted(t *testing.T) {
	testkit.Long(t)
	for name, want := range map[string]string{
		`Příliš (žluťoučký) \ кубик`: `Příliš (žluťoučký) \ кубик`,
		"立方体 🎲 a\u0301":              "□□□ □ á",
		strings.Repeat("W", 5000):    strings.Repeat("W", 20),
	} {
		p := planOf(t, fmt.Sprintf("name: %q\ndescription: %[1]q\nshape: 1x1x2\nschemes: {🎲: {up: W, down: B, front: G, back: Y, right: R, left: O}}\ninventory: {🎲: 2}\nfaces: {up: red}", name))
		if pages, _ := printed(t, p, PDFOptions{}); !strings.HasPrefix(pages[0][0].text, want) {
			t.Errorf("got %q, want %q", pages[0][0].text, want)
		}
	}
}
