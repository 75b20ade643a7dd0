package fractal

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/cube"
)

// rulesOf reads "R:RW,RR B:BB,BW".
func rulesOf(text string) Rules {
	rules := Rules{}
	for _, rule := range strings.Fields(text) {
		parent, _ := cube.ColorOfLetter(rune(rule[0]))
		for _, letters := range strings.Split(rule[2:], ",") {
			var row []cube.Color
			for _, letter := range letters {
				c, _ := cube.ColorOfLetter(letter)
				row = append(row, c)
			}
			rules[parent] = append(rules[parent], row)
		}
	}
	return rules
}

const pascal = "R:RWW,RRW,RBR B:BWW,BBW,BRB"

func TestRulesGrowPascalsTriangle(t *testing.T) {
	grid, _ := rulesOf(pascal).Grow(cube.Red, 4)
	binomials := [81]int{1}
	for row := range 81 {
		for col, n := range binomials {
			if want := []cube.Color{cube.White, cube.Red, cube.Blue}[n]; grid.Color(col, row) != want {
				t.Fatalf("cell %d,%d is not %v", col, row, want)
			}
		}
		for col := 80; col > 0; col-- {
			binomials[col] = (binomials[col] + binomials[col-1]) % 3
		}
	}
}

func TestDimensionsOfColors(t *testing.T) {
	for _, c := range []struct {
		rules string
		color cube.Color
		want  string
	}{
		{pascal, cube.Red, "ln 6 / ln 3 ≈ 1.6309"},
		{pascal, cube.Blue, "ln 6 / ln 3 ≈ 1.6309"},
		{pascal, cube.White, "ln 9 / ln 3 ≈ 2.0000"},
		{pascal, cube.Green, "none"},
		{"R:RB,WW B:RW,WW", cube.Blue, "ln((1 + √5)/2) / ln 2 ≈ 0.6942"},
		{"R:RR,BW B:RW,WW", cube.Red, "ln(1 + √2) / ln 2 ≈ 1.2716"},
		{"R:BB,WW B:RR,RW", cube.Red, "ln(√6) / ln 2 ≈ 1.2925"},              // periodic
		{"R:BB,WW B:GW,WW G:RW,WW", cube.Red, "ln(2^(1/3)) / ln 2 ≈ 0.3333"}, // periodic
		{"R:BB,BW B:GG,GG", cube.Blue, "none"},                               // dies out
		{"R:RR,RB B:BW,WW", cube.Blue, "ln 3 / ln 2 ≈ 1.5850"},               // fed by a faster color
		{"R:RB,WW B:BB,BW", cube.Red, "ln 1 / ln 2 ≈ 0.0000"},                // not fed by one that it feeds
		{"R:RR,WW G:GG,GR", cube.Red, "ln 2 / ln 2 ≈ 1.0000"},                // nor by one that never appears
		{"R:RR,BW B:BB,WW", cube.Blue, "ln 2 / ln 2 ≈ 1.0000"},               // a double root
		{"R:RB,WW B:RG,WW G:RW,WW", cube.Red, "ln(largest root of x^3 - x^2 - x - 1) / ln 2 ≈ 0.8791"},
	} {
		if got, _ := rulesOf(c.rules).Dimension(cube.Red, c.color); got.String() != c.want {
			t.Errorf("%v of %s: %v, want %s", c.color, c.rules, got, c.want)
		}
	}
}

// countedDimension follows the colors' numbers through many iterations, as logarithms.
func countedDimension(rules Rules, color cube.Color) float64 {
	const half, everyPeriod = 1200, 60
	logs := map[cube.Color]float64{cube.Red: 0}
	peaks := [2]float64{math.Inf(-1), math.Inf(-1)}
	for i := range 2 * half {
		next := map[cube.Color]float64{}
		for parent, log := range logs {
			for cell := range 4 {
				child := parent
				if rules[parent] != nil {
					child = rules[parent][cell/2][cell%2]
				}
				if other, ok := next[child]; ok {
					next[child] = max(log, other) + math.Log1p(math.Exp(-math.Abs(log-other)))
				} else {
					next[child] = log
				}
			}
		}
		logs = next
		if log, ok := logs[color]; ok && i%half >= half-everyPeriod {
			peaks[i/half] = max(peaks[i/half], log)
		}
	}
	return (peaks[1] - peaks[0]) / half / math.Ln2
}

func TestDimensionsAgreeWithCounting(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 7))
	pick := func() cube.Color { return cube.Color(random.IntN(colorCount)) }
	for range 60 {
		rules := Rules{}
		for _, c := range cube.Colors() {
			if c == cube.Red || random.IntN(4) > 0 {
				rules[c] = [][]cube.Color{{pick(), pick()}, {pick(), cube.Free}}
			}
		}
		color := cube.Colors()[random.IntN(6)]
		got, lasts := rules.Dimension(cube.Red, color)
		if want := countedDimension(rules, color); lasts == math.IsNaN(want) || math.Abs(got.Value-want) > 0.003 {
			t.Errorf("%v of %v: %v, and counting gives %v", color, rules, got, want)
		}
	}
}

func TestBoxCountingOfRules(t *testing.T) {
	rules := rulesOf(pascal)
	apart, _ := rules.BoxCount(cube.Red, 6, nil)
	together, _ := rules.BoxCount(cube.Red, 3, map[cube.Color]cube.Color{cube.Blue: cube.Red})
	want := math.Log(6) / math.Log(3)
	if len(apart) != 3 || math.Abs(apart[cube.Blue]-want) > 0.1 || math.Abs(apart[cube.White]-2) > 0.1 {
		t.Errorf("got %v", apart)
	}
	if len(together) != 2 || math.Abs(together[cube.Red]-want) > 1e-9 {
		t.Errorf("with blue as red, got %v", together)
	}
}

func TestRulesThatAreNotSound(t *testing.T) {
	for _, rules := range []Rules{
		nil, {cube.Red: nil}, rulesOf("R:R"), rulesOf("R:RR,R"), rulesOf(".:RR,RR"), rulesOf("R:RR,RR B:RRR,RRR,RRR"),
		{cube.Red: {{9, 1}, {1, 1}}},
	} {
		_, err := rules.Grow(cube.Red, 1)
		if _, ok := rules.Dimension(cube.Red, cube.Red); ok || err == nil {
			t.Errorf("%v was accepted", rules)
		}
	}
	if _, err := rulesOf(pascal).Side(math.MaxInt); err == nil || !strings.Contains(err.Error(), "at most 8 iterations") {
		t.Errorf("got %v", err)
	}
}
