package studio

import (
	"bytes"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/proof"
	"github.com/cubeloom/cubeloom/internal/revise"
)

func init() { offer("design.proof", designProof) }

// proofRequest is a design with the flags of the command "proof". It may have no photo.
type proofRequest struct {
	source
	Photo       photoFile `json:"photo,omitzero"`
	Back        photoFile `json:"back,omitzero"`
	Right       photoFile `json:"right,omitzero"`
	Title       string    `json:"title,omitzero"`
	Note        string    `json:"note,omitzero"`
	LetterPaper bool      `json:"letterPaper,omitzero"`
	// AsPicture asks for a PNG in place of a PDF.
	AsPicture bool `json:"asPicture,omitzero"`
}

func designProof(c *call, r proofRequest) (file, error) {
	d, err := c.designOf(r.source)
	if err != nil {
		return file{}, err
	}
	o := proof.Options{Title: r.Title, Note: r.Note, Letter: r.LetterPaper}
	for f, photo := range [6]photoFile{cube.Front: r.Photo, cube.Back: r.Back, cube.Right: r.Right} {
		if photo.ID == "" {
			continue
		}
		if o.Photos[f], err = c.photoOf(photo); err != nil {
			return file{}, err
		}
	}
	if work, err := revise.Read(r.FileName, []byte(r.Text)); err == nil {
		o.FrameAsIn(work)
	}
	page, err := proof.New(c.ctx, d, o)
	if err != nil {
		return file{}, err
	}
	var content bytes.Buffer
	if r.AsPicture {
		err = page.WritePNG(&content)
		return file{r.stem() + "-proof.png", "image/png", content.Bytes()}, err
	}
	err = page.WritePDF(&content)
	return file{r.stem() + "-proof.pdf", "application/pdf", content.Bytes()}, err
}
