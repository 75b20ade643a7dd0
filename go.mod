module github.com/cubeloom/cubeloom

go 1.26.0

require (
	codeberg.org/go-pdf/fpdf v0.12.0
	github.com/fogleman/gg v1.3.0
	github.com/lucasb-eyer/go-colorful v1.4.1
	github.com/rogpeppe/go-internal v1.16.0
	github.com/spf13/cobra v1.10.2
	golang.org/x/image v0.48.0
	gopkg.in/yaml.v3 v3.0.1
	pgregory.net/rapid v1.3.0
)
