package guide

import (
	"bytes"
	"compress/zlib"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

// savedBy runs a command in a folder with a.pdf and b.pdf, and returns the out.pdf that it writes.
func savedBy(t *testing.T, command, a, b string) string {
	t.Helper()
	args, folder := strings.Fields(command), t.TempDir()
	testkit.Need(t, args[0])
	os.WriteFile(filepath.Join(folder, "a.pdf"), []byte(a), 0o600)
	os.WriteFile(filepath.Join(folder, "b.pdf"), []byte(b), 0o600)
	run := exec.Command(args[0], args[1:]...)
	run.Dir = folder
	said, runErr := run.CombinedOutput()
	out, err := os.ReadFile(filepath.Join(folder, "out.pdf"))
	if err != nil {
		t.Fatalf("%v: %s", runErr, said)
	}
	return string(out)
}

func TestAPDFThatAnotherProgramHasSaved(t *testing.T) {
	p := planOf(t, "name: 1 0 obj (endobj\n"+picture(3, 2, 1))
	first, second := pdfOf(t, p), pdfOf(t, planOf(t, picture(3, 2, 2)))
	const gs = "gs -q -dBATCH -dNOPAUSE -sDEVICE=pdfwrite -sOutputFile=out.pdf "
	for command, want := range map[string]string{
		"qpdf --stream-data=uncompress a.pdf out.pdf":              "",
		"qpdf --qdf a.pdf out.pdf":                                 "",
		"qpdf --object-streams=generate --linearize a.pdf out.pdf": "",
		"mutool clean -d a.pdf out.pdf":                            "",
		"mutool clean -a a.pdf out.pdf":                            "",
		"mutool clean -E rc4-40 -O owner a.pdf out.pdf":            "",
		"mutool clean -d -E rc4-128 -O owner a.pdf out.pdf":        "",
		"mutool clean -E aes-128 -O owner a.pdf out.pdf":           "",
		"mutool clean -d -E aes-256 -O owner a.pdf out.pdf":        "",
		gs + "a.pdf":                                        "",
		gs + "-sOwnerPassword=owner a.pdf":                  "",
		"mutool clean -E aes-128 -U user a.pdf out.pdf":     "only with a password",
		"qpdf --encrypt user owner 256 -- a.pdf out.pdf":    "only with a password",
		gs + "a.pdf b.pdf":                                  "several guides",
		"qpdf a.pdf --pages a.pdf b.pdf -- out.pdf":         "several guides",
		"qpdf --empty --pages a.pdf -- out.pdf":             "has no plan inside",
		"qpdf a.pdf --pages a.pdf 2-z -- out.pdf":           "",
		"qpdf a.pdf --add-attachment b.pdf -- out.pdf":      "",
		"qpdf --decrypt --recompress-flate a.pdf out.pdf":   "",
		"mutool merge -o out.pdf a.pdf b.pdf":               "several guides",
		"mutool clean -gggg -s -z -E aes-256 a.pdf out.pdf": "",
	} {
		t.Run(command, func(t *testing.T) {
			got, err := ReadPlan(t.Context(), "out.pdf", strings.NewReader(savedBy(t, command, first, second)))
			switch {
			case want == "" && (err != nil || jsonOf(t, got) != jsonOf(t, p)):
				t.Errorf("the plan is not the same: %v", err)
			case want != "" && (err == nil || !strings.Contains(err.Error(), want) || errors.Is(err, ErrNotGuide)):
				t.Errorf("want %q, got %v", want, err)
			}
		})
	}
}

func TestAnAttachmentPastTheLimitIsRefused(t *testing.T) {
	testkit.Long(t)
	file := bytes.NewBufferString("%PDF-1.4\n1 0 obj\n<< /Type /EmbeddedFile /Filter /FlateDecode >>\nstream\n")
	w, _ := zlib.NewWriterLevel(file, zlib.BestSpeed)
	for range maxPlanBytes>>20 + 1 {
		w.Write(make([]byte, 1<<20))
	}
	w.Close()
	if _, err := Read(t.Context(), "a.pdf", file, nil); !errors.Is(err, ErrTooLarge) {
		t.Error(err)
	}
}

func FuzzReadPlan(f *testing.F) {
	p := planWith(f, picture(1, 2, 2), Options{From: planOf(f, picture(2, 1, 1)).Built()})
	f.Add(jsonOf(f, p))
	f.Add(csvOf(f, p))
	f.Add("%PDF-1.4\n1 0 obj <</Filter/Standard/R 6/U(a\\1)/AESV3>> endobj 2 0 obj <</Length 3>>stream\n<a>\nendstream endobj")
	f.Fuzz(func(t *testing.T, content string) {
		if p, err := ReadPlan(t.Context(), "a", strings.NewReader(content)); err == nil {
			if err := readPlan(t, "a", jsonOf(t, p)).CheckReplacement(p); err != nil {
				t.Errorf("written and read again, it is another plan: %v", err)
			}
		}
	})
}
