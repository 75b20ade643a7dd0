// Command gen copies pigo's face cascade and its license from the module into the current folder.
package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	folder, err := exec.Command("go", "list", "-m", "-f", "{{.Dir}}", "github.com/esimov/pigo").Output()
	if err != nil {
		log.Fatal(err)
	}
	for from, to := range map[string]string{"cascade/facefinder": "facefinder", "LICENSE": "facefinder.LICENSE"} {
		content, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(folder)), from))
		if err == nil {
			err = os.WriteFile(to, content, 0o666)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
}
