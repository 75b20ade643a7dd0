module github.com/cubeloom/cubeloom

go 1.26.0

require (
	github.com/lucasb-eyer/go-colorful v1.4.1
	golang.org/x/text v0.44.0
	gopkg.in/yaml.v3 v3.0.1
)
