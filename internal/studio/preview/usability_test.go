package preview

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/png"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/cubeloom/cubeloom/designs"
	"github.com/cubeloom/cubeloom/internal/testkit"
)

func (b browser) run(script string) {
	b.Helper()
	b.do(chromedp.Evaluate[chromedp.Void]("{" + script + "; undefined }"))
}

// holds waits until an expression is true in the page.
func (b browser) holds(expression string) {
	b.Helper()
	b.until(expression, func() bool {
		is, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool]("Boolean("+expression+")"))
		return is
	})
}

func (b browser) hides(id string) {
	b.Helper()
	b.holds(fmt.Sprintf("!document.getElementById(%q).checkVisibility()", id))
}

func (b browser) press(id string) {
	b.Helper()
	b.run(fmt.Sprintf("const button = document.getElementById(%q); button.focus(); button.click()", id))
}

// inSight waits until all of an element is on the screen.
func (b browser) inSight(id string) {
	b.Helper()
	b.holds(fmt.Sprintf("(r => r.height && r.top >= 0 && r.bottom <= innerHeight)(document.getElementById(%q).getBoundingClientRect())", id))
}

// catchDownloads keeps the last download in the page's "saved", in place of the disk.
func (b browser) catchDownloads() {
	b.run(`let blob;
		URL.createObjectURL = (made) => { blob = made; return "" };
		HTMLAnchorElement.prototype.click = function () {
			const reader = new FileReader();
			reader.onload = () => window.saved = { name: this.download, content: reader.result.split(",")[1] };
			reader.readAsDataURL(blob);
		}`)
}

// savedCover saves the picture and returns how many of its pixels are opaque, and how many of those are bright red.
func (b browser) savedCover() (opaque, red int) {
	b.Helper()
	b.run("window.saved = null")
	b.press("picture")
	b.holds("window.saved")
	text, _ := chromedp.Run(b.ctx, chromedp.Evaluate[string]("saved.content"))
	file, _ := base64.StdEncoding.DecodeString(text)
	picture, err := png.Decode(bytes.NewReader(file))
	if err != nil || picture.Bounds().Size() != image.Pt(1400, 1400) {
		b.Fatalf("the picture is not a PNG of 1400×1400: %v", err)
	}
	for i := range 140 * 140 {
		r, g, _, a := picture.At(i%140*10, i/140*10).RGBA()
		if a == 0xffff {
			opaque++
		}
		if a == 0xffff && r > 3*g && r > 0x5000 {
			red++
		}
	}
	return opaque, red
}

func TestTheCardOnAPhone(t *testing.T) {
	_, menger, _ := designs.File("menger")
	b := openBrowser(t, standalone(t, string(menger)))
	b.do(chromedp.EmulateViewport(390, 720, chromedp.EmulateTouch, chromedp.EmulateMobile))
	b.says("verdict", "Buildable")
	b.holds(`document.getElementById("view").width === 390`)
	b.run(`addEventListener("click", (event) => window.clicked = event.target.id)`)
	b.do(chromedp.TapXY(190, 335))
	b.holds(`window.clicked === "view"`)
	b.says("position", "[2, 0, 2]")
	b.says("hold", "Hold a solved")
	b.inSight("cube")
	b.holds(`document.getElementById("cube").getBoundingClientRect().top >= document.getElementById("view").getBoundingClientRect().bottom`)

	t.Log("the card leads to the help")
	b.press("explain")
	b.says("help", "clockwise as if you faced")
	b.holds(`document.getElementById("help").open`)
	b.do(chromedp.KeyEvent("?"))
	b.holds(`!document.getElementById("help").open`)

	t.Log("Escape closes the card, wherever the focus is")
	b.do(chromedp.KeyEvent(kb.Escape))
	b.hides("cube")
}

func TestThePageIsTrueToWhatItShows(t *testing.T) {
	testkit.Long(t)
	path, address, stop := serve(t, block, 0)
	b := openBrowser(t, address)
	b.says("verdict", "Buildable")
	b.catchDownloads()

	t.Log("the arrows work after a button")
	b.press("reset")
	b.do(chromedp.KeyEvent(strings.Repeat(kb.ArrowLeft, 20)))
	b.shows("RBG")
	b.do(chromedp.KeyEvent("0"))

	t.Log("the picture has the marks, the zoom and the peeling; a peeled cube's card closes")
	whole, red := b.savedCover()
	b.set("marks", "checked", "true")
	if _, marked := b.savedCover(); marked >= red {
		t.Errorf("%d red pixels, and %d when marks have paled them", red, marked)
	}
	b.set("marks", "checked", "false")
	b.do(chromedp.MouseClickXY(440, 260))
	b.says("position", ", 1, ")
	b.set("peel", "value", "1")
	b.hides("cube")
	b.do(chromedp.KeyEvent("-"))
	// Zooming alone leaves 64% of the area, and peeling alone about 70%.
	if left, _ := b.savedCover(); left == 0 || left > whole*55/100 {
		t.Errorf("%d of %d pixels are left", left, whole)
	}
	b.set("peel", "value", "0")
	b.do(chromedp.KeyEvent("0"))

	t.Log("a guide has the name of the design that is in it")
	os.WriteFile(path, []byte(farOverride), 0o666)
	b.says("name", "Far")
	b.run(`const ask = fetch;
		window.fetch = async (route, options) => {
			const response = await ask(route, options);
			if (route.startsWith("guide")) await new Promise((resolve) => window.release = resolve);
			return response;
		}`)
	b.press("guide")
	b.holds("window.release")
	os.WriteFile(path, []byte(strings.Replace(farOverride, "Far", "Later", 1)), 0o666)
	b.says("name", "Later")
	b.run("release()")
	b.holds(`saved.name === "Far.pdf"`)

	t.Log("it holds no connection, and so follows the file with one of the browser's six to spare")
	b.run(`window.streams = Array.from({ length: 5 }, () => new EventSource("events"))`)
	b.holds("streams.every((stream) => stream.readyState === EventSource.OPEN)")
	os.WriteFile(path, []byte(farOverride), 0o666)
	b.says("name", "Far")
	b.run("for (const stream of streams) stream.close()")

	t.Log("the slider tells of overrides that it drops")
	b.set("iteration", "value", "1")
	b.says("verdict", "overrides do not fit iteration 1")
	b.says("problems", "without the file's overrides")
	b.holds(`document.getElementById("guide").disabled`)

	t.Log("without graphics it says so and follows the file, and it draws again when they are back")
	b.run(`window.graphics = document.getElementById("view").getContext("webgl2").getExtension("WEBGL_lose_context");
		graphics.loseContext()`)
	b.says("error", "3D graphics")
	os.WriteFile(path, []byte(block), 0o666)
	b.says("name", "<img")
	b.run("graphics.restoreContext()")
	b.hides("error")
	b.shows("YRB")

	t.Log("a stopped server is told in sight, and in plain words at a click")
	stop()
	b.says("error", "The preview has stopped")
	b.do(chromedp.MouseClickXY(440, 260))
	b.says("hold", "The preview has stopped")
	b.do(chromedp.EmulateViewport(390, 720))
	b.run("scrollTo(0, document.body.scrollHeight)")
	b.inSight("error")
}
