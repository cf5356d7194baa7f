package render

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
)

func (t *textReport) clusters() error {
	supplied, described := splitClusters(t.report)
	if err := t.suppliedClusters(supplied); err != nil {
		return err
	}
	if len(described) > 0 {
		var names []string
		for _, c := range described[:t.limit(len(described), shownOtherNames)] {
			names = append(names, c.ID)
		}
		if len(names) < len(described) {
			names = append(names, "…")
		}
		t.prose(0, faint, expr.Plural(len(described), "cluster")+" "+secondHand+": "+strings.Join(names, ", "))
	}
	return nil
}

// suppliedClusters gives each cluster one line where that fits, and two where it does not.
// What is not known of a cluster is left out.
func (t *textReport) suppliedClusters(clusters []report.Cluster) error {
	var rows [][]string
	for _, c := range clusters {
		origin := joinKnown(", ", collected(c), "from "+fileNames(c.Inputs...))
		if len(clusters) == 1 && !hasOwnName(c) && c.Role != "supervisor" && versions(c)+collected(c) == "" {
			t.verbatim(0, faint, "Read "+fileNames(c.Inputs...))
			return nil
		}
		rows = append(rows, []string{joinKnown("  ", clusterName(c), versions(c)), origin})
	}
	var table strings.Builder
	if err := Table(&table, nil, rows); err != nil {
		return err
	}
	lines := strings.SplitAfter(table.String(), "\n")
	for i, c := range clusters {
		if len(lines[0]) <= t.width()+1 {
			t.out.WriteString(lines[i])
		} else {
			t.verbatim(0, normal, rows[i][0])
			t.verbatim(2, faint, rows[i][1])
		}
		t.parts(2, normal, append([]string{upgrading(t.report, c)}, vitals(t.report, c, true)...)...)
	}
	return nil
}

// leftOver names the newest unhealthy objects that no finding speaks for, briefly.
func (t *textReport) leftOver() {
	heading, newest := shortStatus(t.report)
	t.prose(0, yellow, heading)
	for _, line := range newest {
		t.item(2, normal, "- ", normal, line)
	}
}

// fileNames lists files, with "-" spelled out.
func fileNames(files ...string) string {
	names := slices.Clone(files)
	if at := slices.Index(names, "-"); at >= 0 {
		names[at] = "standard input"
	}
	return strings.Join(names, ", ")
}

func (t *textReport) problems() {
	all := t.report.Coverage.Problems
	if len(all) == 0 {
		return
	}
	problems := foldProblems(all)
	if t.Verbose {
		problems = nil
		for _, p := range all {
			problems = append(problems, alike{Problem: p})
		}
	}
	t.shortened = t.shortened || len(problems) < len(all)
	t.gap()
	t.prose(0, yellow, problemsHeading)
	file, hidden := "", len(all)
	for _, p := range problems[:t.limit(len(problems), shownProblems)] {
		if p.File != file {
			t.verbatim(2, normal, cmp.Or(fileNames(p.File), "In no one file"))
		}
		t.prose(4, normal, joinKnown(" ", p.Reason, moreAlike(p)))
		file, hidden = p.File, hidden-1-p.More
	}
	t.more(2, hidden)
}

// overview lists several answers by title, since the second would otherwise start screens away.
func (t *textReport) overview(answers []report.Finding) {
	if len(answers) < 2 {
		return
	}
	t.heading(expr.Plural(len(answers), "finding"))
	n := t.limit(len(answers), shownInOverview)
	for _, f := range answers[:n] {
		t.title(2, f, normal)
	}
	t.more(2, len(answers)-n)
}
