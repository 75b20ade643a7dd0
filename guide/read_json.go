package guide

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/plan"
	"github.com/cubeloom/cubeloom/internal/words"
)

// jsonFile is a JSON guide being read.
type jsonFile struct {
	name    string
	content []byte
	decoder *json.Decoder

	designName string
	look       look
	records    []record
}

func readJSON(ctx context.Context, name string, content []byte, next *design.Design) (*Built, error) {
	content = bytes.TrimPrefix(content, byteOrderMark)
	f := &jsonFile{name: name, content: content, decoder: json.NewDecoder(bytes.NewReader(content))}
	if err := f.decode(ctx); err != nil {
		return nil, cmp.Or(ctx.Err(), f.errorAt(f.decoder.InputOffset(), plainly(err)))
	}
	look, err := f.look.checked()
	if err != nil {
		return nil, fmt.Errorf("%s: %w; %s", name, err, useTheOriginal)
	}
	schemes, err := f.schemes(ctx, next)
	if err != nil {
		return nil, err
	}
	slices.SortStableFunc(f.records, func(a, b record) int {
		return cmp.Or(a.At[1]-b.At[1], a.At[2]-b.At[2], a.At[0]-b.At[0])
	})
	old := plan.Old{Name: cmp.Or(f.designName, name), Look: look, Cubes: make([]plan.OldCube, len(f.records))}
	for i := range f.records {
		r := &f.records[i]
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if i > 0 && slices.Equal(r.At, f.records[i-1].At) {
			return nil, f.damage(r, errors.New("another cube stands there too"))
		}
		if old.Cubes[i], err = r.replay(schemes[r.Scheme]); err != nil {
			return nil, f.damage(r, err)
		}
		for axis, n := range r.At {
			old.Size[axis] = max(old.Size[axis], n+1)
		}
	}
	return &Built{old}, nil
}

// errorAt names the line of the first value from an offset on.
func (f *jsonFile) errorAt(offset int64, err error) error {
	start := len(f.content) - len(bytes.TrimLeft(f.content[offset:], ", \t\r\n"))
	return fmt.Errorf("%s:%d: %w", f.name, 1+bytes.Count(f.content[:start], []byte("\n")), err)
}

const useTheOriginal = "give the guide as cubeloom wrote it"

func (f *jsonFile) damage(r *record, err error) error {
	return f.errorAt(r.end-1, fmt.Errorf("the cube at %v: %w; %s", r.position(), err, useTheOriginal))
}

// plainly leaves Go's types out of a decoder's error.
func plainly(err error) error {
	wrong, isWrongType := errors.AsType[*json.UnmarshalTypeError](err)
	switch {
	case errors.Is(err, ErrTooLarge):
		return err
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		err = errors.New("the guide is cut short")
	case isWrongType:
		err = fmt.Errorf("%s cannot be a JSON %s", cmp.Or(wrong.Field, "this"), words.Shorten(wrong.Value, 40))
	}
	return fmt.Errorf("%w; %s", err, useTheOriginal)
}

func (f *jsonFile) decode(ctx context.Context) error {
	if err := f.expect('{'); err != nil {
		return err
	}
	for f.decoder.More() {
		key, err := f.decoder.Token()
		switch {
		case err != nil:
		case key == "name":
			err = f.decoder.Decode(&f.designName)
		case key == "palette":
			err = f.decoder.Decode(&f.look.Palette)
		case key == "labels":
			err = f.decoder.Decode(&f.look.Labels)
		case key == "cube":
			err = f.decoder.Decode(&f.look.Cube)
		case key == "cubes":
			err = f.decodeCubes(ctx)
		default:
			err = f.decoder.Decode(new(json.RawMessage))
		}
		if err != nil {
			return err
		}
	}
	if err := f.expect('}'); err != nil {
		return err
	}
	if _, err := f.decoder.Token(); err != io.EOF {
		return errors.New("there is more after the guide's end")
	}
	if len(f.records) == 0 {
		return errors.New("the guide has no cubes")
	}
	return nil
}

func (f *jsonFile) decodeCubes(ctx context.Context) error {
	if err := f.expect('['); err != nil {
		return fmt.Errorf(`"cubes" is a list in a guide: %w`, err)
	}
	for f.decoder.More() {
		if len(f.records) == MaxCubes {
			return fmt.Errorf("the guide is %w of %s cubes", ErrTooLarge, words.Number(MaxCubes))
		}
		var raw json.RawMessage
		if err := cmp.Or(ctx.Err(), f.decoder.Decode(&raw)); err != nil {
			return err
		}
		r, err := parseRecord(raw)
		r.end = f.decoder.InputOffset()
		if err != nil {
			f.content = f.content[:r.end] // so that the error has this cube's line, and not the next one's
			return err
		}
		f.records = append(f.records, r)
	}
	return f.expect(']')
}

func (f *jsonFile) expect(wanted json.Delim) error {
	token, err := f.decoder.Token()
	if err == nil && token != wanted {
		return fmt.Errorf("a %v is missing", wanted)
	}
	return err
}
