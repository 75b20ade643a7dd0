package dither

import (
	"github.com/cubeloom/cubeloom/cube"
	"github.com/cubeloom/cubeloom/mosaic/internal/num"
)

// The eye, and the styles that only follow it. These were chosen for the tone score of docs/performance.md, and by eye.
// Blurs are in stickers, and prices are against 1 for a window that has lost all its structure.
const (
	nearBlur, farBlur, meanBlur = 0.5, 1, 1.2
	leastHueBlur, mostHueBlur   = 0.4, 1.6 // at no strength and at full strength
	// The importance of the mean tone at full strength, and of each coordinate of hue.
	toneImportance, hueImportance = 0.0016, 0.0012
	// leastStructure keeps the quadratic curved where a window is nothing like the photo.
	leastStructure = 0.6
	// firstHeat is how much worse a change may make the picture in the first pass. It falls to
	// nothing for the last coldPasses, and lets the stickers out of arrangements that no one change improves.
	firstHeat                                               = 0.04
	improvingPasses, scenePasses, keepingPasses, coldPasses = 30, 10, 6, 4
	// The Color style multiplies a chroma by at most saturationGain, up to that of stickers.
	saturationGain, stickerChroma, diffusedHueShare = 3, 70, 0.15
	// mostError is all that diffusion passes on, since what no sticker can match must not pile up.
	mostError = 60
)

// The adjustments, in lightness.
const (
	sharpenBlur, sharpenGain      = 1.2, 2
	contrastPivot, brightnessGain = 66, 0.4
	// A photo with a smaller range than blankRange is not stretched, since its noise is not worth showing.
	blankRange = 4
	// A threshold can move beyondEnds past the darkest or the lightest tone, since much of a photo lies at the very ends.
	beyondEnds = 8
)

// Changes that cubes, turns or a revision force.
const (
	// FixedPrice is for changing a fixed sticker, keptPrice for a kept one, and lastResortPrice for green where the eye sees no hue.
	FixedPrice, keptPrice, lastResortPrice = 30, 0.3, 0.8
	// An area of a flat picture takes its earlier color if it has fewestRenamed stickers, and more than renamedShare of them had it.
	fewestRenamed, renamedShare = 9, 0.8
)

// changeImportance is that of each coordinate of CIELAB, in a picture that was made without an eye.
var changeImportance = [3]float32{0.004, 0.0005, 0.0005}

// Scenes. These were chosen by eye on the tuning halves of the places and the unsure animals in
// docs/performance.md, as the calmest that keep the tone and the hue of its three scenes.
const (
	// A shade has no hue up to faintChroma, and a clear one from clearChroma on. Red paint is pale up to paleChroma.
	faintChroma, coolChroma, someChroma, clearChroma, paleChroma = 4, 7, 10, 13, 40
	// Cosines of the angle to a color's hue, and for the last two to teal.
	closeHue, sameHue, nearHue, otherHue, coolHue, paleCoolHue = 0.98, 0.92, 0.72, -0.2, -0.16, 0.1
	// A photo is a scene if more than huedShare of surveySide² samples are not near orange, and else gray if grayShare have less than someChroma.
	surveySide, huedShare, grayShare = 48, 0.125, 0.75
	// Blue may stand for a shade of any hue up to blackTone, and for none from middleTone on.
	blackTone, middleTone, paleTone = 20, 50, 65
	// What a sticker pays for its hue. White pays in place of a vivid shade, and blue in place of a dark one.
	wrongHueCost, whiteCost, blackCost, greenInBlueCost, yellowLawnCost = 0.7, 0.31, 0.035, 0.05, 0.08
	// What is not blue pays lostInSkyCost for blue, if skyShare of the stickers within about skyReach are, and leastSky of the picture.
	lostInSkyCost, skyShare, skyReach, leastSky = 2, 0.1, 8, 0.1
	// So does a narrow thing that loses clearLoss of the blue around it, beyond usualLosses times the picture's median loss. Up to faintLoss it pays nothing.
	usualLosses, faintLoss, clearLoss = 4, 0.12, 0.16
	// From hazeTone on, it is haze or a thin cloud unless it is also hazeDepth darker than the stickers within about nearbyBlur.
	// If it is lineDepth darker, the eye is told that it is redOverBlue lighter than they are.
	hazeTone, hazeDepth, nearbyBlur, lineDepth, redOverBlue = 38, 8.5, 2, 10, 3
	// A blue area can carry otherHueShare of other hues, and pays by otherHueImportance for the square of the difference.
	otherHueShare, otherHueImportance = 0.24, 2.8

	// grain is the blur that hides single stickers.
	grain = 0.6
	// An area holds the shades within areaReach in CIELAB, with hue counting by areaHueShare.
	areaReach, areaHueShare = 35, 4
	// An area is calm if its lightness strays from its mean by smoothTexture, and not at all from busyTexture on.
	smoothTexture, busyTexture = 1.5, 7.5
	// Texture is spared if it is faintTexture of the range of tones, but not from neededTexture on, unless leastSubjectPercent may be a subject.
	faintTexture, neededTexture, leastSubjectPercent = 0.04, 0.06, 2
	mostSpared                                       = 0.6
	// A calm area pays areaCalm for each edge, and calmHueGain times as much for hues. It goes hueToneShare of the way to its color's tone.
	areaCalm, warmCalmShare, calmHueGain, hueToneShare = 0.14, 0.3, 3.1, 0.25
	redToneShare                                       = 0.8 // the same for a vivid red, which would else be taken for a light warm tone
	// What a step of lightness costs, squared, in choosing an area's color and a sticker's first one.
	areaToneCost, firstToneCost = 0.0001, 0.0003
	sceneSpeckPrice             = 0.45

	// A scene behind a subject is blurred by behindBlur. A color pays all of rimColorCost
	// where the subject's rim gives it rimShare of the stickers within about rimReach.
	behindBlur, rimColorCost, rimShare, rimReach = 1.2, 3, 0.04, 1.2

	// With few colors, a hue is kept if it costs at most keptLoss more than with six, and is gray from lostLoss on.
	wrongToneCost, keptLoss, lostLoss = 0.0005, 0.05, 0.15
)

var (
	// inGray is what each color pays where the photo has no hue.
	inGray = [7]float32{cube.Red: 0.1, cube.Orange: 0.25, cube.Yellow: 0.1, cube.Green: 0.1}
	// namedHues is where people would put each color's name. A sky is far greener than a blue sticker, and a leaf yellower than a green one.
	namedHues = [7]num.Point{
		cube.Yellow: num.Direction(92), cube.Red: num.Direction(22), cube.Orange: num.Direction(52),
		cube.Blue: num.Direction(258), cube.Green: num.Direction(135),
	}
	teal = num.Direction(204)
)

// The ground. These were chosen by eye, on the tuning halves of the people and the animals in docs/performance.md.
const (
	// rimTrust is how much a sticker on the subject's rim counts toward its own color, against 1 for one inside.
	rimTrust = 0.1
	// Two colors are clearly apart at clearStep in CIELAB, with hue counting by groundHueShare.
	clearStep, groundHueShare = 40, 0.15
	// A ground pays CrowdingCost for taking its color from all of a wall's other side, and greenCentersCost for dotting it with green.
	// Where cubes force changes, a rim pays MeltPrice for its ground's color.
	CrowdingCost, greenCentersCost, MeltPrice = 12, 4, 4
)

// groundDislikes is the share of its outline that a subject may lose, to be spared each color. Warm ones look like skin or fur.
var groundDislikes = [7]float32{cube.Green: 0.05, cube.Blue: 0.05, cube.Yellow: 0.15, cube.Red: 0.2, cube.Orange: 0.3}

// The subject style. These were chosen by eye, on the tuning half of the animals, and those for vivid shades on a parrot and two cars.
const (
	// A subject's range is taken to reach leastRange to either side of its middle, and its white to be no darker than dimmestWhite.
	leastRange, dimmestWhite = 10, 80
	// highlight is how far above its middle the brightest of it may get, as a share of the way from the darkest tone to the lightest.
	highlight = 0.6
	// Details are strengthened from a strand of fur up to an eye, of which about eyesAcross would span the subject.
	strandBlur, eyesAcross, detailFloor = 1.2, 14, 10
	// A chroma is divided by the lightness plus hueFloor. For warmth, that lightness is at least darkFur.
	hueFloor, darkFur = 30, 40
	// Such chromas run from dull to vivid. Fur is fully gray at grayWidth below warmFur, and golden at goldenWidth above.
	dull, vivid, grayWidth, goldenWidth = 0.2, 0.45, 0.06, 0.15
	// These are cosines of the angle to furHue.
	likeFur, unlikeFur = 0.965, 0.925
	// vividPull is how far a vivid shade is drawn toward the tone of its own color.
	vividPull = 0.8
	// What a sticker pays for its hue, for each step of lightness squared, and for a neighbor of another color at no strength.
	grayPrice, whiteInFurCost, otherColorCost = 1.5, 0.3, 0.3
	coatImportance, coatCalm                  = 0.003, 0.02
	// coatSpeckPrice, for having no neighbor of its color, joins highlights into strands.
	coatSpeckPrice = 0.4
	// How far each sticker is taken to spread, at no strength and at full strength.
	flatBlur, fineBlur = 0.4, 0.8
)

var (
	// The warmth of fur counts along tanHue, which is redder than furHue, since lamps and lawns tint a coat yellow.
	furHue, tanHue = num.Direction(61), num.Direction(42)
	// warmFur is the warmth from which fur gets warm tones, by that of the coat's grayest fifth. A faint warmth there is the light's.
	warmFur = num.Curve{{0.01, 0.12}, {0.05, 0.28}, {0.075, 0.28}, {0.105, 0.12}}
	// whiteFurCast adds to that fifth by the coat's tone, since the shadows of white fur take on the color of the light.
	whiteFurCast = num.Curve{{0.8, 0}, {0.9, 0.05}}
	// detailGain is higher for a dark coat, whose eyes would not show otherwise.
	detailGain = num.Curve{{0.2, 0.4}, {0.5, 0.22}}
	// coatTones gives the tone for a subject's middle, from its share of white.
	coatTones = num.Curve{{0.1, 0.19}, {0.3, 0.25}, {0.8, 0.92}}
)

// The face style. These were fitted to the distance on the tuning half of the people, one at a time, and those for hair and clothes by eye.
const (
	// The tones of a dark and of a fair face, as shares of the way from the darkest sticker to the lightest.
	darkSkin, fairSkin, darkShine, fairShine, featureTone = 0.32, 0.78, 0.82, 0.99, 0.08
	// How far the skin is drawn to its tone from where an even spread would put it. That bends the shading, but keeps dark skin dark.
	darkPull, fairPull = 0.7, 0.3
	// Lit skin is dark up to darkShare of the photo's white, and fair from fairShare on. That white is at least leastWhite.
	darkShare, fairShare, leastWhite = 0.5, 0.78, 70
	// overshoot is how far a face may ask beyond either end, and a coat beyond the dark one. The stickers around then make up for it.
	overshoot = 0.15
	// The sharpening of what is as thin as an eyelid, as a wrinkle and as large as an eye, and the share of it that hair gets.
	lineGain, wrinkleGain, featureGain, hairDetail = 5, -0.95, 0.36, 0.1
	// The blurs that tell those apart, in stickers. An eye's is the face's size over eyesInFace, up to widestBlur.
	lineBlur, wrinkleBlur, eyesInFace, widestBlur = 0.6, 1.2, 10, 30
	// A face's lit skin is at skinPercent of its lightness, and its range leaves out strayPercent at each end. It needs fewestFeatures stickers.
	skinPercent, strayPercent, fewestFeatures = 65, 4, 4
	// In reaches of their ovals: the features end at featuresEnd and the face at faceEnd. Gray starts at grayStart, and hair at hairStart.
	featuresEnd, faceEnd, grayStart, hairStart = 1.25, 1.5, 1.6, 1.75
	// The outline is a person from wholePerson on, and not up to noPerson.
	noPerson, wholePerson = 0.35, 0.6
	// bodyReach is how far from a head, in its ovals, the face's tones give way to those of the whole subject.
	bodyReach = 2.2
	// Hair and clothes are warm from the share warmHair of the skin's warmth. Where the skin's chroma is under leastChroma,
	// as in an old photo, they are gray if their lightness differs from the skin's by the share grayStep.
	warmHair, leastChroma, grayStep = 0.8, 8, 0.6
	// Gray runs from the darkest sticker to the lightest between these shares of the photo's white. Blue lowers that share.
	grayDark, grayLight, blueDarkening = 0.27, 0.68, 1.2
	// Outside the faces, brightness lifts no tone up to heldTone, and lifts fully from liftedTone on.
	heldTone, liftedTone = 0.12, 0.4
	// What a step of lightness costs, squared, and how much more within middleReach of a face's middle.
	faceImportance, middleMatters, middleReach = 0.01, 2.2, 0.2
	// A sticker is seen to spread by roomBlur. Up to half strength, mostForgiven of an error over areaBlur is forgiven.
	roomBlur, areaBlur, mostForgiven = 0.55, 1.25, 0.8
	// Hair is calmed from the lightness calmHair on, and not up to darkHair. At no strength every edge pays posterCalm.
	darkHair, calmHair, posterCalm = 42, 60, 0.1
	// Flat areas settle in calmPasses. Where cubes force a change, green pays greenPrice, or an eye without hues would take it for orange.
	calmPasses, greenPrice = 12, 4
	// What a sticker pays for a neighbor of another color in hair and clothes, and for having none of its own.
	hairCalm, speckPrice = 0.08, 1.5
	// How much more a loss counts on a face, and on its features, when turns must be saved.
	faceWorth, featuresWorth = 2, 5
)

// detailBySize eases the sharpening where a face's features are a sticker apart, and where it has stickers to spare for grain.
var detailBySize = num.Curve{{15, 0.25}, {45, 1}, {70, 1}, {140, 0.4}}
