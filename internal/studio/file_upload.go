package studio

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"slices"
	"sync"
)

const (
	// MaxBody is the most bytes that a request may have.
	MaxBody = 100 << 20
	// The engine keeps at most uploadsKept uploads, of maxHeld bytes in all. That is enough for any one job.
	uploadsKept = 6
	maxHeld     = 3 * MaxBody
)

// ErrTooLarge refuses a body of more than MaxBody.
var ErrTooLarge = fmt.Errorf("this file is past the studio's limit of %d MiB; save a smaller one, or use the commands",
	MaxBody>>20)

// uploadID names a file by its content, so it stays valid when the engine is restarted.
type uploadID string

// fingerprint is revise.Fingerprint of the file. The page relies on it being the start of the id.
func (id uploadID) fingerprint() string { return string(id[:min(len(id), 16)]) }

type missingUpload uploadID

func (missingUpload) Error() string { return "a file that this work needs is gone; open it again" }

type upload struct {
	id      uploadID
	content []byte
}

// uploads are the files that the page has sent, the latest used last. They are never written to disk.
type uploads struct {
	lock sync.Mutex
	held []upload
}

func receiveUpload(c *call, content []byte) (Reply, error) {
	if len(content) > MaxBody {
		return Reply{}, ErrTooLarge
	}
	sum := sha256.Sum256(content)
	id := uploadID(hex.EncodeToString(sum[:]))
	c.uploads.lock.Lock()
	defer c.uploads.lock.Unlock()
	c.uploads.hold(upload{id, content})
	return replyOf(id)
}

func (u *uploads) hold(latest upload) {
	u.held = slices.DeleteFunc(u.held, func(other upload) bool { return other.id == latest.id })
	u.held = append(u.held, latest)
	total := 0
	for i, held := range slices.Backward(u.held) {
		if total += len(held.content); total > maxHeld || len(u.held)-i > uploadsKept {
			u.held = slices.Delete(u.held, 0, i+1)
			return
		}
	}
}

// contentOf returns an upload. Its error has the page send the file again and repeat the job.
func (c *call) contentOf(id uploadID) ([]byte, error) {
	c.uploads.lock.Lock()
	defer c.uploads.lock.Unlock()
	at := slices.IndexFunc(c.uploads.held, func(held upload) bool { return held.id == id })
	if at < 0 {
		return nil, missingUpload(id)
	}
	found := c.uploads.held[at]
	c.uploads.hold(found)
	return found.content, nil
}
