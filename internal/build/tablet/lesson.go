package tablet

import (
	"fmt"
	"slices"

	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/internal/base/words"
	"github.com/cubeloom/cubeloom/internal/build/booklet"
	"github.com/cubeloom/cubeloom/internal/build/method"
	"github.com/cubeloom/cubeloom/internal/build/plan"
)

// lessonStage is a part of making any face on top of a scrambled cube. In its texts, {color} stands for the color that
// its target must get.
type lessonStage struct {
	Name  string `json:"name"`
	Words string `json:"words"`
	// Sources has, for each sticker of the top, the sticker of the pattern that it shows at the stage's end, or -1.
	Sources [9]int `json:"sources"`
	// Target is the sticker of the top that the stage makes.
	Target int `json:"target"`
	// Searches say where to look for the color.
	Searches []search `json:"searches"`
}

type search struct {
	Words string `json:"words"`
	// Finishes says that its turns make the target. The others only bring the color into the bottom layer.
	Finishes   bool        `json:"finishes"`
	Situations []situation `json:"situations"`
}

// situation has the turns to make if the color is on one of the marked stickers.
type situation struct {
	Caption string `json:"caption"`
	Marks   []int  `json:"marks"`
	Moves   string `json:"moves"`
}

// NewScrambled lists the faces of a wall that plan.CheckScrambled accepts, with the lesson that makes them on any cube.
// The plan need not be solved.
func NewScrambled(p *plan.Plan, builders int) *Job {
	job := &Job{Name: p.Design.Name, Map: mapOf(p), Colors: paintsOf(p.Design), Model: newModel(), Lesson: lesson()}
	job.Advice = "You make each face on top of a cube; the other sides do not matter. Edges have two stickers, and corners three."
	job.addExtras(p)
	builderAt, numberOf := booklet.Shares(p, booklet.Options{Builders: builders, Scrambled: true}), map[string]int{}
	for _, at := range p.Places {
		c := job.Map.cellOf(p, at, p.Report.Size)
		if _, known := numberOf[c.Face]; !known {
			numberOf[c.Face] = len(job.Instructions)
			job.Instructions = append(job.Instructions, faceToMake(c.Face, p.Cards[at.Card].IsFiller()))
		}
		s := step{Title: booklet.Address(at.At, true), Take: "Take any cube.", Instruction: numberOf[c.Face], Cells: []cell{c}}
		s.Builder, s.tickedAs = builderAt[at.At], "scrambled"
		job.Steps, job.Builders = append(job.Steps, s), max(job.Builders, s.Builder)
	}
	job.ID = job.fingerprint()
	return job
}

func faceToMake(face string, isFiller bool) instruction {
	r := instruction{Start: cube.Stickers{}.String(), Faces: []picture{{Caption: "the face to make", Face: face}}}
	r.Finish = "Hold it as shown. Tip the top toward you, compare it with the face to make, and set it in place."
	if isFiller {
		r.Start, r.Finish = "", "Any colors will do: set it in place."
	}
	return r
}

// lesson is the printed method, with the tablet doing what the sheet does there: it turns the pattern with the cube.
func lesson() []lessonStage {
	const center = 4
	var sheet cube.Stickers // it has the numbers of the pattern's stickers on top
	for i := range 9 {
		sheet[i] = cube.Color(i)
	}
	made := []cube.Color{center}
	stageOf := func(name, text string, target int, searches ...search) lessonStage {
		s := lessonStage{Name: name, Words: text, Target: target, Searches: append([]search{}, searches...)}
		for i, source := range sheet.Face(cube.Up) {
			if s.Sources[i] = -1; slices.Contains(made, source) {
				s.Sources[i] = int(source)
			}
		}
		return s
	}
	stages := []lessonStage{stageOf("Center", "Hold the {color} center on top, and keep it there.", center)}
	for _, m := range method.Stages {
		lift := search{"Turn only the bottom until {color} is as in a picture, and press that picture.", true, situationsOf(m.Lift)}
		drop := search{fmt.Sprintf("Not in the bottom layer? Find {color} on an unfinished %s higher up, "+
			"and turn the whole cube to match.", m.Piece), false, situationsOf(m.Drop)}
		text := fmt.Sprintf("Turn the whole cube to match. Make the ringed %s {color}, or press Next if it is.", m.Piece)
		for n := range 4 { // after the fourth, the pattern is upright again
			sheet = sheet.Turn(cube.NewMove(cube.Up, 1))
			made = append(made, sheet[m.Target.Sticker()])
			stages = append(stages, stageOf(fmt.Sprint(words.Capital(m.Piece), " ", n+1), text, m.Target.Index, lift, drop))
		}
	}
	return stages
}

func situationsOf(list []method.Situation) (situations []situation) {
	for _, s := range list {
		shown := situation{Caption: s.Caption, Moves: s.Moves.String()}
		for _, mark := range s.Marks {
			shown.Marks = append(shown.Marks, mark.Sticker())
		}
		situations = append(situations, shown)
	}
	return situations
}
