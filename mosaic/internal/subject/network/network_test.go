package network

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"flag"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/cubeloom/cubeloom/internal/testkit"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
	"github.com/cubeloom/cubeloom/mosaic/internal/subject/network/step"
)

var npmPackage = flag.String("package", "", "make the references again with the unpacked npm package in this folder")

// figure draws a head and shoulders before a patterned wall, in whole numbers. With little contrast, the network is in doubt.
func figure(contrast int) *image.RGBA {
	return testkit.Drawn(Side, Side, func(x, y int) color.RGBA {
		in := func(middleX, middleY, across, down int) bool {
			return 1000*(x-middleX)*(x-middleX)/(across*across)+1000*(y-middleY)*(y-middleY)/(down*down) < 1000
		}
		wall := [3]int{90 + x/2 + x/24%2*20, 200 - y/3, 120 + (x^y)%32}
		own := wall
		switch {
		case in(96, 92, 7, 4), in(132, 92, 7, 4), in(114, 130, 14, 3):
			own = [3]int{60, 30, 30}
		case in(114, 102, 40, 50), in(114, 150, 20, 30):
			own = [3]int{240 - x/3, 190 - x/3, 160 - x/3}
		case in(114, 84, 48, 54):
			own = [3]int{70 + x%5*4, 45, 25}
		case in(120, 260, 105, 100):
			own = [3]int{30, 40 + y%16, 110}
		}
		level := func(i int) uint8 { return uint8(wall[i] + (own[i]-wall[i])*contrast/100) }
		return color.RGBA{level(0), level(1), level(2), 255}
	})
}

func run(picture *image.RGBA) num.Plane {
	return Run(picture.Rect.Size(), func(x, y int) [3]float32 {
		c := picture.RGBAAt(x, y)
		return [3]float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255}
	})
}

func TestMasksAreThoseOfTheModelsOwnRuntime(t *testing.T) {
	inDoubt := 0
	for name, picture := range map[string]*image.RGBA{"clear.png": figure(100), "faint.png": figure(22)} {
		if *npmPackage != "" {
			makeReference(t, name, picture)
		}
		file, err := os.ReadFile(filepath.Join("testdata", name))
		if err != nil {
			t.Fatal(err)
		}
		reference, err := png.Decode(bytes.NewReader(file))
		if err != nil {
			t.Fatal(err)
		}
		var worst float32
		for i, got := range run(picture).Values {
			want := color.GrayModel.Convert(reference.At(i%Side, i/Side)).(color.Gray).Y
			if worst = max(worst, num.Abs(255*got-float32(want))); want > 25 && want < 230 {
				inDoubt++
			}
		}
		if t.Logf("%s differs by up to %.2f in 255", name, worst); worst > 1 {
			t.Fail()
		}
	}
	if inDoubt < 2000 {
		t.Errorf("only %d pixels are far from 0 and 1, where a fault would show", inDoubt)
	}
}

func makeReference(t *testing.T, name string, picture image.Image) {
	var file bytes.Buffer
	png.Encode(&file, picture)
	path := filepath.Join(t.TempDir(), name)
	os.WriteFile(path, file.Bytes(), 0o666)
	if said, err := exec.Command("node", "testdata/reference.mjs", *npmPackage, path).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, said)
	}
}

func TestTheFileIsWhatTheGeneratorWrote(t *testing.T) {
	if got, want := fmt.Sprintf("%x", sha256.Sum256(file)), "30716e282d1e539580876fffe5deaadcdabe3fa9da7549078f5ef53da4fa0aec"; got != want {
		t.Errorf("the hash is %s, want %s", got, want)
	}
}

// This also passes in WebAssembly: GOOS=js GOARCH=wasm go test, with Go's lib/wasm on the PATH.
func TestEveryBitIsTheSameOnEveryMachine(t *testing.T) {
	hash := sha256.New()
	binary.Write(hash, binary.LittleEndian, run(figure(22).SubImage(image.Rect(0, 0, 13*Grain, 11*Grain)).(*image.RGBA)).Values)
	if got, want := fmt.Sprintf("%.6x", hash.Sum(nil)), "099532b6480d"; got != want {
		t.Errorf("the hash is %s, want %s", got, want)
	}
}

// plainConvolution returns one value of a layer's result, by the definition.
func plainConvolution(l layer, in tensor, x, y, channel int) float32 {
	side, stride, sum := int(l.Side), int(l.Stride), l.biases[channel]
	for i := range side * side * in.channels {
		row, column, c := y*stride+i/in.channels/side-(side-stride)/2, x*stride+i/in.channels%side-(side-stride)/2, i%in.channels
		switch {
		case row < 0 || row >= in.height || column < 0 || column >= in.width:
		case l.Kind == step.Convolve:
			sum += float32(l.weights[channel*side*side*in.channels+i] * in.row(row)[column*in.channels+c])
		case c == channel:
			sum += float32(l.weights[i] * in.row(row)[column*in.channels+c])
		}
	}
	return sum
}

func TestEachConvolutionIsThePlainOne(t *testing.T) {
	random, compared := testkit.Random(1), 0
	for n, l := range layers() {
		if l.Kind != step.Convolve && l.Kind != step.Depthwise {
			continue
		}
		channels := len(l.weights) / int(l.Side*l.Side)
		if l.Activation = step.Linear; l.Kind == step.Convolve {
			channels /= len(l.biases)
		}
		in := new(memory).tensor(int(l.Stride*(l.Side+2)), int(l.Stride*l.Side), channels)
		for i := range in.values {
			in.values[i] = random.Float32() - 0.5
		}
		out := l.apply(in, in, new(memory))
		for i, got := range out.values {
			pixel := i / out.channels
			if want := plainConvolution(l, in, pixel%out.width, pixel/out.width, i%out.channels); got != want {
				t.Fatalf("value %d of layer %d is %v, want %v", i, n, got, want)
			}
			compared++
		}
	}
	if compared == 0 {
		t.Error("there is no convolution")
	}
}

func TestTheLogisticCurve(t *testing.T) {
	for x := -50.0; x < 50; x += 0.125 {
		if got, want := logistic(float32(x)), 1/(1+math.Exp(-x)); math.Abs(float64(got)-want) > 1e-6 {
			t.Fatalf("at %v it is %v, want %v", x, got, want)
		}
	}
}

func TestHalfFloats(t *testing.T) {
	for bits, want := range map[uint16]float32{0: 0, 0x3C00: 1, 0xC000: -2, 0x7BFF: 65504, 0x0400: 0x1p-14, 0x8001: -0x1p-24} {
		if got := fromHalf(bits); got != want {
			t.Errorf("%#x is %v, want %v", bits, got, want)
		}
	}
}

func BenchmarkRun(b *testing.B) {
	picture := figure(100)
	for b.Loop() {
		run(picture)
	}
}
