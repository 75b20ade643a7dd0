package cube

import (
	"encoding/json"
	"reflect"
	"testing"
)

func TestValuesReadBackFromJSON(t *testing.T) {
	type values struct {
		Colors   []Color
		Stickers Stickers
		Moves    Moves
		Schemes  []Scheme
	}
	want := values{
		[]Color{Free, White, Green},
		Stickers{0: Red, 53: Blue},
		Moves{NewMove(Right, 1), NewMove(Up, 2), NewMove(Front, 3)},
		[]Scheme{Western(), Japanese().Mirror(), {}, {name: "mine"}},
	}
	const text = `{"Colors":["free","white","green"],` +
		`"Stickers":"R....................................................B",` +
		`"Moves":"R U2 F'","Schemes":["western","japanese-mirror","","mine"]}`
	if written, err := json.Marshal(want); err != nil || string(written) != text {
		t.Errorf("wrote %s, %v", written, err)
	}
	var got values
	if err := json.Unmarshal([]byte(text), &got); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("read %v, %v", got, err)
	}
	for _, bad := range []string{`{"Colors":["pink"]}`, `{"Stickers":"RGB"}`, `{"Moves":"R3"}`} {
		if json.Unmarshal([]byte(bad), &got) == nil {
			t.Errorf("%s was read", bad)
		}
	}
}

func TestNewMoveIsSoManyQuarterTurns(t *testing.T) {
	start := Western().Solved().Turn(0, 3, 6, 10)
	for _, f := range Faces() {
		quarter := Move(3 * f)
		want := start // eight quarters back is where it started
		for quarters := -8; quarters <= 8; quarters++ {
			m := NewMove(f, quarters)
			if start.Turn(m) != want || want.Turn(m.Inverse()) != start || m.Quarters() != (quarters+8)%4 {
				t.Errorf("%d quarters of %s is %q", quarters, f, m)
			}
			want = want.Turn(quarter)
		}
	}
	if got := (Moves{NewMove(Up, 5), NewMove(Right, 4), NewMove(Back+1, 1), NewMove(Left, -1)}).String(); got != "U L'" {
		t.Errorf("written as %q", got)
	}
}

func TestValuesOutOfRangeSaySo(t *testing.T) {
	for got, want := range map[string]string{
		Color(7).String():        "Color(7)",
		Face(6).String():         "Face(6)",
		Moves{19}.String():       "Move(19)",
		Stickers{9}.String()[:2]: "?.",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	for _, value := range []any{Color(7), Moves{19}, Stickers{9}} {
		if text, err := json.Marshal(value); err == nil {
			t.Errorf("%s was written, and cannot be read back", text)
		}
	}
	solved := Western().Solved()
	if solved.Turn(200) != solved || solved.Face(6) != [9]Color{} || Western().Color(6) != Free {
		t.Error("a move or a face that does not exist has an effect")
	}
}

func TestSchemesWithoutColors(t *testing.T) {
	var none Scheme
	if none.Mirror() != none || none.Solved() != (Stickers{}) || none.SameCube(Western()) || Western().SameCube(none) {
		t.Error("the zero Scheme is taken for a scheme")
	}
	if mine := (Scheme{name: "mine"}); mine.SameCube(mine.Mirror()) || !mine.SameCube(mine) {
		t.Error("names do not tell them apart")
	}
}
