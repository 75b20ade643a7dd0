package invent

import "slices"

// flaws scores how bad a sketch looks, as a weighted sum of measures in thousandths.
func (e *sketcher) flaws(k *sketch) int {
	var area, rimArea [maxTones]int
	var specks, borders, pairs, rim int
	for i, p := range e.pieces {
		t, differing := k.tones[i], 0
		for _, next := range p.neighbors {
			if k.tones[next] != t {
				differing++
			}
		}
		area[t]++
		borders, pairs = borders+differing, pairs+len(p.neighbors)
		if differing == len(p.neighbors) {
			specks++
		}
		if len(p.stickers) > 1 || len(p.neighbors) < 4 {
			rimArea[t]++
			rim++
		}
	}
	share := func(part, whole int) int { return 1000 * part / max(whole, 1) }
	// Larger designs have wider lines, and so fewer borders.
	busy, idealBusy := share(borders, pairs), 4300/max(e.reach()+7, 12)
	offBusy := max(abs(busy-idealBusy)-50, 0)
	swamping := max(share(slices.Max(area[:]), len(e.pieces))-(250+750/k.count), 0)
	scant := max(400/k.count-share(slices.Min(area[:k.count]), len(e.pieces)), 0)
	if e.isRugged {
		return 2 * (swamping + scant)
	}
	plainRim := max(share(slices.Max(rimArea[:]), rim)-750, 0)
	plainCubes := max(e.plainEdgeCubes(k)-200, 0)
	return 10*share(specks, len(e.pieces)) + 2*(offBusy+swamping+scant+plainRim) + plainCubes
}

// plainEdgeCubes returns how many in a thousand of the cubes that show several faces have one tone only.
func (e *sketcher) plainEdgeCubes(k *sketch) int {
	var plain, all int
	for i := range e.cubes {
		b := &e.cubes[i]
		if len(b.faces) < 2 {
			continue
		}
		var tones uint8
		for _, s := range b.all {
			tones |= 1 << k.tones[e.stickers[s].piece]
		}
		all++
		if tones&(tones-1) == 0 {
			plain++
		}
	}
	return 1000 * plain / max(all, 1)
}
