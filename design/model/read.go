package model

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/design/model/internal/paint"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/voxel"
	"github.com/cubeloom/cubeloom/internal/voxel/mesh"
	"github.com/cubeloom/cubeloom/internal/voxel/vox"
)

// IsModel reports whether a file's name ends in .vox, .stl or .obj, in any case.
func IsModel(fileName string) bool {
	return slices.Contains([]string{".vox", ".stl", ".obj"}, extensionOf(fileName))
}

func extensionOf(fileName string) string { return strings.ToLower(filepath.Ext(fileName)) }

func readModel(ctx context.Context, fileName string, content *inputFile, o Options) (source, error) {
	if o.Depth != 0 {
		return nil, badOption("Depth", "it is for lettering or a picture; a 3D model has its own")
	}
	up, extension := voxel.ZUp, extensionOf(fileName)
	if o.Up == YUp || o.Up == AutoUp && extension == ".obj" {
		up = voxel.YUp
	}
	if extension == ".vox" {
		figure, err := vox.Read(words.OneLine(fileName), content, up)
		return func(target voxel.Target) (draft, error) {
			f, err := figure.Resized(ctx, target)
			return o.draftOf(f), err
		}, err
	}
	if !o.hasSize() {
		return nil, ErrNoSize
	}
	read := mesh.ReadSTL
	if extension == ".obj" {
		read = mesh.ReadOBJ
	}
	m, err := read(words.OneLine(fileName), content, up)
	return func(target voxel.Target) (draft, error) {
		f, err := m.Fill(ctx, target)
		d := o.draftOf(f)
		if m.Materials && f.Color == nil && o.Color == cube.Free {
			d.notes = []string{"The model's materials and textures are not read, so it gets one color"}
		}
		return d, err
	}, err
}

func (o Options) draftOf(f voxel.Figure) draft {
	return draft{solid: f.Solid, paint: func() (design.Spec, cube.Face, error) {
		spec, side := paint.Spec(f.Solid, f.Color, paint.Look{Scheme: o.Scheme, Color: o.Color, Side: o.Side})
		return spec, side, nil
	}}
}
