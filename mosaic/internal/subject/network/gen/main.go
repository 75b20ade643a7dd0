// Command gen writes MediaPipe's selfie segmenter into the current folder, in the form of package step. It needs npm and tar.
// The npm package names the Apache license but lacks its text, so segmenter.LICENSE is kept here by hand.
package main

import (
	"bytes"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"log"
	"os"
	"os/exec"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/mosaic/internal/subject/network/step"
)

const (
	source = "@mediapipe/selfie_segmentation@0.1.1675465747"
	hash   = "8d13b7fae74af625c641226813616a2117bd6bca19eb3b75574621fc08557f27"
)

func main() {
	model, err := fetch()
	if err == nil {
		err = os.WriteFile("segmenter.bin", convert(model), 0o666)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func fetch() ([]byte, error) {
	folder, err := os.MkdirTemp("", "segmenter")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	run := func(name string, args ...string) ([]byte, error) {
		command := exec.Command(name, args...)
		command.Dir, command.Stderr = folder, os.Stderr
		return command.Output()
	}
	archive, err := run("npm", "pack", "--loglevel=error", source)
	if err != nil {
		return nil, err
	}
	model, err := run("tar", "xzOf", strings.TrimSpace(string(archive)), "package/selfie_segmentation.tflite")
	if got := fmt.Sprintf("%x", sha256.Sum256(model)); err == nil && got != hash {
		err = fmt.Errorf("the model has the hash %s, not %s", got, hash)
	}
	return model, err
}

type stored struct {
	step.Step
	weights, biases []byte
}

// convert keeps every weight as it is. It changes only the list of steps, in ways that give the same result.
func convert(file []byte) []byte {
	model := table{file: file}.follow(0)
	graph, codes, buffers := model.tables(modelGraphs)[0], model.tables(modelCodes), model.tables(modelBuffers)
	tensors := graph.tables(graphTensors)
	var steps []stored
	results, halves := map[int]uint8{}, map[int][]byte{} // by tensor
	for _, operator := range graph.tables(graphOperators) {
		in, out := operator.numbers(operatorInputs), operator.numbers(operatorOutputs)[0]
		s := stored{Step: step.Step{From: results[in[0]]}}
		switch code := codes[operator.small(operatorCode)].small(codeNumber); code {
		case dequantize:
			tensor := tensors[in[0]]
			halves[out] = buffers[tensor.number(tensor.field(tensorBuffer))].bytes(bufferData)
			continue
		case relu, hardSwish, logistic: // each follows a convolution that nothing else reads
			at := s.From - 1
			if steps[at].Kind == step.Unfold {
				at--
			}
			steps[at].Activation = map[uint8]step.Activation{relu: step.ReLU, hardSwish: step.HardSwish, logistic: step.Logistic}[code]
			results[out] = s.From
			continue
		case convolution, depthwise:
			if code == depthwise {
				s.Kind = step.Depthwise
			}
			s.Side, s.Stride = uint8(tensors[in[1]].numbers(tensorShape)[1]), operator.follow(operator.field(operatorTerms)).small(termsStride)
			s.weights, s.biases = halves[in[1]], halves[in[2]]
			// Mixing channels and doubling may change places, and then a quarter of the pixels are mixed.
			if last := len(steps) - 1; last >= 0 && steps[last].Kind == step.Double {
				steps[last], s = s, steps[last]
				steps[last].From, s.From = s.From, steps[last].From
			}
		case transposed: // its window of two by two moves by two, so each of its four outputs is a convolution of one pixel
			s.Side, s.Stride, s.weights, s.biases = 1, 1, halves[in[1]], slices.Repeat(halves[in[2]], 4)
			steps = append(steps, s)
			s = stored{Step: step.Step{Kind: step.Unfold, From: uint8(len(steps))}}
		case averagePool: // each covers its whole input
			s.Kind = step.Mean
		case add:
			s.Kind, s.With = step.Add, results[in[1]]
		case multiply:
			s.Kind, s.With = step.Scale, results[in[1]]
		case resize:
			s.Kind = step.Double
		default:
			log.Fatalf("unknown operator %d", code)
		}
		steps = append(steps, s)
		results[out] = uint8(len(steps))
	}
	var converted bytes.Buffer
	for _, s := range steps {
		s.Weights, s.Biases = uint16(len(s.weights)/2), uint16(len(s.biases)/2)
		binary.Write(&converted, binary.LittleEndian, s.Step)
		converted.Write(slices.Concat(s.weights, s.biases))
	}
	return converted.Bytes()
}
