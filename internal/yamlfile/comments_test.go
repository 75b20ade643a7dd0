package yamlfile

import (
	"strings"
	"testing"
)

func TestCommentsAreToldFromText(t *testing.T) {
	const text = `# 1
a: it's # 2, isn't it
b: "x \" # no
  # no" # 3
c: &c # 4
  !!str 'é'' # no' # 5
d: | # 6
   # no

   x # no
  # 7
e: [a#no, *c, # 8
  {f: }, "# no"]# 9
g: wrapped
  text#no # 10
h: >
# 11
...
# 12`
	const want = "# 1|# 2, isn't it|# 3|# 4|# 5|# 6|# 7|# 8|# 9|# 10|# 11|# 12|"
	for _, lineEnd := range []string{"\n", "\r\n", "\r"} {
		file := Parse("f", []byte(strings.ReplaceAll(text, "\n", lineEnd)))
		if got := strings.ReplaceAll(string(file.Comments()), "\n", "|"); got != want {
			t.Errorf("got %s (%v)", got, file.Err())
		}
	}
}
