package main

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"runtime"

	"github.com/spf13/cobra"
)

// serveFlags are those of a command that serves a page.
type serveFlags struct {
	cmd    *cobra.Command
	port   int
	noOpen bool
}

func addServeFlags(cmd *cobra.Command) *serveFlags {
	f := &serveFlags{cmd: cmd}
	cmd.Flags().IntVar(&f.port, "port", 0, "listen on port `N` (default: a free one)")
	cmd.Flags().BoolVar(&f.noOpen, "no-open", false, "print the address, and do not open a browser")
	return f
}

func (f *serveFlags) check() error { return checkRange(f.cmd, "port", f.port, 0, 65535) }

// announce prints the address and what is served there, and opens it.
func (f *serveFlags) announce(listener net.Listener, doing string) {
	address := "http://" + listener.Addr().String() + "/"
	endsByInterrupt.Store(true)
	say("%s", address)
	note("%s. Press Ctrl-C to stop.", doing)
	if !f.noOpen {
		go openBrowser(address)
	}
}

func openBrowser(address string) {
	opener := exec.Command("xdg-open", address)
	switch runtime.GOOS {
	case "darwin":
		opener = exec.Command("open", address)
	case "windows":
		opener = exec.Command("rundll32", "url.dll,FileProtocolHandler", address)
	}
	if opener.Run() != nil {
		fmt.Fprintln(os.Stderr, "No browser could be opened; open the address yourself.")
	}
}
