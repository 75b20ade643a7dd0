package puzzle

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/internal/words"
)

// MaxTwists is the most twists that are read or made up at once.
const MaxTwists = 10_000

// Twist turns one layer by a quarter, taking one axis to another. On the square,
// which has no plane to turn in, from and to are the same, and it reverses the layer.
type Twist struct{ axis, layer, from, to int }

// String returns "x3yz": along x, layer 3, turning y to z. The square's twists are just "x3".
func (t Twist) String() string {
	text := fmt.Sprint(string(axisNames[t.axis]), t.layer+1)
	if t.from == t.to {
		return text
	}
	return text + string(axisNames[t.from]) + string(axisNames[t.to])
}

// Twists is a sequence.
type Twists []Twist

// String returns the twists with spaces between them.
func (ts Twists) String() string { return strings.Trim(fmt.Sprint([]Twist(ts)), "[]") }

// MarshalText writes the twists as String does.
func (ts Twists) MarshalText() ([]byte, error) { return []byte(ts.String()), nil }

// Inverse returns the sequence that undoes ts.
func (ts Twists) Inverse() (inverse Twists) {
	for _, t := range slices.Backward(ts) {
		inverse = append(inverse, Twist{t.axis, t.layer, t.to, t.from})
	}
	return inverse
}

var twistText = regexp.MustCompile(`^([a-z])(\d+)(?:([a-z])([a-z])(['’2]?))?$`)

// ParseTwists reads twists with spaces or commas between them. One that ends in '
// goes the other way, and one that ends in 2 is made twice. In three dimensions R U R' U' is read too.
func (p *Puzzle) ParseTwists(text string) (twists Twists, err error) {
	for i, word := range strings.Fields(strings.ReplaceAll(text, ",", " ")) {
		parsed, problem := p.size.parseTwist(word)
		if problem != "" {
			return nil, fmt.Errorf("twist %d, %s: %s", i+1, words.Quote(word), problem)
		}
		if twists = append(twists, parsed...); len(twists) > MaxTwists {
			return nil, fmt.Errorf("these twists are past the limit of %s", words.Number(MaxTwists))
		}
	}
	return twists, nil
}

func (s Size) parseTwist(word string) (twists Twists, problem string) {
	if turn, ok := s.faceTurn(word); ok && s.Dimensions == 3 {
		return turn, ""
	} else if ok && s.Dimensions > 3 {
		return nil, "R, U and the like turn cubes of three dimensions; here write a twist such as x1yz"
	}
	word = strings.ToLower(word)
	match, axes := twistText.FindStringSubmatch(word), axisNames[:s.Dimensions]
	if s.Dimensions == 2 && !slices.Contains([]string{"x1", "x3", "y1", "y3"}, word) {
		return nil, "the square's moves are x1, x3, y1 and y3, which reverse an outer column or row"
	}
	if match == nil || s.Dimensions > 2 && match[3] == "" {
		problem = "write an axis, a layer along it, and two other axes to turn one to the other, as in x1yz"
		if s.Dimensions == 3 {
			problem += "; or one of U, R, F, D, L and B, as in R, U' or F2"
		}
		return nil, problem
	}
	layer, _ := strconv.Atoi(match[2])
	t := Twist{strings.Index(axes, match[1]), layer - 1, strings.Index(axes, match[3]), strings.Index(axes, match[4])}
	switch {
	case min(t.axis, t.from, t.to) < 0:
		return nil, fmt.Sprintf("the axes of %v are %s", s, words.List(strings.Split(axes, ""), "and"))
	case layer < 1 || layer > s.Side:
		return nil, fmt.Sprintf("the layers of %v are 1 to %d", s, s.Side)
	case s.Dimensions > 2 && (t.axis == t.from || t.axis == t.to || t.from == t.to):
		return nil, "its three axes must all differ"
	case match[5] == "2":
		return Twists{t, t}, ""
	case match[5] != "":
		return Twists{t}.Inverse(), ""
	}
	return Twists{t}, ""
}

// Scramble makes up twists, never two running on one layer. The same seed gives the same ones.
func (p *Puzzle) Scramble(count int, seed uint64) (twists Twists) {
	random, s := rand.New(rand.NewPCG(seed, 0)), p.size
	for len(twists) < count {
		axes := random.Perm(s.Dimensions)
		t := Twist{axis: axes[0], layer: 2 * random.IntN(2)}
		if s.Dimensions > 2 {
			t = Twist{axes[0], random.IntN(s.Side), axes[1], axes[2]}
		}
		if last := len(twists) - 1; last < 0 || twists[last].axis != t.axis || twists[last].layer != t.layer {
			twists = append(twists, t)
		}
	}
	return twists
}
