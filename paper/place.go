package paper

import "slices"

func (s *solver) place(a *axis, sp span, terms []segment) {
	for sp.lo < sp.hi && a.digit(sp.line, sp.lo) == 0 {
		sp.lo++
	}
	length := sp.hi - sp.lo
	if sp.within = s.ties.find(sp.within); length < 2 || sp.within == a.fixed {
		return
	}
	if length < s.length {
		a.waiting[length] = append(a.waiting[length], sp)
		return
	}
	if s.splitAtBlocks(a, sp, terms) || s.splitAtPins(a, sp, sp.within, terms) {
		return
	}

	id := untied
	if i := slices.IndexFunc(terms, func(t segment) bool { return t.lo == sp.lo && t.hi == sp.hi }); i >= 0 {
		id = s.tieOf[terms[i].node]
	}
	if id == a.fixed || s.splitAtPins(a, sp, id, terms) {
		sp.tie = id
	}
	sp.starts, sp.weight = 0, 0
	for ; length >= s.length; length-- {
		a.extend(&sp, length)
	}
	s.activate(a, sp)
}

func (s *solver) activate(a *axis, sp span) {
	sp.tie, sp.within = s.ties.find(sp.tie), s.ties.find(sp.within)
	if sp.tie == untied || sp.tie != sp.within && (sp.tie.undecided() || sp.within.undecided()) {
		s.ties.keep(sp.tie)
		a.active = append(a.active, sp)
	}
}

func (s *solver) splitAtBlocks(a *axis, sp span, terms []segment) bool {
	lo, hi := a.freeRun(sp.line, sp.lo, sp.hi)
	if lo == sp.lo && hi == sp.hi {
		return false
	}
	for ; lo < hi; lo, hi = a.freeRun(sp.line, hi, sp.hi) {
		s.place(a, span{line: sp.line, lo: lo, hi: hi}, terms)
	}
	return true
}

func (s *solver) splitAtPins(a *axis, sp span, id tieID, terms []segment) bool {
	if !id.undecided() {
		return false
	}
	first, _ := slices.BinarySearchFunc(a.pins, sp.lo, func(p pin, lo int32) int { return int(p.line - lo) })
	gap := span{line: sp.line, lo: sp.lo, within: id}
	for _, p := range a.pins[first:] {
		if p.line >= sp.hi {
			break
		}
		if p.tie == id && p.lo <= sp.line && sp.line < p.hi {
			if gap.hi = p.line; gap.hi-gap.lo >= 2 {
				s.place(a, gap, terms)
			}
			gap.lo = p.line + 1
		}
	}
	if gap.lo == sp.lo {
		return false
	}
	gap.hi = sp.hi
	s.place(a, gap, terms)
	return true
}
