// Package chromium gives the tests of a package one browser to share.
package chromium

import (
	"context"
	"os"
	"os/exec"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/cubeloom/cubeloom/internal/testkit"
)

// Patience is how long to wait for one thing. Only a hang exceeds it, even on a busy machine.
const Patience = 5 * time.Minute

var quit = func() {}

// Main runs a package's tests, and then closes the browser. Call it from TestMain.
func Main(m *testing.M) {
	m.Run()
	quit()
}

func program() string {
	for _, name := range []string{"chromium-headless-shell", "chrome-headless-shell", "chromium", "chromium-browser", "google-chrome"} {
		if found, err := exec.LookPath(name); err == nil {
			return found
		}
	}
	return ""
}

var browser = sync.OnceValues(func() (context.Context, error) {
	// The programs and flags are those of internal/studio/browser/harness.mjs, which gives their reasons.
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(program()), chromedp.WSURLReadTimeout(Patience), chromedp.Flag("no-sandbox", os.Geteuid() == 0),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-gpu-compositing", true), chromedp.Flag("disable-gpu-rasterization", true),
		chromedp.Flag("disable-accelerated-2d-canvas", true),
		chromedp.Flag("disable-features", "Translate,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup"))...)
	ctx, closeTab := chromedp.NewContext(allocator)
	quit = func() { closeTab(); stop() }
	return ctx, chromedp.Do(ctx)
})

// Tab opens a tab with storage of its own, until the test ends.
func Tab(t testing.TB) context.Context {
	t.Helper()
	if program() == "" {
		testkit.Missing(t, "Chromium on the PATH")
	}
	ctx, err := browser()
	if err != nil {
		t.Fatal(err)
	}
	ctx, closeTab := chromedp.NewContext(ctx, chromedp.WithNewBrowserContext())
	t.Cleanup(closeTab)
	return ctx
}
