package search

import (
	"context"
	"sync"
)

// callsPerLook keeps the looks at a context well under a millisecond apart, and out of the profile.
const callsPerLook = 256

// watch tells the searches for one pattern that their context has ended.
type watch struct {
	ctx      context.Context
	calls    uint
	hasEnded bool
}

func (w *watch) ended() bool {
	if w.calls%callsPerLook == 0 {
		w.hasEnded = w.ctx.Err() != nil
	}
	w.calls++
	return w.hasEnded
}

// ballBuilt starts to build the tables, and is closed when the first of them is ready.
// They serve every later search, so no context stops that work.
var ballBuilt = sync.OnceValue(func() <-chan struct{} {
	built := make(chan struct{})
	go loadTwoPhase() // it may be needed next, and is built on another core meanwhile
	go func() {
		loadBall()
		close(built)
	}()
	return built
})

func awaitTables(ctx context.Context) error {
	select {
	case <-ballBuilt():
	case <-ctx.Done():
	}
	return ctx.Err()
}
