package photo

// Builders of small files, written from the formats' specifications.

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"maps"
	"math"
	"math/bits"
	"slices"

	"github.com/kovidgoyal/imaging/prism/meta/icc"
)

var (
	big    = binary.BigEndian
	little = binary.LittleEndian
)

// pack joins strings and values of a fixed size.
func pack(order binary.ByteOrder, parts ...any) (data []byte) {
	for _, part := range parts {
		if text, ok := part.(string); ok {
			part = []byte(text)
		}
		var err error
		data, err = binary.Append(data, order, part)
		if err != nil {
			panic(err)
		}
	}
	return data
}

func deflated(data []byte) []byte {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	w.Write(data)
	w.Close()
	return packed.Bytes()
}

// bitString collects bits, which bytes pads with ones and packs with the first highest.
type bitString []byte

func (s *bitString) put(value, length int) {
	for i := length - 1; i >= 0; i-- {
		*s = append(*s, byte(value>>i&1))
	}
}

func (s bitString) bytes() []byte {
	data := bytes.Repeat([]byte{0xFF}, (len(s)+7)/8)
	for i, bit := range s {
		data[i/8] ^= (1 - bit) << (7 - i%8)
	}
	return data
}

// quadrant says which of the card's four colors a pixel has.
func quadrant(x, y int) int { return y/32*2 + x/48 }

var (
	cardRGB  = [4][]int{{255, 0, 0}, {0, 255, 0}, {0, 0, 255}, {255, 255, 255}}
	cardInks = [4][]int{{0, 255, 255, 0}, {255, 0, 255, 0}, {255, 255, 0, 0}, {0, 0, 0, 0}}
	cardYCC  = [4][]int{{76, 85, 255}, {150, 44, 21}, {29, 255, 107}, {255, 128, 128}}
)

func all(values ...int) [4][]int { return [4][]int{values, values, values, values} }

func segment(m marker, parts ...any) []byte {
	data := pack(big, parts...)
	return pack(big, "\xff", m, uint16(len(data)+2), data)
}

func adobeSegment(transform byte) []byte {
	return segment(markerAdobe, "Adobe\x00\x64\x00\x00\x00\x00", transform)
}

// jpegTables has steps of 1, a four-bit code for each size of a block's mean, and one code that ends a block.
var jpegTables = slices.Concat(
	segment(0xDB, "\x00", bytes.Repeat([]byte{1}, 64)),
	segment(markerHuffman, "\x00", [16]byte{3: 12}, []byte{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11}),
	segment(markerHuffman, "\x10", [16]byte{1}, "\x00"),
)

// jpegFile writes a card of flat blocks, with the given channel values in its quadrants.
func jpegFile(kind marker, values [4][]int, header ...[]byte) []byte {
	channels := byte(len(values[0]))
	frame, scan := pack(big, "\x08", uint16(64), uint16(96), channels), []byte{channels}
	for id := range channels {
		frame, scan = append(frame, id+1, 0x11, 0), append(scan, id+1, 0)
	}
	var means bitString
	previous := make([]int, channels)
	for block := range 12 * 8 {
		for channel, value := range values[quadrant(block%12*8, block/12*8)] {
			step := 8*(value-128) - previous[channel]
			previous[channel] += step
			size := bits.Len(uint(max(step, -step)))
			means.put(size, 4)
			means.put(step+min(max(step, -1), 0), size)
			if kind != markerProgressive {
				means.put(0, 1)
			}
		}
	}
	coded := bytes.ReplaceAll(means.bytes(), []byte{0xFF}, []byte{0xFF, 0})
	file := pack(big, jpegStart, slices.Concat(header...), jpegTables, segment(kind, frame))
	if kind != markerProgressive {
		return pack(big, file, segment(markerScan, scan, "\x00\x3f\x00"), coded, jpegEnd)
	}
	file = pack(big, file, segment(markerScan, scan, "\x00\x00\x00"), coded)
	for id := range channels {
		file = pack(big, file, segment(markerScan, "\x01", id+1, "\x00\x01\x3f\x00"), [12]byte{})
	}
	return append(file, jpegEnd...)
}

func pngChunk(name string, parts ...any) []byte {
	data := pack(big, name, pack(big, parts...))
	return pack(big, uint32(len(data)-4), data, crc32.ChecksumIEEE(data))
}

// pngFile puts chunks before and after a picture's pixels.
func pngFile(picture image.Image, before, after []byte) []byte {
	var plain bytes.Buffer
	png.Encode(&plain, picture)
	file, end := plain.Bytes(), plain.Len()-12
	return slices.Concat(file[:33], before, file[33:end], after, file[end:])
}

func flat(c color.NRGBA) image.Image {
	return painted(cardSize, func(x, y int) color.NRGBA { return c })
}

func webpChunk(name string, parts ...any) []byte {
	data := pack(little, parts...)
	return pack(little, name, uint32(len(data)), data, make([]byte, len(data)&1))
}

func webpFile(chunks ...[]byte) []byte { return webpChunk("RIFF", "WEBP", slices.Concat(chunks...)) }

func webpHeader(flags uint32, width, height byte) []byte {
	return webpChunk("VP8X", flags, []byte{width - 1, 0, 0, height - 1, 0, 0})
}

// losslessChunk writes a card in which each channel has at most two values. Its length is odd.
func losslessChunk(values [4][]int) []byte {
	var s bitString
	put := func(value, length int) { s.put(int(bits.Reverse32(uint32(value))>>(32-length)), length) }
	put(0x2F|95<<8, 22)
	put(63, 14+4+3) // then no alpha, version 0, and no transform, cache or second set of codes
	order, high := []int{1, 0, 2}, [3]int{}
	for _, channel := range order {
		low := min(values[0][channel], values[1][channel], values[2][channel], values[3][channel])
		high[channel] = max(values[0][channel], values[1][channel], values[2][channel], values[3][channel], low+1)
		put(0b111|low<<3|high[channel]<<11, 19)
	}
	put(0b101|255<<3, 11) // alpha
	put(1, 4)             // distances
	for i := range 96 * 64 {
		for _, channel := range order {
			put(values[quadrant(i%96, i/96)][channel]/high[channel], 1)
		}
	}
	data := s.bytes()
	for i, b := range data {
		data[i] = bits.Reverse8(b)
	}
	return webpChunk("VP8L", data, make([]byte, 1-len(data)%2))
}

// lossyChunk is the card as cwebp -q 90 writes it. dwebp shows it to within one level.
func lossyChunk() []byte {
	data, _ := base64.StdEncoding.DecodeString(
		"UAcAnQEqYABAAD4xFIhCoiEhFqQAIAMEoIcAGQn4H8A/ADbDuAfgB+xH9E5ALsBmfgKm2/jGVT5Cq4Gd8PdA7ps5AAD+jUiEqj7U" +
			"ZJYJTAQvCcbRUeiOzbr912xPRQc70B7kDZ8Xk29VfPLHa3C/iLfIXqYfmjnsjxOyKmzqSGHdFeRgXhtomtXQbROAaAAAAAA=")
	return webpChunk("VP8 ", data)
}

// tags has a TIFF directory's values: an int, []uint16, []uint32 or []byte.
type tags map[tag]any

// directoryFile writes a TIFF header, the data from offset 8, and a directory.
func directoryFile(order binary.ByteOrder, data []byte, entries tags) []byte {
	start := 8 + len(data)
	table, values := pack(order, uint16(len(entries))), []byte{}
	for _, t := range slices.Sorted(maps.Keys(entries)) {
		value, kind, width := entries[t], uint16(3), 2
		switch v := value.(type) {
		case int:
			value = uint16(v)
		case []uint32:
			kind, width = 4, 4
		case []byte:
			kind, width = 7, 1
		}
		field := pack(order, value)
		count := uint32(len(field) / width)
		if len(field) > 4 {
			values, field = append(values, field...), pack(order, uint32(start+6+12*len(entries)+len(values)))
		}
		table = pack(order, table, t, kind, count, field, make([]byte, 4-len(field)))
	}
	mark := map[binary.ByteOrder]string{big: "MM", little: "II"}[order]
	return pack(order, mark, uint16(42), uint32(start), data, table, uint32(0), values)
}

func exifData(order binary.ByteOrder, orientation int) []byte {
	return directoryFile(order, nil, tags{271: []byte("a camera\x00"), tagOrientation: orientation})
}

// tiffFile writes a card with the given samples. Entries say how, and override those for plain 8-bit RGB.
func tiffFile(order binary.ByteOrder, values [4][]int, entries tags) []byte {
	e := tags{tagWidth: 96, tagHeight: 64, tagBits: 8, tagSamples: len(values[0]), tagPhotometric: 2, tagRowsPerStrip: 24}
	maps.Copy(e, entries)
	width, height, offsetsTag, lengthsTag := 96, e[tagRowsPerStrip].(int), tagStripOffsets, tagStripLengths
	if side, tiled := e[tagTileWidth].(int); tiled {
		width, height, offsetsTag, lengthsTag, e[tagTileHeight] = side, side, tagTileOffsets, tagTileLengths, side
	}
	var data []byte
	var offsets, lengths []uint32
	for top := 0; top < 64; top += height {
		for left := 0; left < 96; left += width {
			var block []byte
			for y := top; y < top+height && (y < 64 || offsetsTag == tagTileOffsets); y++ {
				block = append(block, tiffRow(order, values, e, left, min(y, 63), width)...)
			}
			block = compressed(block, e)
			offsets, lengths = append(offsets, uint32(8+len(data))), append(lengths, uint32(len(block)))
			data = append(data, block...)
		}
	}
	e[offsetsTag], e[lengthsTag] = offsets, lengths
	return directoryFile(order, data, e)
}

func tiffRow(order binary.ByteOrder, values [4][]int, e tags, left, y, width int) []byte {
	var row bitString
	for x := left; x < left+width; x++ {
		for i, value := range values[quadrant(min(x, 95), y)] {
			if e[tagPredictor] == 2 && x > left {
				value -= values[quadrant(min(x-1, 95), y)][i]
			}
			if e[tagBits] == 16 && order == little {
				value = int(bits.ReverseBytes16(uint16(value)))
			}
			row.put(value, e[tagBits].(int))
		}
	}
	return row.bytes()
}

func compressed(block []byte, e tags) (data []byte) {
	switch e[tagCompression] {
	case int(compressedZip):
		data = deflated(block)
	case int(compressedLZW):
		var codes bitString
		for part := range slices.Chunk(block, 200) { // cleared before codes grow past nine bits
			codes.put(256, 9)
			for _, b := range part {
				codes.put(int(b), 9)
			}
		}
		codes.put(257, 9)
		data = codes.bytes()
	case int(compressedPackBits):
		for part := range slices.Chunk(block, 100) {
			if len(part) > 1 && bytes.Count(part, part[:1]) == len(part) {
				data = append(data, byte(1-len(part)), part[0], 0x80)
			} else {
				data = append(append(data, byte(len(part)-1)), part...)
			}
		}
	default:
		data = block
	}
	for i := 0; i < len(data) && e[tagFillOrder] == 2; i++ {
		data[i] = bits.Reverse8(data[i])
	}
	return data
}

// tiffAround writes a TIFF of the card's size around one strip that is already compressed.
func tiffAround(strip []byte, entries tags) []byte {
	e := tags{tagWidth: 96, tagHeight: 64, tagStripOffsets: 8, tagStripLengths: len(strip)}
	maps.Copy(e, entries)
	return directoryFile(little, strip, e)
}

// bmpFile writes a BMP whose second header has the given length. From its 40th byte on it holds rest.
func bmpFile(length uint32, height int32, depth uint16, storage uint32, rest, pixels []byte) []byte {
	header := pack(little, length, int32(96), height, uint16(1), depth, storage, [20]byte{}, rest)
	if length == bmpCoreHeader {
		header = pack(little, length, uint16(96), uint16(height), uint16(1), depth, rest)
	}
	header = append(header, make([]byte, max(int(length)-len(header), 0))...)
	return pack(little, "BM", uint32(14+len(header)+len(pixels)), uint32(0), uint32(14+len(header)), header, pixels)
}

// bmpRows writes the card's rows from the bottom up.
func bmpRows(depth int, values ...int) (data []byte) {
	for y := 63; y >= 0; y-- {
		var row bitString
		for x := range 96 {
			value := values[quadrant(x, y)]
			if depth > 8 {
				value = int(bits.ReverseBytes32(uint32(value)) >> (32 - depth))
			}
			row.put(value, depth)
		}
		data = append(data, row.bytes()...)
	}
	return data
}

func fixed(values ...float64) (data []byte) {
	for _, v := range values {
		data = big.AppendUint32(data, uint32(int32(math.Round(v*65536))))
	}
	return data
}

func profileFile(class, space, connection string, entries map[string][]byte) []byte {
	table, values := pack(big, uint32(len(entries))), []byte{}
	for _, name := range slices.Sorted(maps.Keys(entries)) {
		table = pack(big, table, name, uint32(132+12*len(entries)+len(values)), uint32(len(entries[name])))
		values = pack(big, values, entries[name], make([]byte, -len(entries[name])&3))
	}
	return pack(big, uint32(128+len(table)+len(values)), [4]byte{}, "\x02\x10\x00\x00", class, space, connection,
		[12]byte{}, "acsp", [28]byte{}, fixed(0.9642, 1, 0.8249), [48]byte{}, table, values)
}

// The XYZ of red, green and blue, as the ICC's own profiles give them.
var (
	srgbColumns  = matrix{{0.43607, 0.22249, 0.01392}, {0.38515, 0.71687, 0.09708}, {0.14307, 0.06061, 0.71410}}
	adobeColumns = matrix{{0.60974, 0.31111, 0.01947}, {0.20528, 0.62567, 0.06087}, {0.14919, 0.06322, 0.74457}}
)

func gammaTag(gamma float64) []byte {
	return pack(big, "curv", uint32(0), uint32(1), uint16(math.Round(gamma*256)))
}

func rgbProfile(columns matrix, gamma float64) []byte {
	entries := map[string][]byte{}
	for i, name := range []string{"r", "g", "b"} {
		entries[name+"XYZ"], entries[name+"TRC"] = pack(big, "XYZ ", uint32(0), fixed(columns[i][:]...)), gammaTag(gamma)
	}
	return profileFile("mntr", "RGB ", "XYZ ", entries)
}

func grayProfile(gamma float64) []byte {
	return profileFile("mntr", "GRAY", "XYZ ", map[string][]byte{"kTRC": gammaTag(gamma)})
}

// tableProfile has a table of the sRGB light at the corners of its space, the first channel being the highest bit.
func tableProfile(space string, channels int, light func(corner int) vector) []byte {
	straight := pack(big, uint16(0), uint16(0xFFFF))
	table := pack(big, "mft2", uint32(0), []byte{byte(channels), 3, 2, 0}, fixed(1, 0, 0, 0, 1, 0, 0, 0, 1),
		uint16(2), uint16(2), bytes.Repeat(straight, channels))
	for corner := range 1 << channels {
		for _, row := range srgbColumns.Transpose() {
			v := icc.Dot(row, light(corner))
			table = big.AppendUint16(table, uint16(math.Round(v*0x8000)))
		}
	}
	return profileFile("scnr", space, "XYZ ", map[string][]byte{"A2B0": append(table, bytes.Repeat(straight, 3)...)})
}
