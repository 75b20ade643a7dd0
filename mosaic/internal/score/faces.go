package main

import (
	"crypto/sha256"
	_ "embed"
	"encoding/binary"
	"encoding/json"
	"fmt"
	"image"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/cubeloom/cubeloom/internal/base/atomicfile"
)

//go:embed faces.mjs
var facesScript string

// face is what faces.mjs says of a picture.
type face struct {
	// Descriptor is nil if no face was found.
	Descriptor []float64
	// Features are the landmarks of the brows, eyes, nose and lips, in pixels.
	Features []struct{ X, Y float64 }
}

// recognizer asks faces.mjs about pictures, and keeps the answers in the packages' folder, since each takes about a second.
type recognizer struct {
	cache   string
	input   io.Writer
	answers *json.Decoder
}

// addFaceScores adds distance and contrast. They are NaN for a photo without a face.
func addFaceScores(trials []*trial, packages string) error {
	if _, err := os.Stat(filepath.Join(packages, "node_modules", "@vladmandic", "face-api")); err != nil {
		return fmt.Errorf("--faces: %s lacks the packages; install them as docs/performance.md says", packages)
	}
	node := exec.Command("node", "--input-type=module", "--eval", facesScript)
	node.Dir, node.Stderr = packages, os.Stderr
	input, _ := node.StdinPipe()
	output, _ := node.StdoutPipe()
	if err := node.Start(); err != nil {
		return err
	}
	defer node.Wait()
	defer input.Close()
	r := recognizer{filepath.Join(packages, "answers"), input, json.NewDecoder(output)}
	if err := os.MkdirAll(r.cache, 0o777); err != nil {
		return err
	}
	for _, t := range trials {
		if err := t.scoreFace(r.find); err != nil {
			return fmt.Errorf("recognizing %s: %w", t.name, err)
		}
	}
	return nil
}

// find takes a picture in grays from 0 to 100.
func (r recognizer) find(gray plane) (found face, _ error) {
	levels := make([]byte, 0, 4*len(gray.values))
	for _, v := range gray.values {
		levels = binary.LittleEndian.AppendUint32(levels, math.Float32bits(float32(2.55*v)))
	}
	question, _ := json.Marshal(struct {
		Width, Height int
		Levels        []byte
	}{gray.size.X, gray.size.Y, levels})
	kept := filepath.Join(r.cache, fmt.Sprintf("%x.json", sha256.Sum256(append([]byte(facesScript), question...))))
	if answer, err := os.ReadFile(kept); err == nil && json.Unmarshal(answer, &found) == nil {
		return found, nil
	}
	if _, err := r.input.Write(append(question, '\n')); err != nil {
		return found, err
	}
	if err := r.answers.Decode(&found); err != nil {
		return found, err
	}
	return found, atomicfile.Write(kept, func(w io.Writer) error { return json.NewEncoder(w).Encode(found) })
}

// scoreFace shows the wall at three sizes and takes the best, since the detector misses a face at some.
func (t *trial) scoreFace(find func(gray plane) (face, error)) error {
	person, err := find(lightness(t.photo))
	if person.Descriptor == nil {
		t.scores[distance], t.scores[contrast] = math.NaN(), math.NaN()
		return err
	}
	t.scores[distance], t.scores[contrast] = 1, 0
	for _, pixels := range []float64{140, 200, 280} {
		view := fromAfar(lightness(t.wall), pixels)
		found, err := find(view)
		if err != nil {
			return err
		}
		apart := 0.0
		for i, v := range found.Descriptor {
			apart = math.Hypot(apart, v-person.Descriptor[i])
		}
		if found.Descriptor != nil && apart < t.scores[distance] {
			t.scores[distance], t.scores[contrast] = apart, found.contrast(view)
		}
	}
	return nil
}

// fromAfar shows a wall softened, so many pixels long, in the middle of a gray square. Blue becomes black.
func fromAfar(wall plane, pixels float64) plane {
	const side, gray, sigma, reach = 512, 128 / 2.55, 0.55, 2 // the last two are in stickers
	width, height := float64(wall.size.X), float64(wall.size.Y)
	step := max(width, height) / pixels
	return newPlane(image.Pt(side, side), func(i int) float64 {
		x, y := float64(i%side-side/2)*step+width/2, float64(i/side-side/2)*step+height/2
		if x < 0 || y < 0 || x >= width || y >= height {
			return gray
		}
		sum, total := 0.0, 0.0
		for row := max(int(y)-reach, 0); row <= min(int(y)+reach, wall.size.Y-1); row++ {
			for column := max(int(x)-reach, 0); column <= min(int(x)+reach, wall.size.X-1); column++ {
				weight := gaussian(math.Hypot(float64(column)+0.5-x, float64(row)+0.5-y), sigma)
				sum, total = sum+weight*wall.values[row*wall.size.X+column], total+weight
			}
		}
		return 100 * max(sum/total-blueLightness, 0) / (100 - blueLightness)
	})
}

// contrast is the share of all grays that lies between the 5th and the 95th percentile around the features.
func (f face) contrast(view plane) float64 {
	var box image.Rectangle
	for _, p := range f.Features {
		x, y := int(math.Round(p.X)), int(math.Round(p.Y))
		box = box.Union(image.Rect(x, y, x+1, y+1))
	}
	var grays []float64
	for i := range box.Dx() * box.Dy() {
		grays = append(grays, view.near(0, box.Min.X+i%box.Dx(), box.Min.Y+i/box.Dx()))
	}
	slices.Sort(grays)
	return (grays[95*len(grays)/100] - grays[5*len(grays)/100]) / 100
}
