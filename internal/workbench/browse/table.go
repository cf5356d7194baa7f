package browse

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
	"github.com/tkg-analyze/tkg-analyze/internal/report/status"
)

// column is one column of a table. Its cell is "" where the object has no value.
type column struct {
	header string
	cell   func(*model.Object) string
	wide   bool
}

// Table is rows of text under a header.
type Table struct {
	Header []string   `json:"header"`
	Rows   [][]string `json:"rows"`
}

// TableOf returns objects of one kind, at least one, as kubectl would list them.
func TableOf(objects []*model.Object, wide, namespaces bool, mask Mask) Table {
	var header []string
	var rows [][]string
	first := objects[0]
	var columns []column
	if slices.ContainsFunc(objects, func(o *model.Object) bool { return o.Cluster != first.Cluster }) {
		columns = append(columns, column{header: "READ IN", cell: func(o *model.Object) string { return o.Cluster.ID }})
	}
	if namespaces && slices.ContainsFunc(objects, func(o *model.Object) bool { return o.Namespace != "" }) {
		columns = append(columns, column{header: "NAMESPACE", cell: func(o *model.Object) string { return o.Namespace }})
	}
	columns = append(columns, columnsOf(first)...)
	columns = slices.DeleteFunc(columns, func(c column) bool { return c.wide && !wide })
	for _, c := range columns {
		header = append(header, c.header)
	}
	for _, object := range objects {
		row := make([]string, len(columns))
		for i, c := range columns {
			row[i] = mask.Text(cellOf(object, c))
		}
		rows = append(rows, row)
	}
	return Table{header, rows}
}

var bareHeader = strings.NewReplacer(" ", "", "-", "", "(", "", ")", "")

// cellOf prefers the cell that kubectl itself printed, where a table is all there is.
func cellOf(object *model.Object, c column) string {
	if object.Form == model.Table {
		key := bareHeader.Replace(c.header)
		for name, printed := range model.StringMap(object.Fields(), "columns") {
			if strings.EqualFold(name, key) {
				return printed
			}
		}
		return cmp.Or(c.cell(object), "<unknown>")
	}
	return cmp.Or(c.cell(object), "<none>")
}

func columnsOf(object *model.Object) []column {
	if object.Is("Event") {
		return eventColumns
	}
	name := column{header: "NAME", cell: func(o *model.Object) string { return o.Name }}
	if defined := definedColumns(object); defined != nil {
		return append([]column{name}, defined...)
	}
	own, wide := profileColumns(object.Ref)
	if object.IsFact() {
		return slices.Concat([]column{{header: "NODE", cell: nodeName}, name}, own)
	}
	if !slices.ContainsFunc(own, func(c column) bool { return c.header == "AGE" }) {
		own = append(own, column{header: "AGE", cell: func(o *model.Object) string { return status.Age(o.Created, o.Cluster) }})
	}
	return slices.Concat([]column{name}, own, wide)
}
