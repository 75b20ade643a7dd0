package main

import "encoding/binary"

// table is a table of a FlatBuffers file, whose fields are numbered as in TensorFlow Lite's schema.
// The file's hash has been checked, so nothing else is.
type table struct {
	file []byte
	at   int
}

func (t table) number(at int) int { return int(int32(binary.LittleEndian.Uint32(t.file[at:]))) }

func (t table) follow(at int) table { return table{t.file, at + t.number(at)} }

// field returns where a field is, or 0 if it is left out.
func (t table) field(n int) int {
	list := t.file[t.at-t.number(t.at):]
	if 4+2*n >= int(binary.LittleEndian.Uint16(list)) || binary.LittleEndian.Uint16(list[4+2*n:]) == 0 {
		return 0
	}
	return t.at + int(binary.LittleEndian.Uint16(list[4+2*n:]))
}

// small reads a field that is below 256.
func (t table) small(n int) uint8 {
	if t.field(n) == 0 {
		return 0
	}
	return t.file[t.field(n)]
}

func (t table) bytes(n int) []byte {
	at := t.follow(t.field(n)).at
	return t.file[at+4:][:t.number(at)]
}

func list[T any](t table, n int, item func(at int) T) []T {
	at := t.follow(t.field(n)).at
	items := make([]T, t.number(at))
	for i := range items {
		items[i] = item(at + 4 + 4*i)
	}
	return items
}

func (t table) numbers(n int) []int { return list(t, n, t.number) }

func (t table) tables(n int) []table { return list(t, n, t.follow) }

// The fields that are used, by the kind of table.
const (
	modelCodes, modelGraphs, modelBuffers                        = 1, 2, 4
	graphTensors, graphOperators                                 = 0, 3
	tensorShape, tensorBuffer                                    = 0, 2
	operatorCode, operatorInputs, operatorOutputs, operatorTerms = 0, 1, 2, 4
	codeNumber, bufferData, termsStride                          = 0, 0, 1
)

// The operators that the model uses. Its one custom operator is a transposed convolution.
const (
	add, averagePool, convolution, depthwise, dequantize, logistic = 0, 1, 3, 4, 6, 14
	multiply, relu, resize, transposed, hardSwish                  = 18, 19, 23, 32, 117
)
