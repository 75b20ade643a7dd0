package settings

// Earlier releases recorded a mosaic's command in a comment at the head of its design, in one of two forms:
//
//	# A mosaic. Each letter is a sticker, and may be edited. It was made with
//	#   cubeloom mosaic ../me.jpg --cubes 20x30
//	# which came to --style face --crop 243,0,591,887 --colors blue,red,orange,yellow,white
//	# To change one thing, give this file to that command in place of the photo, and add a flag.
//
//	# A mosaic of me.jpg, made with --style portrait. Each letter is a sticker, and may be edited.

import (
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cubeloom/cubeloom/internal/base/shell"
	"github.com/cubeloom/cubeloom/internal/base/textfile"
	"github.com/cubeloom/cubeloom/internal/base/words"
)

const byteOrderMark = "\uFEFF"

var (
	line        = regexp.MustCompile(`[^\r\n]*(\r\n?|\n|$)`)
	commandLine = regexp.MustCompile(`^#\s+((?:& )?cubeloom mosaic .*)`)
	lookLine    = regexp.MustCompile(`^# A mosaic of (.+), made with (--style .*)\. Each letter is a sticker, and may be edited\.$`)
	cropLine    = regexp.MustCompile(`# which came to --style \S+ --crop[ =]"?([-0-9,]+)`)
	otherLine   = regexp.MustCompile(`^# (A mosaic\. Each letter .* It was made with|which came to --style .*|To change one thing, give .* add a flag\.)$`)
)

// ReadHeading returns the settings in the heading of a file from an earlier release, and the number of their line,
// which is 0 if there are none. The second form has no size.
func ReadHeading(content []byte) (s Mosaic, number int, err error) {
	for i, text := range line.FindAllString(string(textfile.Decode(content)), -1) {
		text = strings.TrimSpace(text)
		if match := commandLine.FindStringSubmatch(text); match != nil {
			args, _ := shell.Args(match[1])
			err = s.readArgs(args[1:])
			return s, i + 1, err
		}
		if match := lookLine.FindStringSubmatch(text); match != nil {
			s.Photo = match[1]
			err = s.readArgs(strings.Fields(match[2]))
			return s, i + 1, err
		}
	}
	return s, 0, nil
}

// HeadingCrop returns the crop that such a heading says the front photo came to, or "".
func HeadingCrop(content []byte) string {
	if match := cropLine.FindSubmatch(textfile.Decode(content)); match != nil {
		return string(match[1])
	}
	return ""
}

// WithoutHeading returns a file in UTF-8 without the heading that ReadHeading reads. Other comments stay.
func WithoutHeading(content []byte) []byte {
	_, recordedAt, _ := ReadHeading(content)
	text, hasMark := strings.CutPrefix(string(content), byteOrderMark)
	var kept []byte
	if hasMark {
		kept = []byte(byteOrderMark)
	}
	for i, text := range line.FindAllString(text, -1) {
		if i+1 != recordedAt && !otherLine.MatchString(strings.TrimSpace(text)) {
			kept = append(kept, text...)
		}
	}
	return kept
}

func (s *Mosaic) readArgs(args []string) error {
	fields := s.fields()
	for len(args) > 0 {
		arg := args[0]
		if args = args[1:]; !strings.HasPrefix(arg, "-") {
			if s.Photo != "" {
				return errors.New("it names more than one photo")
			}
			s.Photo = arg
			continue
		}
		key, value, hasValue := strings.Cut(strings.TrimLeft(arg, "-"), "=")
		i := slices.IndexFunc(fields, func(f field) bool { return f.key == key })
		switch {
		case i < 0 && !slices.Contains([]string{"o", "output", "sheet", "force"}, key): // those only say where it went
			return errors.New(words.Unknown("flag", key, Keys()))
		case hasValue:
		case key == "force" || i >= 0 && fields[i].value.Kind() == reflect.Bool:
			value = "true"
		case len(args) == 0:
			return fmt.Errorf("%s needs a value", arg)
		default:
			value, args = args[0], args[1:]
		}
		if i >= 0 && value != "" && fields[i].set(value) != nil {
			return fmt.Errorf("--%s cannot be %s", key, words.Quote(value))
		}
	}
	return nil
}

// set takes a flag's value.
func (f field) set(text string) (err error) {
	switch to := f.value.Addr().Interface().(type) {
	case *bool:
		*to, err = strconv.ParseBool(text)
	case **int:
		*to = new(0)
		**to, err = strconv.Atoi(text)
	case *[]string:
		*to = append(*to, splitList(text)...)
	case *string:
		*to = text
	}
	return err
}
