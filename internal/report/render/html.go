package render

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"io"
	"slices"
	"strings"
	"sync"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
)

var (
	//go:embed page/*.html
	pageTemplates embed.FS
	//go:embed page/page.css
	pageStyle string
	//go:embed page/page.js
	pageScript string
)

// The templates pass every string of the report through "text" or "lines", which
// make control characters visible; html/template then escapes the markup.
var pageTemplate = sync.OnceValues(func() (*template.Template, error) {
	return template.New("page.html").Funcs(template.FuncMap{
		"text":       oneLine,
		"lines":      func(s string) string { return strings.Join(plainLines(s), "\n") },
		"count":      expr.Plural,
		"role":       roleName,
		"hasOwnName": hasOwnName,
		"versions":   versions,
		"collected":  collected,
		"second":     secondOf,
		"place":      place,
		"location":   location,
		"occurrence": occurrence,
		"object":     objectName,
		"changeNote": changeNote,
		"collect":    collectHeading,
		"meaning":    meaning,
		"isWeb":      isWebAddress,
		"ended":      ended,
		"period":     period, "upgrading": upgrading, "vitals": vitals, "statusOf": statusOf,
		"listing": listing,

		"articleStanding": articleStanding,
		"articleLines":    articleLines,
		"articleTexts":    articleTexts,
	}).ParseFS(pageTemplates, "page/*.html")
})

// page is what the templates show.
type page struct {
	*report.Report
	Policy                 string
	Style                  template.CSS
	Script                 template.JS
	Verdict, Tally, MadeBy string
	Supplied, Described    []report.Cluster
	// Cards are the Answers and then the Notes.
	Cards, Answers, Notes []card
	// LeftOver are the newest Troubles that no finding speaks for, where findings stand between them and the top.
	LeftOver []string
	Troubles []trouble
	Tree     []drawnBranch
	Lanes    []string
	Rows     []timelineRow
}

// card is a finding with its place on the page.
type card struct {
	report.Finding
	Number     int
	FixHeading string
	Standing   string
	Chain      []*link
	// Deep chains are drawn downwards, since they would not fit across.
	Deep bool
}

// timelineRow is a moment, with the lane of its cluster and the card of its finding.
type timelineRow struct {
	report.Moment
	Lane int
	Card *card
}

func writeHTML(w io.Writer, diagnosis *report.Report) error {
	tmpl, err := pageTemplate()
	if err != nil {
		return err
	}
	p := page{
		Report:  diagnosis,
		Policy:  "default-src 'none'; base-uri 'none'; form-action 'none'; style-src " + hashSource(pageStyle) + "; script-src " + hashSource(pageScript),
		Style:   template.CSS(pageStyle),
		Script:  template.JS(pageScript),
		Verdict: verdict(diagnosis),
		Tally:   tally(diagnosis),
		MadeBy:  madeBy(diagnosis),
		Cards:   cards(diagnosis),
	}
	answers := len(groupFindings(diagnosis).answers())
	p.Answers, p.Notes = p.Cards[:answers], p.Cards[answers:]
	p.Supplied, p.Described = splitClusters(diagnosis)
	p.Troubles, p.Tree = troubles(diagnosis, true), drawTree(diagnosis.Status.Tree)
	if answers > 0 {
		_, p.LeftOver = shortStatus(diagnosis)
	}
	p.layOutTimeline()
	return tmpl.Execute(w, p)
}

// hashSource lets the page's policy allow exactly this inline content, as a browser reads it.
func hashSource(content string) string {
	sum := sha256.Sum256([]byte(strings.ReplaceAll(content, "\r\n", "\n")))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

func cards(diagnosis *report.Report) []card {
	const levelsAcross = 3
	g := groupFindings(diagnosis)
	var list []card
	for i, f := range slices.Concat(g.answers(), g.Notes) {
		c := card{Finding: f, Number: i + 1, FixHeading: fixHeading(f), Standing: standing(diagnosis, f), Chain: chain(f)}
		walk(c.Chain, 1, func(_ report.Symptom, depth int) { c.Deep = c.Deep || depth > levelsAcross })
		list = append(list, c)
	}
	return list
}

// layOutTimeline gives each cluster a lane. With more clusters than fit, there is one lane for all.
func (p *page) layOutTimeline() {
	const mostLanes = 3
	for _, m := range p.Timeline {
		if !slices.Contains(p.Lanes, m.Cluster) {
			p.Lanes = append(p.Lanes, m.Cluster)
		}
		row := timelineRow{Moment: m, Lane: slices.Index(p.Lanes, m.Cluster)}
		if i := slices.IndexFunc(p.Cards, func(c card) bool { return c.ID == m.Finding }); i >= 0 {
			row.Card = &p.Cards[i]
		}
		p.Rows = append(p.Rows, row)
	}
	if len(p.Lanes) > mostLanes {
		p.Lanes = nil
	}
}

// listedLine is a line of a file. Its number is 0 where that is not known.
type listedLine struct {
	Number int
	Text   string
	Cited  bool
}

// listing numbers a piece of evidence and the lines around it.
func listing(e report.Evidence) []listedLine {
	var lines []listedLine
	add := func(first int, texts []string, cited bool) {
		for i, text := range texts {
			lines = append(lines, listedLine{max(0, first+i), Plain(strings.TrimSuffix(text, "\r")), cited})
		}
	}
	quote := plainLines(e.Text)
	add(e.Line-len(e.Context.Before), e.Context.Before, false)
	add(e.Line, quote, true)
	add(max(e.EndLine+1, e.Line+len(quote)), e.Context.After, false)
	return lines
}
