package studio

import (
	"bytes"
	"fmt"
	"path"
	"strings"
	"unicode"

	"github.com/cubeloom/cubeloom/internal/canvas"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
	"github.com/cubeloom/cubeloom/render"
)

func init() {
	offer("startIsDesign", func(_ *call, f startFile) (bool, error) { return IsDesign(f.FileName, f.Content), nil })
	offer("startDecode", startDecode)
	offer("startCheck", func(c *call, s source) (bool, error) {
		_, err := c.designOf(s)
		return err == nil, err
	})
	offer("startBlank", startBlank)
	offer("startPicture", startPicture)
}

// startFile is a file as the user gave it, or its start.
type startFile struct {
	FileName string `json:"fileName"`
	Content  []byte `json:"content"`
}

// startHeadBytes is how much of a file IsDesign looks at.
const startHeadBytes = 512

// IsDesign tells a design, sound or not, from a photo: a design is text, and no drawing.
// The name decides only for an empty file.
func IsDesign(fileName string, content []byte) bool {
	if len(content) == 0 {
		return HasDesignExtension(fileName)
	}
	head := yamlfile.Decoded(content[:min(len(content), startHeadBytes)])
	if strings.HasPrefix(head, "%PDF") || strings.HasPrefix(head, "<?xml") || strings.HasPrefix(head, "<svg") {
		return false
	}
	// A design may have a stray control character, which its own message then points out.
	const mostStrays = 2
	strays := 0
	for _, r := range head {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			strays++
		}
	}
	return strays <= mostStrays
}

// HasDesignExtension reports whether a name ends as a design file's does.
func HasDesignExtension(fileName string) bool {
	extension := strings.ToLower(path.Ext(fileName))
	return extension == ".yaml" || extension == ".yml"
}

// startDecode gives a file's text even if it has faults, so that they can be mended.
func startDecode(_ *call, f startFile) (string, error) {
	if len(f.Content) > yamlfile.MaxBytes {
		return "", yamlfile.Parse(f.FileName, f.Content).Err()
	}
	return yamlfile.Decoded(f.Content), nil
}

type startBlankRequest struct {
	Size   [3]int `json:"size"`
	IsWall bool   `json:"isWall"`
}

// startBlank makes a white wall, or a box of free stickers: no real cube is white all over.
func startBlank(c *call, r startBlankRequest) (source, error) {
	blank := source{"sculpture.yaml", "faces: {}\n"}
	if r.IsWall {
		blank = source{"wall.yaml", "faces:\n  front: white\n"}
	}
	blank.Text = fmt.Sprintf("shape: {box: [%d, %d, %d]}\n", r.Size[0], r.Size[1], r.Size[2]) + blank.Text
	_, err := c.designOf(blank)
	return blank, err
}

type startPictureRequest struct {
	source
	// Thumbnail asks for a small picture without a caption, in place of the one that render draws.
	Thumbnail bool `json:"thumbnail"`
}

func startPicture(c *call, r startPictureRequest) (file, error) {
	if r.Thumbnail {
		return galleryThumbnail(c, r.source)
	}
	report, err := c.reportOf(r.source)
	if err != nil {
		return file{}, err
	}
	picture, err := render.ImageContext(c.ctx, report.Design(), render.Options{Report: report})
	if err != nil {
		return file{}, err
	}
	var encoded bytes.Buffer
	err = canvas.EncodePNG(&encoded, picture)
	return file{Name: "picture.png", Type: "image/png", content: encoded.Bytes()}, err
}
