package studio

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"unicode"

	"github.com/cubeloom/cubeloom/guide"
	"github.com/cubeloom/cubeloom/internal/base/textfile"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/tablet"
	"github.com/cubeloom/cubeloom/internal/yamlfile"
)

func init() {
	offer("file.isPicture", func(_ *call, f fileHead) (bool, error) { return IsPicture(f.FileName, f.Content), nil })
	offer("file.open", fileOpen)
}

// fileHead is the name and the first bytes of a file.
type fileHead struct {
	FileName string `json:"fileName"`
	Content  []byte `json:"content"`
}

// headBytes is how much of a file IsPicture looks at.
const headBytes = 512

func isPDF(content []byte) bool { return bytes.HasPrefix(content, []byte("%PDF")) }

// IsPicture reports whether a file is to be tried as a photo. Designs and guides are text that
// is no drawing, or PDF. The name decides only for an empty file.
func IsPicture(fileName string, content []byte) bool {
	if len(content) == 0 {
		return !yamlfile.HasExtension(fileName)
	}
	head := string(textfile.Decode(content[:min(len(content), headBytes)]))
	if strings.HasPrefix(head, "<?xml") || strings.HasPrefix(head, "<svg") {
		return true
	}
	// A design may have a stray control character, which its own message then points out.
	const mostStrays = 2
	strays := 0
	for _, r := range head {
		if unicode.IsControl(r) && !unicode.IsSpace(r) {
			strays++
		}
	}
	return strays > mostStrays && !isPDF(content)
}

// sizingKey is in every design, since nothing else gives one a size.
var sizingKey = regexp.MustCompile(`(?im)(^|[{,])\s*["']?(shape|seed|faces)["']?\s*:`)

// IsGuide tells a guide from a design, sound or not. It refuses a guide that cannot be followed, and any other text.
func IsGuide(ctx context.Context, fileName string, content []byte) (bool, error) {
	if tablet.SavedIn(content).Design != "" {
		return true, nil
	}
	_, err := guide.ReadPlan(ctx, fileName, bytes.NewReader(content))
	return err == nil, unlessDesign(err, fileName, content)
}

// unlessDesign takes the error of reading a file as a guide, and returns nil if it was meant as a design.
func unlessDesign(err error, fileName string, content []byte) error {
	if !errors.Is(err, guide.ErrNotGuide) || isPDF(content) {
		return err
	}
	text := string(textfile.Decode(content[:min(len(content), yamlfile.MaxBytes)]))
	isPage := strings.HasPrefix(strings.TrimSpace(text), "<")
	if yamlfile.HasExtension(fileName) || !isPage && sizingKey.MatchString(text) {
		return nil
	}
	return fmt.Errorf("%s: this is neither a photo nor a design, and no guide; "+
		"open a picture, a design's .yaml, or a guide's PDF, JSON, CSV or HTML", words.OneLine(fileName))
}

// openedFile is a guide or a design.
type openedFile struct {
	IsGuide bool `json:"isGuide"`
	// IsScrambled says that it is a page for scrambled cubes, which has its design's Text in place of a plan.
	IsScrambled bool `json:"isScrambled,omitempty"`
	// Builders is the number that a guide for tablets was written for.
	Builders int `json:"builders,omitempty"`
	// Text is a design's, even if it has faults, so that they can be mended.
	Text string `json:"text"`
}

func fileOpen(c *call, f buildGuideFile) (openedFile, error) {
	content, err := c.contentOf(f.Upload)
	if err != nil {
		return openedFile{}, err
	}
	saved := tablet.SavedIn(content)
	if saved.Design != "" {
		return openedFile{IsScrambled: true, Builders: int(saved.Builders), Text: saved.Design}, nil
	}
	if _, err = c.buildGiven(f); err == nil {
		return openedFile{IsGuide: true, Builders: int(saved.Builders)}, nil
	}
	if err := unlessDesign(err, f.Name, content); err != nil {
		return openedFile{}, err
	}
	if len(content) > yamlfile.MaxBytes {
		return openedFile{}, yamlfile.Parse(f.Name, content).Err()
	}
	return openedFile{Text: string(textfile.Decode(content))}, nil
}
