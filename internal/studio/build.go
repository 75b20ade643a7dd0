package studio

// buildMemory is what the build jobs keep from one to the next.
type buildMemory struct{}
