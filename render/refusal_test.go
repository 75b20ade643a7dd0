package render

import (
	"io"
	"testing"

	"github.com/cubeloom/cubeloom/design"
)

func TestRefusalsAreKnownBeforehand(t *testing.T) {
	for _, d := range []*design.Design{parse(t, "seed: menger\niterations: 3"), reference(t, "carved-sponge")} {
		for view := Auto; view <= Back; view++ {
			for _, o := range []Options{{Size: 60}, {Sticker: 1}, {Sticker: 2000}, {Size: 60, Plain: true}, {Camera: &Camera{0, 91}}} {
				o.View = view
				if _, err := Image(d, o); (err == nil) != (CheckImage(d, o) == nil) {
					t.Errorf("%+v: drawing gives %v, and the check %v", o, err, CheckImage(d, o))
				}
				if err := CheckGIF(d, o); err != nil && GIF(io.Discard, d, o) == nil {
					t.Errorf("%+v: the animation is refused for nothing: %v", o, err)
				}
			}
		}
	}
	large := parse(t, "shape: 101x100x100")
	for _, o := range []Options{{View: Exploded}, {Size: maxSize}} {
		if CheckImage(large, o) == nil || CheckGIF(large, o) == nil {
			t.Errorf("%+v is let through", o)
		}
	}
}
