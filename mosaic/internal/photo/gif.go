package photo

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"image/draw"
	"image/gif"
	"io"
)

func (p *Photo) readGIF(file source) error {
	head, err := file.bytes(0, 13)
	if err != nil {
		return err
	}
	blocksAt := int64(len(head))
	if hasPalette := head[10]&0x80 != 0; hasPalette {
		blocksAt += 3 * 2 << (head[10] & 7)
	}
	frame, profile, err := firstGIFFrame(bufio.NewReader(file.from(blocksAt)))
	if err != nil {
		return err
	}
	// As in browsers, a screen that is too small for the frame grows.
	order := binary.LittleEndian
	screen := image.Pt(max(int(order.Uint16(head[6:])), frame.Max.X), max(int(order.Uint16(head[8:])), frame.Max.Y))
	if err := checkSize(screen.X, screen.Y); err != nil {
		return err
	}
	order.PutUint16(head[6:], uint16(screen.X))
	order.PutUint16(head[8:], uint16(screen.Y))
	pixels, err := gif.Decode(io.MultiReader(bytes.NewReader(head), file.from(int64(len(head)))))
	if err != nil {
		return err
	}
	p.pixels = placed(pixels, frame.Min, screen)
	p.useProfile(profile)
	return nil
}

// firstGIFFrame returns where the first frame lies, and the color profile before it, if any.
func firstGIFFrame(r *bufio.Reader) (frame image.Rectangle, profile []byte, err error) {
	const extension, picture = '!', ','
	for {
		kind, err := r.ReadByte()
		if err != nil {
			return frame, nil, err
		}
		if kind == picture {
			var place struct{ X, Y, Width, Height uint16 }
			err = binary.Read(r, binary.LittleEndian, &place)
			frame = image.Rect(0, 0, int(place.Width), int(place.Height))
			return frame.Add(image.Pt(int(place.X), int(place.Y))), profile, err
		}
		if kind != extension {
			return frame, nil, errors.New("no frame")
		}
		r.Discard(1) // its label
		if data, isProfile := bytes.CutPrefix(gifBlocks(r), []byte("ICCRGBG1012")); isProfile {
			profile = data
		}
	}
}

// gifBlocks joins the blocks of an extension, each of which starts with its length.
func gifBlocks(r *bufio.Reader) []byte {
	data := []byte{}
	for {
		length, err := r.ReadByte()
		if err != nil || length == 0 {
			return data
		}
		block, _ := r.Peek(int(length))
		if len(data) < maxMetadata {
			data = append(data, block...)
		}
		r.Discard(len(block))
	}
}

// placed returns an animation's frame on its screen, which is transparent around it.
func placed(frame image.Image, at, screen image.Point) image.Image {
	bounds := frame.Bounds()
	if at == (image.Point{}) && bounds.Size() == screen {
		return frame
	}
	whole := image.NewNRGBA(image.Rectangle{Max: screen})
	draw.Draw(whole, image.Rectangle{at, at.Add(bounds.Size())}, frame, bounds.Min, draw.Src)
	return whole
}
