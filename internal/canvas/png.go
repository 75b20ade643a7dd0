package canvas

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/png"
	"io"
	"slices"
)

// endLength is the length of the chunk that ends every PNG.
const endLength = 12

// EncodePNG writes a PNG that IsOurPNG will recognize.
func EncodePNG(w io.Writer, picture image.Image) error {
	return encodePNG(w, picture, png.DefaultCompression)
}

// EncodePNGQuickly is EncodePNG in about half the time, for a file that is about a third larger.
func EncodePNGQuickly(w io.Writer, picture image.Image) error {
	return encodePNG(w, picture, png.BestSpeed)
}

func encodePNG(w io.Writer, picture image.Image, level png.CompressionLevel) error {
	var plain bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: level}).Encode(&plain, picture); err != nil {
		return err
	}
	body, end := plain.Bytes()[:plain.Len()-endLength], plain.Bytes()[plain.Len()-endLength:]
	_, err := w.Write(slices.Concat(body, signature(body), end))
	return err
}

// IsOurPNG reports whether a file is just as EncodePNG wrote it. A picture that
// someone has since touched up is theirs, even if their program kept the signature.
func IsOurPNG(file []byte) bool {
	cut := len(file) - endLength - len(signature(nil))
	return cut > 0 && bytes.HasPrefix(file[cut:], signature(file[:cut]))
}

// signature is a text chunk that names the program and sums all that comes before it.
func signature(body []byte) []byte {
	chunk := fmt.Appendf(nil, "tEXtSoftware\x00cubeloom %08x", crc32.ChecksumIEEE(body))
	length := binary.BigEndian.AppendUint32(nil, uint32(len(chunk)-4))
	return binary.BigEndian.AppendUint32(append(length, chunk...), crc32.ChecksumIEEE(chunk))
}
