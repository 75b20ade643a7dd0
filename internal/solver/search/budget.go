package search

import "math"

// budget is the work that one pattern may take, in table look-ups. It is shared
// between proofs, which find the shortest answer or none, and a good answer:
//
//	               first        then          last
//	few stickers   proofOfFew   answerOfFew
//	many stickers  firstProof   answer        proofOfRegular, for a regular pattern
//	whole cube                  answer        unlimitedWork and proofOfWhole, likewise
//	quick                       quickAnswer
//
// The proofs are one optimal search that is resumed, so their limits count its work from the start.
type budget int64

const (
	// unitWork is the budget at effort 1: about an eighth of a second.
	unitWork = 24_000_000
	// unlimitedWork is for a whole cube, which is always searched for an answer under regularLength.
	unlimitedWork = math.MaxInt64
	// regularLength is the longest answer with many stickers that is worth a proof.
	// Only a regular pattern has one so short.
	regularLength = 13
)

// firstProof is small, since most patterns cannot be proven within it anyway.
func (b budget) firstProof() int64 { return int64(b / 12) }

func (b budget) answer() int64 { return int64(b) }

// answerOfFew is small, since by then a lower bound is usually proven, at which it can stop.
func (b budget) answerOfFew() int64 { return int64(2 * b / 5) }

func (b budget) quickAnswer() int64 { return int64(b / 8) }

// proofOfFew finds the shortest answer for about 19 in 20 patterns on two faces.
func (b budget) proofOfFew() int64 { return int64(2 * b) }

// proofOfWhole gets past regularLength only at a high effort.
func (b budget) proofOfWhole() int64 { return int64(b) }

// proofOfRegular is large, since regular patterns are few and their answers matter most.
func (b budget) proofOfRegular() int64 { return int64(6 * b) }

// levelPolicy says which levels the optimal search may start.
type levelPolicy uint8

const (
	anyLevel         levelPolicy = iota
	finishableLevels             // none that looks too large for the budget
)
