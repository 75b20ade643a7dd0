package subject

// The outline.
const (
	// outlineSide is the longer side of an outline, in cells.
	outlineSide = 320
	// An outline is sure if two looks have this much in common, and it covers between these shares of the photo.
	agreement, leastShare, mostShare = 0.7, 0.04, 0.9
	// A photo with transparent parts is cut out already if the subject covers this much of the rest.
	cutOutShare = 0.6
	// An island or a hole is a crumb below this share of the subject.
	crumbShare = 0.03
	// An island is faint if its mean is below this.
	firm = 0.85
	// A plain backdrop may drift by backdropStep from cell to cell, and by backdropRange in all, in CIELAB.
	backdropStep, backdropRange = 3.5, 22
)
