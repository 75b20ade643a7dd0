package search

import "math"

// budget is the work that one pattern may take, in table look-ups. It goes first to
// a proof, then to a good answer, and last to a proof of that answer or a shorter one:
//
//	               first           then                            last
//	few stickers   firstProof      guided, or else leastTwoPhase   proofOfFew
//	many stickers  firstProof      twoPhaseOfMany                  proofOfRegular
//
// The proofs are one optimal search that is resumed, so their limits count its work from the start.
type budget int64

const (
	// unitWork is the budget at effort 1: about a quarter of a second.
	unitWork = 60_000_000
	// unlimitedWork is for a whole cube, which is always searched for an answer under regularLength.
	unlimitedWork = math.MaxInt64
	// regularLength is the longest answer with many stickers that is worth a proof.
	// Only a regular pattern has one so short.
	regularLength = 2*ballRadius + 1
)

// firstProof is small, since most patterns are out of its reach.
func (b budget) firstProof() int64 { return int64(b / 8) }

func (b budget) guided() int64 { return int64(b / 3) }

func (b budget) leastTwoPhase() int64 { return int64(3 * b / 4) }

// twoPhaseOfMany is all that the first proof has left.
func (b budget) twoPhaseOfMany(proofWork int64) int64 {
	return max(int64(b)-proofWork, b.leastTwoPhase())
}

// proofOfFew keeps the guided search and the proofs together to three quarters.
func (b budget) proofOfFew(guidedWork int64) int64 { return int64(3*b/4) - guidedWork }

// proofOfRegular is two budgets more, since regular patterns are few and their answers matter most.
func (b budget) proofOfRegular(proofWork int64) int64 { return proofWork + int64(2*b) }

// levelPolicy says which levels the optimal search may start.
type levelPolicy uint8

const (
	anyLevel         levelPolicy = iota
	finishableLevels             // none that looks too large for the budget
)
