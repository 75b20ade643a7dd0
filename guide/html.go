package guide

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/build/plan"
	"github.com/cubeloom/cubeloom/internal/build/tablet"
)

// HTMLOptions says how to write a web page. The zero value is the default.
type HTMLOptions struct {
	// Builders is as in PDFOptions, and gives the same shares.
	Builders int
}

// CheckHTML returns the error that WriteHTML would return for a design's size or for the options. Call it to find
// that out before searching for the turns.
func CheckHTML(d *design.Design, o HTMLOptions) error {
	return cmp.Or(plan.CheckSize(d, tablet.MaxCubes), CheckPDF(d, PDFOptions{Builders: o.Builders}))
}

// WriteHTML writes the guide as one web page that needs no server. It shows one cube at a time, plays
// each turn, and keeps the builder's progress in the browser. It takes up to 20,000 cubes.
// The JSON guide is packed into a comment at its end, for Read and ReadPlan.
func (p *Plan) WriteHTML(w io.Writer, o HTMLOptions) error {
	if err := p.checkWriting(w); err != nil {
		return err
	}
	if err := CheckHTML(p.plan.Design, o); err != nil {
		return err
	}
	var packed bytes.Buffer
	zipped := gzip.NewWriter(&packed)
	if err := cmp.Or(p.WriteJSON(zipped), zipped.Close()); err != nil {
		return err
	}
	if err := tablet.New(&p.plan, o.Builders).WriteHTML(w); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, "%s%s-->\n", planComment, base64.StdEncoding.EncodeToString(packed.Bytes()))
	return err
}

const (
	planComment = "<!--cubeloom-plan "
	// earlierPage identifies a web page from an earlier release, which has no plan inside.
	earlierPage = "<noscript>This guide needs JavaScript."
)

// planInPage returns the JSON guide inside a web page. Its error is written to follow the file's name.
func planInPage(page []byte) ([]byte, error) {
	_, comment, found := bytes.Cut(page, []byte(planComment))
	switch {
	case !found && bytes.Contains(page, []byte(earlierPage)):
		return nil, errors.New("is from an earlier cubeloom, which put no plan inside its web pages; " + writeAgain)
	case !found && tablet.SavedIn(page).Design != "":
		return nil, fmt.Errorf("is for scrambled cubes and has no turns, so it is %w to read back", ErrNotGuide)
	case !found:
		return nil, fmt.Errorf("is a web page, but %w; give a file that cubeloom guide wrote", ErrNotGuide)
	}
	comment, _, _ = bytes.Cut(comment, []byte("-->"))
	var inside []byte
	zipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(comment)))
	if err == nil {
		inside, err = io.ReadAll(io.LimitReader(zipped, maxPlanBytes))
	}
	if err != nil {
		return nil, errors.New("is damaged, and no plan can be read from it; give another copy, or " + writeAgain)
	}
	return inside, nil
}
