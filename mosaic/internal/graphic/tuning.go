package graphic

// The tuned numbers of flat pictures. They were chosen by eye on flags, logos, cartoons and sprites, like those
// that the tests draw. Distances between shades are in CIELAB, unless a line says otherwise.

// Finding and tracing the shades.
const (
	// Of mostShades, lineShades are kept for thin lines.
	surveySide, narrowestSurvey, glanceSide, mostShades, lineShades = 128, 8, 48, 16, 2
	// A pixel is of a shade within sameShade and of its area within nearShade, and two shades are at least otherShade apart.
	sameShade, nearShade, otherShade, gatheredReach = 4, 8, 13, 0.6 * otherShade
	// A shade needs one sample in rarestShade, and so many times that if it may be a soft edge, or is a line's.
	rarestShade, softEdgeFactor, lineFactor = 1500, 4, 2
	// mixReach is how far, in levels of sRGB, compression may move a pixel from a mix of two shades. Within closeMix it surely is one.
	mixReach, closeMix, simplerBy = 42, 21, 10
	// A soft edge is at most edgeReach pixels from its areas. An outline is below surelyGround where nothing but ground is.
	tracedPixels, fewestPerSticker, mostPerSticker, edgeReach, surelyGround = 200_000, 2, 12, 3, 0.1
	// A thin line is kept if its width in stickers times its contrast comes to faintestLine. Against what is transparent, that is clearContrast.
	faintestLine, clearContrast, lineHueShare = 6, 70, 0.3
	// A line goes on for so many thirds of a sticker. The color in a sticker's middle gets a bonus, which breaks a tie.
	followedThirds, middleBonus = 2, 0.01
)

// Telling a flat picture from a photo.
const (
	// Flatness is 2 for areas of exact shades, and about 0.4 for a photo, which changes a little everywhere.
	// Few photos reach likely, and none with a face reaches sure.
	possible, likely, sure, edgeWeight                                               = 0.68, 0.84, 1.1, 0.5
	stillStep, edgeStep, dullReach, fewInks, rarestSubject                           = 0.55, 20, 30, 6, 500
	fewStrays, fewStill, someVivid, cartoonEdges, smudgedEdges, mostlyAll, nearlyAll = 0.02, 0.05, 0.1, 0.2, 0.25, 0.85, 0.9
	// A logo's ground has so much of the picture's rim: if it is transparent, white, or of any shade.
	clearEighths, whiteEighths, surroundingPercent = 1, 5, 99
	// A sprite's limits, in pixels and shades. cubeLike is the greatest NameDistance at which its shade stands for a sticker color.
	largestFile, mostAcross, mostUnenlarged, fewestEnlarged, mostDistinct, fewestEdges, cubeLike = 2048, 128, 64, 8, 24, 5, 30 * 30
)

// Naming the shades.
const (
	// lostOutlineCost is what a shade pays for losing all its outline. A fringe, fringeWidth pixels wide, may lose fringeLoss for free.
	lostOutlineCost, fringeWidth, fringeLoss = 170, 1.5, 0.65
	noticeableLoss, noticeableWeight         = 0.25, 0.1
	// A gray has at most grayChroma. One shade may be another's shading up to a distance, and is another thing from a second one on.
	grayChroma, sameHue, shading, otherTone, otherColor, grayShading, otherGray, thingHueShare = 12, 0.9, 20, 34, 36, 30, 45, 0.5
	// What a color pays in place of a shade with a hue, and in place of a gray.
	hueMisfit, farthestName, huedToneMisfit                  = 1.2, 60, 0.1
	blueForGray, orangeForGray, otherForGray, grayToneMisfit = 32, 50, 36, 0.3
	// How far a shade may be from one that is asked for, by shade.Distance. A name such as navy stands for a wider range than digits do.
	digitsReach, nameReach = 12, 18
	// The bounds of the words in describe. A color is dark or light from toneStep beyond its usual tone, which is usualLift above its sticker's.
	lightestBlack, middleTone, darkestWhite, toneStep, usualLift = 20, 55, 92, 18, 5
	brownChroma, faintTint, purpleRed, paleBlue                  = 60, 20, 0.8, 0.5
)

// Finding lettering.
const (
	// drawingSide is the most pixels on a side at which a flat picture is searched, and smallestMark is in those.
	drawingSide, smallestMark, fewestLetters, mostMarks = 768, 4, 3, 2000
	// widestStroke is a share of a mark's size. A disk comes to 0.39, and a bold letter to about 0.22.
	// The letters of a word are at most tallestLetter times as large as their neighbors.
	widestStroke, tallestLetter = 0.3, 2
	// A letter has faintestMark of contrast on clearShare of its outline. Two are alike if likeMarks of their ink differs, besides edgePixels.
	faintestMark, clearShare, likeMarks, edgePixels = 25, 0.75, 0.1, 3
)
