package main

import (
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// newProgress returns a function that shows progress on a terminal, once the work
// has gone on for a moment, and nil anywhere else. It is safe for concurrent use.
func newProgress(what string) func(done, total int) {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil
	}
	var lock sync.Mutex
	var bar *progressbar.ProgressBar
	start, furthest := time.Now(), 0
	return func(done, total int) {
		lock.Lock()
		defer lock.Unlock()
		if bar == nil && done < total && time.Since(start) > 700*time.Millisecond {
			bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetDescription(what),
				progressbar.OptionShowCount(), progressbar.OptionClearOnFinish(), progressbar.OptionThrottle(100*time.Millisecond))
		}
		if furthest = max(furthest, done); bar != nil {
			_ = bar.Set(furthest) // a bar that cannot be drawn is no reason to stop
		}
	}
}
