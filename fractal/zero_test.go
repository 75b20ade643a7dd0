package fractal

import (
	"strings"
	"testing"
)

func TestWithoutASeedThereIsNoGridAndNoDimension(t *testing.T) {
	menger, _ := ParseSeed("menger")
	for _, f := range []Fractal{nil, {{}}, {menger, {}}} {
		if _, err := f.Grow(2); err == nil || !strings.Contains(err.Error(), "needs a seed") {
			t.Errorf("%v grows: %v", f, err)
		}
		if _, err := f.BoxCount(1); err == nil {
			t.Errorf("%v has boxes to count", f)
		}
		if carved, ok := f.CarvedDimension(); ok || f.Dimension().String() != "none" {
			t.Errorf("%v has the dimensions %v and %v", f, f.Dimension(), carved)
		}
	}
}

func TestNothingOutsideAGridIsBackground(t *testing.T) {
	menger, _ := ParseSeed("menger")
	grid, _ := Fractal{menger}.Grow(1)
	if (Grid{}).Background(0, 0) || grid.Background(3, 0) || grid.Background(-1, 1) || grid.Background(0, 3) {
		t.Error("a cell outside is background")
	}
}
