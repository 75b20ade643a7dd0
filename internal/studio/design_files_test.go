package studio

import (
	"bytes"
	"image/png"
	"testing"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

const blueWall = "shape: {box: [2, 2, 1]}\nfaces: {front: blue}\n"

func TestAProofHasThePhotoIfThePageSendsOne(t *testing.T) {
	testkit.Long(t)
	var e Engine
	var photo bytes.Buffer
	if err := png.Encode(&photo, testkit.Scene(1, 40, 40)); err != nil {
		t.Fatal(err)
	}
	for _, f := range []photoFile{{}, {uploaded(t, &e, photo.Bytes()), "me.png"}} {
		reply := try(t, &e, "design.proof", proofRequest{source: source{"art/anna.yaml", blueWall}, Photo: f})
		hasPhoto := bytes.Contains(reply.Content, []byte("/DCTDecode"))
		if !isPDF(reply.Content) || hasPhoto != (f.ID != "") || !bytes.Contains(reply.Value, []byte(`"anna-proof.pdf"`)) {
			t.Errorf("with %v: %s, %v", f, reply.Value, reply.Failure)
		}
	}
}

func TestAChangeIsDrawnAlikeFromADesignAndFromItsGuide(t *testing.T) {
	var e Engine
	old, next := source{"wall.yaml", blueWall}, source{"wall.yaml", blueWall + "overrides: [{at: [0, 0, 0], front: red}]"}
	guide := try(t, &e, "build.file", buildFileRequest{buildRequest{source: old}, buildJSON})
	choices := buildChoices{Old: buildGuideFile{"old.json", uploaded(t, &e, guide.Content)}}
	fromGuide := try(t, &e, "build.changePicture", buildRequest{source: next, Choices: choices})
	fromDesign := try(t, &e, "design.changePicture", changeRequest{next, old})
	if _, err := png.DecodeConfig(bytes.NewReader(fromGuide.Content)); err != nil || !bytes.Equal(fromGuide.Content, fromDesign.Content) {
		t.Errorf("the pictures differ: %v, %v, %v", err, fromGuide.Failure, fromDesign.Failure)
	}
}
