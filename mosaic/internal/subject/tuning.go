package subject

import "github.com/cubeloom/cubeloom/mosaic/internal/num"

// The outline. These were chosen by eye, on outlines drawn over every second photo of the sets in docs/performance.md,
// over crops of those, and over groups that were pasted together from them.
const (
	// An outline has at least photoCells along the photo, and subjectCells along the subject as far as the overview allows.
	photoCells, subjectCells = 320, 240
	// An outline is sure if two looks have this much in common, and it covers between these shares of the photo.
	leastAgreement, leastShare, mostShare = 0.85, 0.02, 0.85
	// With more than this in common, they earn two more looks. The corrected outline must share as much with them. It was chosen on all the photos.
	someAgreement = 0.6
	// A photo with transparent parts is cut out already if the subject covers this much of the rest.
	cutOutShare = 0.6
	// An island or a hole is a crumb below these shares of the subject, and so is an island whose mean is not firm.
	islandShare, holeShare, firm = 0.05, 0.01, 0.85
	// The network is taken to be wrong with the chance networkDoubt, and what it sees only upright is subject with the chance uprightOnly.
	networkDoubt, uprightOnly = 0.02, 0.4
	// Colors add a cell if its vote is voteLead above a half. It and the last two were chosen on all the animals.
	voteLead = 0.12
	// An outline is soft within softRim of a half. No color is taken to be rarer than leastColorShare.
	softRim, leastColorShare = 0.1, 1e-4
	// These bound the work.
	mostHeadLooks, sweeps, strokeRounds = 12, 2, 4

	// The rest is in units of CIELAB. A way costs cellCost for each cell.
	cellCost = 0.3
	// A color must be strokeDoubt times as common in a stroke's region as outside, and about twice that where the way costs strokeReach.
	strokeDoubt, strokeReach = 0.95, 800
	// Colors vote in so many bins of binWidth along each axis. A cell takes the share voteLink of a like neighbor's vote, and half that across voteEdge.
	bins, binWidth, voteLink, voteEdge = 24, 6, 0.92, 8
	// A plain backdrop may drift by backdropStep from cell to cell, and by backdropRange in all.
	backdropStep, backdropRange = 3.5, 22
)

// The frame of a whole subject, chosen by eye on the tuning half of the animals in docs/performance.md.
const (
	// subjectAir and logoAir are the room on each side, as a share of the length.
	subjectAir, logoAir = 0.04, 1.0 / 30
	// logoRoom is the same between a logo and a shape's gaps.
	logoRoom = 0.12
	// upperShare of a subject's height is taken to hold its head.
	upperShare = 0.6
	// slightCrop is the share of a subject or a face that may be lost, to save the wall a margin.
	slightCrop = 0.05
)

// A face that scores under clearFace must be this red in CIELAB, and this red for its yellow. In the tuning
// halves, dogs scored up to 60 and people from 72, and the faces in color had a red of 8 or more.
const clearFace, skinRed, skinRedToYellow = 100, 5, 0.45

// The frame for people, in sizes of a face. These were chosen by eye, on the tuning half of the people and on groups put together from it.
const (
	// GoodFace is the stickers that a face needs across for a good likeness. The frame gives up hair to reach that.
	GoodFace = 28
	// hairReach is how far beyond HeadOval a head's hair may go, and shoulderReach how far to each side its body may.
	hairReach, shoulderReach = 1.7, 2
	// neck is what a wall of any shape shows below the chin.
	neck = 0.35
	// leastCompanion is the area from which something that stands apart from the people is framed with them.
	leastCompanion = 1.5
	// On a shape, a sticker of a face, and one from the brows to the lips, are missed so many times as much as one of hair or clothes.
	faceWorth, featuresWorth = 2, 10
)

var (
	// headRoom is the room around a head, by the stickers on the wall's shorter side.
	headRoom = num.Curve{{30, 0}, {60, 0.06}, {150, 0.25}}
	// A head without a face is a part of the outline that has all of onHead, and none of besideHead.
	onHead     = []num.Point{{Y: -0.4}, {X: -0.3}, {X: 0.3}, {Y: 0.8}}
	besideHead = []num.Point{{Y: -1.2}, {X: -1, Y: -0.2}, {X: 1, Y: -0.2}}
)
