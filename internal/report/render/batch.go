package render

import (
	"bytes"
	"fmt"
	"io"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/expr"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
	"github.com/tkg-analyze/tkg-analyze/internal/report/batch"
)

// Batch shows many tickets, as text or JSON. It writes each report as it comes, so that none is held.
type Batch struct {
	Out     io.Writer
	JSON    bool
	Options Options

	rows []batch.Row
}

// Add takes the next ticket.
func (b *Batch) Add(ticket batch.Ticket) error {
	b.rows = append(b.rows, batch.RowOf(ticket))
	if !b.JSON {
		return nil
	}
	before := ",\n    "
	if len(b.rows) == 1 {
		before = fmt.Sprintf("{\n  \"schemaVersion\": %d,\n  \"tickets\": [\n    ", report.SchemaVersion)
	}
	if ticket.Report != nil {
		ticket.Report = filled(ticket.Report)
	}
	return nestedJSON(b.Out, before, "    ", &ticket, "")
}

// Close writes the groups. At least one ticket must have been added.
func (b *Batch) Close() error {
	groups := batch.Groups(b.rows)
	if b.JSON {
		return nestedJSON(b.Out, "\n  ],\n  \"groups\": ", "  ", &groups, "\n}\n")
	}
	t := terminal{Options: b.Options}
	for _, group := range groups {
		t.gap()
		t.item(0, bold, expr.Plural(len(group.Rows), "ticket")+"  ", bold, joinKnown(": ", groupHeadings[group.Kind], group.Key))
		width := 0
		for _, row := range group.Rows {
			width = max(width, len([]rune(row.Path)))
		}
		for _, row := range group.Rows {
			t.verbatim(2, normal, fmt.Sprintf("%-*s  %s", width, row.Path, oneLine(rowText(row))))
		}
	}
	t.gap()
	t.verbatim(0, faint, expr.Plural(len(b.rows), "ticket")+" in "+expr.Plural(len(groups), "group"))
	return t.flush(b.Out)
}

var groupHeadings = map[batch.Kind]string{
	batch.Cause: "Cause", batch.Error: "No cause, and this error", batch.Symptom: "No cause, and this symptom",
	batch.Possible: "Suspected, not proved", batch.Nothing: "Nothing found", batch.Unreadable: "Not read",
}

func rowText(row batch.Row) string {
	standing := []string{string(row.Severity), string(row.Confidence)}
	if row.Others > 0 {
		standing = append(standing, expr.Plural(row.Others, "more finding"))
	}
	if row.Problems > 0 {
		standing = append(standing, expr.Plural(row.Problems, "read problem"))
	}
	if text := joinKnown(", ", standing...); text != "" {
		return row.Title + " (" + text + ")"
	}
	return row.Title
}

// nestedJSON writes a value as a part of a larger document, between two texts.
func nestedJSON[T any](w io.Writer, before, indent string, v *T, after string) error {
	var encoded bytes.Buffer
	if err := JSON(&encoded, v); err != nil {
		return err
	}
	_, err := io.WriteString(w, before+strings.ReplaceAll(strings.TrimSpace(encoded.String()), "\n", "\n"+indent)+after)
	return err
}
