package studio

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/revise"
	"github.com/cubeloom/cubeloom/internal/revise/handedit"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func TestATextAndItsPhotosAreTheWholeWork(t *testing.T) {
	b := smallPhotoBench(t)
	b.settings.Back, b.photos[photoBack] = "back.png", photoUploaded(t, b.engine, "back.png", testkit.Scene(2, 90, 120))
	b.settings.Crop, b.settings.Contrast, b.settings.Background = "10,5,80,60", new(20), "black"
	b.remake("")
	want, settings := b.made.Facts, b.settings

	b.engine = &Engine{}
	photoUploaded(t, b.engine, "", testkit.Scene(1, 120, 90))
	photoUploaded(t, b.engine, "", testkit.Scene(2, 90, 120))
	record, facts := b.reopen()
	if !reflect.DeepEqual(facts, want) || facts.Back.Pixels != [2]int{90, 120} || record.Settings.Differences(settings) != nil || record.IsEdited {
		t.Errorf("got %+v and %+v, want %+v", record, facts, want)
	}
	for i, key := range []photoKey{photoFront, photoBack} {
		if named, file := record.Photos[i], b.photos[key]; named != (photoNamed{key, file.Name, string(file.ID[:16])}) {
			t.Errorf("got %+v for %+v", named, file)
		}
	}
	before := b.work.Text
	if b.remake(""); b.work.Text != before {
		t.Errorf("made again, it is\n%s", b.work.Text)
	}
}

func TestSettingsThatAreEditedInTheTextPaintNothing(t *testing.T) {
	b := smallPhotoBench(t)
	drawn := b.made.View.Front
	b.work.Text = strings.Replace(b.work.Text, "style: portrait", "style: portrait\n  brightness: 60", 1)
	if record, facts := b.reopen(); !record.IsEdited || facts.Hand.Stickers != 0 || *b.settings.Brightness != 60 {
		t.Errorf("got %+v and %+v", record, facts.Hand)
	}
	if b.remake(""); b.made.View.Mosaic.IsEdited || slices.Equal(b.made.View.Front, drawn) {
		t.Errorf("they were not applied:\n%s", b.work.Text)
	}
}

// releasedText is the bench's design as an earlier release wrote it.
func (b *photoBench) releasedText(command string) string {
	_, rest, _ := strings.Cut(b.work.Text, "\nscheme:")
	return "# A mosaic. Each letter is a sticker, and may be edited. It was made with\n#   cubeloom mosaic " + command + "\nscheme:" + rest
}

func TestAFileOfAnEarlierReleaseReopensWithItsPhotoAndNoOther(t *testing.T) {
	b := smallPhotoBench(t)
	b.work.Text = b.releasedText("../home/ann/me.png --cubes 4x3 --style portrait")
	b.paint(design.Position{1, 1, 0}, cube.Front, "GG")
	own := b.work.Photos
	b.work.Photos = photoFiles{photoFront: photoUploaded(t, b.engine, "me.png", testkit.Scene(2, 120, 90))}
	if _, facts := b.reopen(); !facts.Hand.IsUntold {
		t.Errorf("another photo gives %+v", facts.Hand)
	}
	b.work.Photos = own
	if record, facts := b.reopen(); facts.Hand != (photoHandEdits{Stickers: 2}) || facts.Front != b.made.Facts.Front || record.Photos[0].Fingerprint != "" {
		t.Errorf("got %+v and %+v", record, facts)
	}
	b.settings.Brightness = new(30)
	if b.remake("") != nil || b.made.Facts.Hand.Stickers != 2 || b.made.View.Mosaic.Settings.Photo != "me.png" {
		t.Errorf("got %+v:\n%s", b.made.Facts.Hand, b.work.Text)
	}
}

func TestAKeptWorkKnowsItsPaintingHoweverPhotosAreDrawnLater(t *testing.T) {
	b := smallPhotoBench(t)
	at, front := design.Position{1, 1, 0}, b.made.Facts.Front
	// No release draws the photo so.
	b.edit(func(spec *design.Spec) {
		for _, row := range spec.Paintings[0].Rows {
			copy(row, slices.Repeat([]cube.Color{cube.Red}, len(row)))
		}
	})
	made := b.releasedText("me.png --cubes 4x3 --style portrait")
	kept := photoKept{
		Made: made, Painted: []handedit.Patch{{At: at, Face: cube.Front, Mask: 4}}, Size: [2]int{4, 3}, Style: "portrait",
		Front: photoKeptSide{front.File.ID, front.Pixels, front.Crop, front.Place},
	}
	upgrade := func(text string) string {
		return ask[string](t, b.engine, "photo.upgrade", photoUpgradeRequest{source{"me.yaml", text}, kept})
	}
	if other := strings.Replace(made, "4x3", "4x3 --contrast 9", 1); upgrade(other) != other {
		t.Error("a version with other settings was given this one's drawing")
	}
	_, bare, _ := strings.Cut(made, "portrait\n")
	for _, text := range []string{made, bare} {
		b.work.Text = text + "name: Mine # for Ann\n"
		b.paint(at, cube.Front, "GG")
		rows := photoViewOf(b.design(b.work.Text)).Front
		b.work.Text = upgrade(b.work.Text)
		record, facts := b.reopen()
		if facts.Hand != (photoHandEdits{Stickers: 3}) || facts.Front != front || record.IsEdited || record.Settings.Style != "portrait" ||
			!slices.Equal(photoViewOf(b.design(b.work.Text)).Front, rows) || !strings.Contains(b.work.Text, "# for Ann") {
			t.Errorf("got %+v:\n%s", facts, b.work.Text)
		}
		b.settings.Border, b.settings.BorderColor = new(1), "blue"
		if b.remake("") != nil || !slices.EqualFunc(b.made.View.Front[2:7], rows[2:7], func(a, b string) bool { return a[2:10] == b[2:10] }) {
			t.Errorf("a border changed the picture:\n%s", b.work.Text)
		}
		b.settings.Brightness = new(100)
		if b.remake(revise.AskAboutHandEdits) != nil || b.face(b.work.Text, at, cube.Front)[:4] == "GGRR" ||
			b.face(b.work.Text, at, cube.Front)[:3] != "GGR" {
			t.Errorf("made again:\n%s", b.work.Text)
		}
	}
}
