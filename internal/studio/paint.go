package studio

// paintMemory is what the paint jobs keep from one to the next.
type paintMemory struct{}
