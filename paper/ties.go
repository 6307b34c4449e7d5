package paper

import "github.com/gridsmith-go/gridsmith/internal/mincut"

type tieID int32

const (
	untied tieID = iota
	fixedAcross
	fixedDown
	firstUndecided
)

func (id tieID) undecided() bool { return id >= firstUndecided }

type tie struct {
	weight int64       // what running across gains over running down
	parent tieID       // the tie that it has joined, or itself
	node   mincut.Node // in the latest round
	live   bool
}

type ties struct {
	all  []tie
	live []tieID // the undecided roots that have spans
}

func newTies() ties {
	return ties{all: []tie{{parent: untied}, {parent: fixedAcross}, {parent: fixedDown}}}
}

func (t *ties) add() tieID {
	id := tieID(len(t.all))
	t.all = append(t.all, tie{parent: id})
	return id
}

func (t *ties) find(id tieID) tieID {
	for t.all[id].parent != id {
		t.all[id].parent = t.all[t.all[id].parent].parent
		id = t.all[id].parent
	}
	return id
}

func (t *ties) keep(id tieID) {
	if id.undecided() && !t.all[id].live {
		t.all[id].live = true
		t.live = append(t.live, id)
	}
}

func (t *ties) clearWeights() {
	for _, id := range t.live {
		t.all[id].weight = 0
	}
}

func (t *ties) heaviest() (weight int64) {
	for _, id := range t.live {
		weight = max(weight, t.all[id].weight, -t.all[id].weight)
	}
	return weight
}
