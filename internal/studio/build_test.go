package studio

import (
	"context"
	"encoding/json"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

const buildWall = "faces: {front: {stickers: [GYROWB, WWOGRY, BRGYYO]}}\n"

type buildFields = map[string]any

func buildRequestOf(text string, format buildFormat, choices buildFields) buildFields {
	request := buildFields{"fileName": "my.wall.yaml", "text": text, "choices": choices}
	if format != "" {
		request["format"] = format
	}
	return request
}

// buildSearches does a job, and reports whether it searched for turns.
func buildSearches(ctx context.Context, e *Engine, job string, request buildFields) (bool, Reply) {
	var searched atomic.Bool
	body, _ := json.Marshal(request)
	reply := e.Do(ctx, Request{Job: job, Body: body, Progress: func(p Progress) {
		if p.Step == "Finding turns" {
			searched.Store(true)
		}
	}})
	return searched.Load(), reply
}

func TestBuildFindsTheTurnsOnceForTheScreenAndTheFiles(t *testing.T) {
	e := &Engine{}
	canceled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, reply := buildSearches(canceled, e, "build.steps", buildRequestOf(buildWall, "", nil)); reply.Failure == nil {
		t.Fatal("a canceled job went on")
	}
	for i, step := range []struct {
		job      string
		format   buildFormat
		choices  buildFields
		searches bool
	}{
		{"build.steps", "", nil, true},
		{"build.file", buildPDF, buildFields{"builders": 2, "letterPaper": true}, false},
		{"build.file", buildHTML, nil, false},
		{"build.file", buildJSON, buildFields{"avoid": "back"}, true},
		{"build.file", buildPDF, buildFields{"beginner": true}, false},
		{"build.file", buildCSV, buildFields{"avoid": "up"}, true},
		{"build.file", buildCSV, buildFields{"avoid": "up", "quick": true}, true},
	} {
		searched, reply := buildSearches(t.Context(), e, step.job, buildRequestOf(buildWall, step.format, step.choices))
		if reply.Failure != nil || searched != step.searches {
			t.Errorf("step %d: searched is %v, and the failure %+v", i, searched, reply.Failure)
		}
	}
}

func TestBuildRefusesWithAReason(t *testing.T) {
	e := &Engine{}
	notes := buildFields{"name": "notes.pdf", "upload": uploaded(t, e, []byte("notes"))}
	wall := given(t, e, "wall.yaml", buildWall)
	const block = "shape: {box: [2, 2, 2]}\nfaces: {front: red}"
	for want, request := range map[string]buildFields{
		"gets no guide":            buildRequestOf(buildWall+"suppress: [green]", buildSheet, nil),
		"notes.pdf is not a guide": buildRequestOf(buildWall, buildPDF, buildFields{"old": notes}),
		"wall.yaml is not a guide": buildRequestOf(buildWall, buildPDF, buildFields{"old": wall}),
		"do not go with an old":    buildRequestOf(buildWall, buildPDF, buildFields{"old": notes, "scrambled": true}),
		"get no turns":             buildRequestOf(buildWall, buildJSON, buildFields{"scrambled": true}),
		"painted on one side":      buildRequestOf(block, buildPDF, buildFields{"scrambled": true}),
		"cannot avoid the up face": buildRequestOf(buildWall, buildPDF, buildFields{"beginner": true, "avoid": "up"}),
		"limit of 1,000":           buildRequestOf(buildWall, buildPDF, buildFields{"builders": 1001}),
		"sideways":                 buildRequestOf(buildWall, buildPDF, buildFields{"avoid": "sideways"}),
		"no guide of the kind":     buildRequestOf(buildWall, "docx", nil),
	} {
		if failure := try(t, e, "build.file", request).Failure; failure == nil || !strings.Contains(failure.Message, want) {
			t.Errorf("want %q, got %+v", want, failure)
		}
	}
}

func TestBuildAsksAgainForAForgottenOldGuide(t *testing.T) {
	old := try(t, &Engine{}, "build.file", buildRequestOf(buildWall, buildJSON, nil)).Content
	id, e := uploaded(t, &Engine{}, old), &Engine{}
	request := buildRequestOf(buildWall, "", buildFields{"old": buildFields{"name": "old.json", "upload": id}, "builders": 3})
	if failure := try(t, e, "build.steps", request).Failure; failure == nil || failure.Missing != id {
		t.Fatalf("got %+v", failure)
	}
	uploaded(t, e, old)
	if notes := ask[buildSteps](t, e, "build.steps", request).Notes; !strings.Contains(notes[0], "Nothing changes") {
		t.Errorf("got %q", notes)
	}
}

func TestAnOpenedGuideIsBuiltAsItWasWritten(t *testing.T) {
	testkit.Long(t)
	maker := &Engine{}
	old := given(t, maker, "old.json", string(try(t, maker, "build.file", buildRequestOf(buildWall, buildJSON, nil)).Content))
	const next = "faces: {front: {stickers: [RGWBBBBBB, YOBBBBBBB, WRGBBBBBB, GYROWBRGW, WWOGRYYOB, BRGYYOWRG]}}"
	for name, order := range map[string]struct {
		text    string
		choices buildFields
	}{
		"for beginners": {next, buildFields{"beginner": true, "builders": 2}},
		"from old":      {next, buildFields{"old": old, "builders": 2}},
		"sculpture":     {"shape: {box: [3, 3, 3]}\nfaces: {front: green, up: {stickers: [WYW, YWY, WYW], repeat: true}}", buildFields{"quick": true, "builders": 2}},
	} {
		want := ask[buildSteps](t, maker, "build.steps", buildRequestOf(order.text, "", order.choices))
		wantCSV := try(t, maker, "build.file", buildRequestOf(order.text, buildCSV, order.choices)).Content
		for _, format := range []buildFormat{buildPDF, buildJSON, buildCSV, buildHTML} {
			e := &Engine{}
			file := given(t, e, "guide", string(try(t, maker, "build.file", buildRequestOf(order.text, format, order.choices)).Content))
			if opened := ask[openedFile](t, e, "file.open", file); !opened.IsGuide || (opened.Builders == 2) != (format == buildHTML) {
				t.Fatalf("%s as %s: got %+v", name, format, opened)
			}
			choices := buildFields{"given": file, "builders": 2}
			searched, reply := buildSearches(t.Context(), e, "build.steps", buildRequestOf("", "", choices))
			var got buildSteps
			if err := json.Unmarshal(reply.Value, &got); err != nil || searched {
				t.Fatalf("%s as %s: searched is %v, and the failure %+v", name, format, searched, reply.Failure)
			}
			// The id covers every step, and is what ticks are kept under.
			if got.Job.ID != want.Job.ID || got.Totals != want.Totals {
				t.Errorf("%s as %s: got %s and %q, want %s and %q", name, format, got.Job.ID, got.Totals, want.Job.ID, want.Totals)
			}
			if csv := try(t, e, "build.file", buildRequestOf("", buildCSV, choices)).Content; string(csv) != string(wantCSV) {
				t.Errorf("%s as %s: it is saved with other turns", name, format)
			}
		}
	}
}

func TestBuildNamesEachLimitAndLeavesTheRest(t *testing.T) {
	for box, limits := range map[string]map[buildFormat]string{
		"[100, 200, 1]":   {buildSheet: "160×110"},
		"[30, 30, 30]":    {buildHTML: "20,000", buildSheet: "wall"},
		"[60, 60, 60]":    {buildHTML: "20,000", buildSheet: "wall", buildPDF: "200,000"},
		"[101, 100, 100]": {buildHTML: "20,000", buildSheet: "wall", buildPDF: "200,000", buildJSON: "1,000,000", buildCSV: "1,000,000"},
	} {
		request := buildRequestOf("shape: {box: "+box+"}\nfaces: {front: red}", "", nil)
		obstacles := ask[buildOptions](t, &Engine{}, "build.options", request).Obstacles
		for format := range buildMediaTypes {
			if got, want := obstacles[format], limits[format]; !strings.Contains(got, want) || want == "" && got != "" {
				t.Errorf("%s as %s: got %q, want %q", box, format, got, want)
			}
		}
	}
}
