//go:build !js

package pause

// Point marks a place where other work may go first.
func Point() {}
