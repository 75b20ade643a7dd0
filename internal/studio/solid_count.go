package studio

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/design"
	"github.com/cubeloom/cubeloom/internal/words"
)

// solidCount finds "27 cubes", "8,000 cubes" and "Eight solved cubes".
var solidCount = regexp.MustCompile(
	`(?i)\b(\d+(?:,\d{3})*|` + strings.Join(solidNumbers, "|") + `)( [a-z']+)? cubes?\b`)

var solidNumbers = strings.Fields("one two three four five six seven eight nine ten eleven twelve")

// recounted is edited for a spec that may have more or fewer cubes than the source's design.
// Where the description gave the old number, it gives the new one.
func (s source) recounted(old *design.Design, spec design.Spec) (string, error) {
	if !solidCount.MatchString(spec.Description) {
		return s.edited(spec)
	}
	fresh, err := design.New(spec)
	if err != nil {
		return "", err
	}
	before, after := old.Layout().Count(), fresh.Layout().Count()
	spec.Description = solidCount.ReplaceAllStringFunc(spec.Description, func(phrase string) string {
		parts := solidCount.FindStringSubmatch(phrase)
		counted, err := strconv.Atoi(strings.ReplaceAll(parts[1], ",", ""))
		if err != nil {
			counted = 1 + slices.Index(solidNumbers, strings.ToLower(parts[1]))
		}
		if counted != before || before == after {
			return phrase
		}
		return words.Count(after, strings.TrimSpace(parts[2]+" cube"))
	})
	return s.edited(spec)
}
