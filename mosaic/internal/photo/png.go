package photo

import (
	"bufio"
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"image/png"
	"io"
	"strings"
)

const (
	pngStart = "\x89PNG\r\n\x1a\n"
	pngEnd   = "\x00\x00\x00\x00IEND\xae\x42\x60\x82"
)

// pngParts is a PNG taken apart, so that damaged metadata does not cost the pixels.
type pngParts struct {
	file     source
	picture  []span            // the chunks that the decoder needs
	metadata map[string][]byte // by chunk name; empty if damaged
	textExif []byte
	ended    bool
}

type span struct{ start, end int64 }

func (p *Photo) readPNG(file source) error {
	f, err := splitPNG(file)
	if err != nil {
		return err
	}
	config, err := png.DecodeConfig(f.bare())
	if err != nil {
		return err
	}
	if err := checkSize(config.Width, config.Height); err != nil {
		return err
	}
	p.pixels, err = png.Decode(f.bare())
	if err != nil {
		return err
	}
	switch {
	case f.metadata["eXIf"] != nil:
		p.useExif(f.metadata["eXIf"])
	case f.textExif != nil:
		p.useExif(f.textExif)
	case !f.ended:
		p.note("its end is missing, where camera data may be, so it may come out sideways")
	}
	p.usePNGColors(f.metadata)
	return nil
}

func splitPNG(file source) (*pngParts, error) {
	f := &pngParts{file: file, metadata: map[string][]byte{}, picture: []span{{0, int64(len(pngStart))}}}
	for at := int64(len(pngStart)); !f.ended; {
		head, err := file.bytes(at, 8)
		if err != nil || head[4] < 'A' {
			break // the decoder will say if pixels are missing
		}
		name, chunk := string(head[4:]), span{at, at + 12 + int64(binary.BigEndian.Uint32(head))}
		switch name {
		case "CgBI":
			return nil, unread("a PNG in Apple's form for apps (CgBI)", saveAgain)
		case "IHDR", "PLTE", "tRNS", "IDAT":
			if last := &f.picture[len(f.picture)-1]; last.end == chunk.start {
				last.end = chunk.end
			} else {
				f.picture = append(f.picture, chunk)
			}
		case "eXIf", "cICP", "iCCP", "sRGB", "gAMA", "cHRM":
			if f.metadata[name] == nil {
				f.metadata[name] = f.content(chunk)
			}
		case "tEXt", "zTXt", "iTXt":
			if f.textExif == nil {
				f.textExif = exifInText(name, f.content(chunk))
			}
		case "IEND":
			f.ended = true
		}
		at = chunk.end
	}
	return f, nil
}

// content returns a chunk's data, which is empty if its checksum is wrong.
func (f *pngParts) content(chunk span) []byte {
	data := f.file.metadata(chunk.start+4, chunk.end-chunk.start-4)
	end := len(data) - 4
	if end < 4 || crc32.ChecksumIEEE(data[:end]) != binary.BigEndian.Uint32(data[end:]) {
		return []byte{}
	}
	return data[4:end]
}

// bare returns the file without its metadata.
func (f *pngParts) bare() io.Reader {
	var parts []io.Reader
	for _, s := range f.picture {
		parts = append(parts, f.file.section(s.start, s.end-s.start))
	}
	return bufio.NewReader(io.MultiReader(append(parts, strings.NewReader(pngEnd))...))
}

// exifInText returns the camera data that GIMP and older ImageMagick keep in a
// text chunk, as a name, a length and hexadecimal digits. It is nil for other text.
func exifInText(chunkName string, data []byte) []byte {
	keyword, text, _ := bytes.Cut(data, []byte{0})
	if string(keyword) != "Raw profile type exif" && string(keyword) != "Raw profile type APP1" {
		return nil
	}
	switch {
	case chunkName == "zTXt" && len(text) > 0:
		text = inflated(text[1:])
	case chunkName == "iTXt" && len(text) > 2:
		packed := text[0] != 0
		fields := bytes.SplitN(text[2:], []byte{0}, 3) // language, translated keyword, text
		text = fields[len(fields)-1]
		if packed {
			text = inflated(text)
		}
	}
	fields := bytes.Fields(text)
	exif, _ := hex.AppendDecode([]byte{}, bytes.Join(fields[min(2, len(fields)):], nil))
	if bytes.HasPrefix(exif, []byte("http:")) { // an APP1 may also be XMP
		return nil
	}
	return exif
}

// inflated unpacks metadata. The result is empty if that fails.
func inflated(packed []byte) []byte {
	if r, err := zlib.NewReader(bytes.NewReader(packed)); err == nil {
		if data, err := io.ReadAll(io.LimitReader(r, maxMetadata)); err == nil {
			return data
		}
	}
	return []byte{}
}
