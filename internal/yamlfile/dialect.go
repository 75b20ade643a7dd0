package yamlfile

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"

	"gopkg.in/yaml.v3"
)

// The parser knows YAML 1.1, and refuses a few things that YAML 1.2 and JSON allow.
// Each such character is hidden from it behind one stand-in character that the file
// does not have, and put back in the values afterward. So no line or column moves.
type standIns struct{ backslash, question, colon string }

// standInsFor picks from the code points that Unicode keeps for a program's own use.
func standInsFor(text string) (standIns, bool) {
	var free []string
	lower := strings.ToLower(text)
	for r := rune(0xFDD0); r <= 0xFDEF && len(free) < 3; r++ {
		if !strings.ContainsRune(text, r) && !strings.Contains(lower, fmt.Sprintf("%x", r)) {
			free = append(free, string(r))
		}
	}
	if len(free) < 3 {
		return standIns{}, false
	}
	return standIns{free[0], free[1], free[2]}, true
}

var (
	versionDirective = regexp.MustCompile(`\A((?:\s*[#%].*\n)*\s*%YAML\s+1\.)[2-9]\b`)
	jsonOnlyEscape   = regexp.MustCompile(`^\\(/|u[dD][89a-fA-F][[:xdigit:]]{2})`)
	colonOnNextLine  = regexp.MustCompile(`"(\n[ \n]*):`)
)

// forParser returns the lines as the parser can read them, and what mends the values that it makes of them.
func forParser(lines []string) ([]string, func(*yaml.Node)) {
	text := versionDirective.ReplaceAllString(strings.Join(lines, "\n"), "${1}1")
	if strings.HasPrefix(strings.TrimSpace(text), "{") && json.Valid([]byte(text)) {
		text = colonOnNextLine.ReplaceAllString(strings.ReplaceAll(text, "\t", " "), `":$1 `)
	}
	mend := func(*yaml.Node) {}
	if strings.ContainsAny(text, `\?`) || strings.Contains(text, ": :") {
		if s, ok := standInsFor(text); ok {
			text, mend = s.hide(text), s.restore()
		}
	}
	return strings.Split(text, "\n"), mend
}

func (s standIns) hide(text string) string {
	var out strings.Builder
	out.Grow(len(text))
	last := byte('\n') // the last character that is not a space
	for i := 0; i < len(text); i++ {
		c, rest := text[i], text[i+1:]
		standsAlone := rest == "" || strings.IndexByte(" \t\n", rest[0]) >= 0
		followsSpace := i > 0 && text[i-1] == ' '
		startsEntry := strings.IndexByte("\n[{,", last) >= 0 || followsSpace && strings.IndexByte("-?:", last) >= 0
		switch {
		case strings.HasPrefix(text[i:], `\\`):
			out.WriteString(`\\`)
			i++
		case c == '\\' && jsonOnlyEscape.MatchString(text[i:min(i+6, len(text))]):
			out.WriteString(s.backslash)
		case c == '?' && !(startsEntry && standsAlone):
			out.WriteString(s.question)
		case c == ':' && last == ':' && followsSpace && !standsAlone:
			out.WriteString(s.colon)
		default:
			out.WriteByte(c)
		}
		if c != ' ' && c != '\t' {
			last = c
		}
	}
	return out.String()
}

func (s standIns) restore() func(*yaml.Node) {
	asTyped := strings.NewReplacer(s.backslash, `\`, s.question, "?", s.colon, ":")
	escapes := regexp.MustCompile(s.backslash + `/|(` + s.backslash + `u[[:xdigit:]]{4})+`)
	unescape := func(escape string) string {
		if escape == s.backslash+"/" {
			return "/"
		}
		var halves []uint16
		for _, digits := range strings.Split(escape, s.backslash+"u")[1:] {
			half, _ := strconv.ParseUint(digits, 16, 16)
			halves = append(halves, uint16(half))
		}
		return string(utf16.Decode(halves))
	}
	return func(y *yaml.Node) {
		if y.Style&yaml.DoubleQuotedStyle != 0 && strings.Contains(y.Value, s.backslash) {
			y.Value = escapes.ReplaceAllStringFunc(y.Value, unescape)
		}
		y.Value = asTyped.Replace(y.Value)
	}
}

var (
	anchorOrAlias = regexp.MustCompile(`[&*][\pL\pN_./-]+`)
	plainName     = regexp.MustCompile(`^[\w-]+$`)
)

// withPlainAnchors renames anchors such as &größe and &seed.a, since the parser takes only
// ASCII letters, digits, - and _. A new name is as long as the old, and new to the file.
// It returns nil if there is nothing to rename.
func withPlainAnchors(lines []string) ([]string, func(*yaml.Node)) {
	text := strings.Join(lines, "\n")
	tokens := anchorOrAlias.FindAllString(text, maxMarks)
	taken := map[string]bool{}
	for _, token := range tokens {
		taken[token[1:]] = true
	}
	forward, back := map[string]string{}, map[string]string{}
	count := int64(0)
	for _, token := range tokens {
		name := token[1:]
		if token[0] != '&' || plainName.MatchString(name) || forward[name] != "" {
			continue
		}
		for length := len([]rune(name)); ; count++ {
			digits := strconv.FormatInt(count, 36)
			if len(digits) > length {
				break
			}
			if plain := strings.Repeat("_", length-len(digits)) + digits; !taken[plain] {
				forward[name], back[plain], taken[plain] = plain, name, true
				break
			}
		}
	}
	if len(forward) == 0 {
		return nil, nil
	}
	restore := func(y *yaml.Node) { y.Value = renamed(y.Value, back) }
	return slices.Collect(strings.SplitSeq(renamed(text, forward), "\n")), restore
}

func renamed(text string, names map[string]string) string {
	return anchorOrAlias.ReplaceAllStringFunc(text, func(token string) string {
		if name := names[token[1:]]; name != "" {
			return token[:1] + name
		}
		return token
	})
}
