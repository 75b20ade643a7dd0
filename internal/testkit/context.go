package testkit

import (
	"context"
	"sync/atomic"
	"testing"
)

// EndsAfter returns a context that is canceled once its Err has answered nil so
// many times. It stops work in the middle without the help of a clock.
func EndsAfter(t testing.TB, looks int) context.Context {
	ctx, cancel := context.WithCancel(t.Context())
	t.Cleanup(cancel)
	c := &countdown{Context: ctx, cancel: cancel}
	c.looksLeft.Store(int64(looks))
	return c
}

type countdown struct {
	context.Context
	cancel    context.CancelFunc
	looksLeft atomic.Int64
}

func (c *countdown) Err() error {
	if c.looksLeft.Add(-1) < 0 {
		c.cancel()
	}
	return c.Context.Err()
}
