package main

import (
	"net"
	"testing"

	"github.com/spf13/cobra"
)

func TestTheStudioTakesAFreePortOnlyWhenItsOwnIsInUse(t *testing.T) {
	serving := addServeFlags(&cobra.Command{})
	listen := func(usual int) (net.Listener, int) {
		listener, err := listenForStudio(serving, usual)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { listener.Close() })
		return listener, listener.Addr().(*net.TCPAddr).Port
	}
	first, usual := listen(0)
	if _, port := listen(usual); port == usual {
		t.Errorf("two studios have port %d", port)
	}
	first.Close()
	if _, port := listen(usual); port != usual {
		t.Errorf("got port %d, want %d", port, usual)
	}
}
