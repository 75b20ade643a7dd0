package studio

// photoMemory is what the photo jobs keep from one to the next.
type photoMemory struct{}
