package canvas

import (
	"image"
	"testing"
)

func TestAPanelInAColumnTakesOnlyItsOwnHeight(t *testing.T) {
	height := func(first int) int {
		panels := []Panel{{Image: image.NewRGBA(image.Rect(0, 0, 300, first))}, {Image: image.NewRGBA(image.Rect(0, 0, 300, 200))}}
		return Montage{Panels: panels, Columns: 1}.Draw().Rect.Dy()
	}
	if saved := height(200) - height(50); saved != 150 {
		t.Errorf("a panel that is 150 pixels lower saves %d", saved)
	}
}
