package search

import (
	"strconv"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

type visible struct {
	name  string
	faces []cube.Face
}

var severalFaces = []visible{
	{"two-adjacent", []cube.Face{cube.Up, cube.Front}},
	{"two-opposite", []cube.Face{cube.Front, cube.Back}},
	{"three-at-a-corner", []cube.Face{cube.Up, cube.Front, cube.Right}},
	{"three-in-a-row", []cube.Face{cube.Up, cube.Front, cube.Down}},
	{"whole", []cube.Face{0, 1, 2, 3, 4, 5}},
}

// BenchmarkTables means something only when it runs first, and once.
func BenchmarkTables(b *testing.B) {
	for b.Loop() {
		loadBall().filters[noFace]()
		loadEndings()
	}
}

// BenchmarkRandom reports the time of one core and the mean length for each kind of pattern.
func BenchmarkRandom(b *testing.B) {
	for _, kind := range append([]visible{{"one-face", []cube.Face{cube.Front}}}, severalFaces...) {
		b.Run(kind.name, func(b *testing.B) {
			loadBall().filters[noFace]()
			loadEndings()
			random, moves, proven := testkit.Random(1), 0, 0
			for b.Loop() {
				turns := solved(b, Request{Pattern: testkit.Only(testkit.Scrambled(random, cube.Western()), kind.faces...), Scheme: cube.Western()})[0]
				if moves += len(turns.Moves); turns.Shortest {
					proven++
				}
			}
			b.ReportMetric(float64(moves)/float64(b.N), "turns")
			b.ReportMetric(100*float64(proven)/float64(b.N), "%proven")
		})
	}
}

func BenchmarkPublishedPatterns(b *testing.B) {
	for _, effort := range []int{1, 10} {
		b.Run("effort-"+strconv.Itoa(effort), func(b *testing.B) {
			rows := testkit.Table(b, "patterns.tsv")
			var requests []Request
			for _, row := range rows {
				requests = append(requests, Request{Pattern: testkit.Stickers(b, row[1]), Scheme: cube.Western()})
			}
			var answers []Turns
			for b.Loop() {
				answers = findAll(requests, effort)
			}
			over, shortest := 0, 0
			for i, row := range rows {
				fewest, _ := strconv.Atoi(row[2])
				if over += len(answers[i].Moves) - fewest; len(answers[i].Moves) == fewest {
					shortest++
				}
			}
			b.ReportMetric(float64(over)/float64(len(rows)), "turns-over")
			b.ReportMetric(float64(shortest), "shortest-of-"+strconv.Itoa(len(rows)))
		})
	}
}

func BenchmarkWithoutTheBack(b *testing.B) {
	for _, kind := range severalFaces {
		b.Run(kind.name, func(b *testing.B) {
			random, moves := testkit.Random(14), 0
			for b.Loop() {
				pattern := testkit.Only(testkit.Scrambled(random, cube.Western()), kind.faces...)
				moves += len(solvedWith(b, Settings{Avoid: new(cube.Back)}, pattern).Moves)
			}
			b.ReportMetric(float64(moves)/float64(b.N), "turns")
		})
	}
}
