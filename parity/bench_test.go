package parity

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

// The surface grows 9 times and the volume 27; the target is a ratio of at most 12.
func BenchmarkCheckMenger(b *testing.B) {
	at := func(iteration string) func() {
		text := strings.Replace(string(testkit.File(b, "cases/menger.yaml")), "iterations: 2", "iterations: "+iteration, 1)
		return func() { check(b, text) }
	}
	b.ReportAllocs()
	testkit.Compare(b, "iteration-7", at("7"), "iteration-6", at("6"))
}

// The exposed faces grow 18.6 times.
func BenchmarkCheckCarvedSponge(b *testing.B) {
	at := func(iterations int) func() {
		return func() { check(b, fmt.Sprintf("shape: {carve: {seed: menger, iterations: %d}}", iterations)) }
	}
	b.ReportAllocs()
	testkit.Compare(b, "iteration-4", at(4), "iteration-3", at(3))
}
