package guide

import (
	"context"
	"crypto/sha256"
	"fmt"
	"testing"

	"github.com/cubeloom/cubeloom/internal/solver/search"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

// wantCSV compares with the SHA-256 of a CSV guide.
func wantCSV(ctx context.Context, t *testing.T, name, text, want string) {
	t.Helper()
	p, err := New(ctx, parse(t, text), Options{})
	if err != nil {
		t.Fatal(err)
	}
	hash := sha256.New()
	if err := p.WriteCSV(hash); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)); got != want {
		t.Errorf("the turns of %s have changed: their hash is %s", name, got)
	}
}

// These are the first release's, and must never change. How the cubes of a wall that has been built now stand follows from them.
func TestAOneSidedWallKeepsItsTurns(t *testing.T) {
	wantCSV(t.Context(), t, "a random wall", randomWall(40, 50), "42c16b28d9d44c40c73dcdedbf53e48b270de0790838561228f7a6cbf6536907")
	wantCSV(t.Context(), t, "a portrait", string(testkit.File(t, "released-wall.yaml")), "4fa821c432364440d28b10e41c06d7dc774fb9086b4b2c6860cebd4964312ef6")
}

// A better search may change these, but no machine may.
func TestSearchedTurnsAreTheSameEverywhere(t *testing.T) {
	testkit.Long(t)
	wantCSV(t.Context(), t, "menger", gallery(t, "menger"), "1cd4f8ac548b672ae2390a233702f4969efca45dbc47ce5eb4d5d6896002dbbf")
	wantCSV(t.Context(), t, "oskar", gallery(t, "oskar"), "6ab43b05b181bcd05e1bc4e86721ed38573b8375a0781e13ccba087965139721")
}

// The studio finds these again, to read the ticks that the first release kept.
func TestTheFirstReleasesTurnsAreFoundAgain(t *testing.T) {
	testkit.Long(t)
	ctx := search.AsFirstRelease(t.Context())
	wantCSV(ctx, t, "menger", gallery(t, "menger"), "a6aa9f4aaef49b9017552f2228c273c0064c7ce66135f83bec018ed2e2955585")
	wantCSV(ctx, t, "oskar", gallery(t, "oskar"), "eb740ff43595748ba4207828a480e9222a01e08f560238fba0c42a65f761bdfe")
}
