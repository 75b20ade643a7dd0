package voxel

// Hollowed divides the solid into the cells that have an open side, and the rest.
func (s *Solid) Hollowed() (shell, core *Solid) {
	var inner, narrowed []Run
	core = Build(s.size, func(runs []Run, y, z int) []Run {
		inner = inner[:0]
		for _, run := range s.row(y, z) {
			if run.To-run.From > 2 {
				inner = append(inner, Run{run.From + 1, run.To - 1})
			}
		}
		for _, neighbor := range [4][]Run{s.row(y+1, z), s.row(y, z+1), s.row(y-1, z), s.row(y, z-1)} {
			inner, narrowed = appendShared(narrowed[:0], inner, neighbor), inner
		}
		return append(runs, inner...)
	})
	outside := core.complement(func(int32) bool { return true })
	shell = Build(s.size, func(runs []Run, y, z int) []Run { return appendShared(runs, s.row(y, z), outside.row(y, z)) })
	return shell, core
}

// appendShared appends the cells that are in both rows.
func appendShared(runs, a, b []Run) []Run {
	for len(a) > 0 && len(b) > 0 {
		if from, to := max(a[0].From, b[0].From), min(a[0].To, b[0].To); from < to {
			runs = append(runs, Run{from, to})
		}
		if a[0].To < b[0].To {
			a = a[1:]
		} else {
			b = b[1:]
		}
	}
	return runs
}
