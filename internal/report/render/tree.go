package render

import (
	"io"
	"slices"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
)

// drawnBranch is a branch with the lines that lead to it.
type drawnBranch struct {
	report.Branch
	Lines, Label string
}

func drawTree(branches []report.Branch) []drawnBranch {
	drawn := make([]drawnBranch, len(branches))
	// continues says for each depth whether a later row hangs from the same parent.
	var continues []bool
	for i, branch := range slices.Backward(branches) {
		const deepest = 16
		depth := min(max(branch.Depth, 0), deepest)
		continues = append(continues, make([]bool, depth+1)...)[:depth+1]
		var lines strings.Builder
		for level := 1; level <= depth; level++ {
			switch {
			case level == depth && continues[level]:
				lines.WriteString("├─ ")
			case level == depth:
				lines.WriteString("└─ ")
			case continues[level]:
				lines.WriteString("│  ")
			default:
				lines.WriteString("   ")
			}
		}
		continues[depth] = true
		drawn[i] = drawnBranch{branch, lines.String(), branch.Kind + "/" + branch.Name}
		if branch.Folded > 0 {
			drawn[i].Label = expr.Plural(branch.Folded, branch.Kind)
		} else if depth == 0 {
			drawn[i].Label = branch.Name + " (" + branch.Kind + ")"
		}
	}
	return drawn
}

// WriteTree shows each cluster down to its Machines, VMs and nodes.
func WriteTree(w io.Writer, branches []report.Branch, options Options) error {
	grid := Grid{Header: []string{"NAME", "STATUS", "VERSION", "AGE", "FAILING CONDITION"}, Optional: []int{3, 2}}
	for _, b := range drawTree(branches) {
		grid.Rows = append(grid.Rows, Row{[]string{b.Lines + b.Label, b.State, b.Version, b.Age, b.Why}, b.Warning && b.Depth > 0})
	}
	return WriteGrid(w, grid, options)
}
