package anonymize

import (
	"reflect"
	"strings"
	"sync"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
	"github.com/tkg-analyze/tkg-analyze/internal/report"
	"github.com/tkg-analyze/tkg-analyze/internal/text/regex"
)

// Tokens anonymizes the answers about one ticket with the tokens that its report has, and
// remembers them, so that the next question may use them. It is safe for concurrent use.
type Tokens struct {
	lock     sync.Mutex
	replacer *replacer
}

// TokensFor returns the Tokens of a ticket.
func TokensFor(ticket *model.Ticket) *Tokens {
	var outline report.Report
	for _, input := range ticket.Inputs {
		outline.Inputs = append(outline.Inputs, report.Input(input))
	}
	r := newReplacer(&outline, NamesIn(ticket))
	for _, cluster := range ticket.Clusters {
		for _, object := range cluster.Objects {
			r.groups[object.Group] = true
		}
	}
	for name, kind := range r.kinds {
		r.token(kind, name)
	}
	return &Tokens{replacer: r}
}

// Hide returns a copy of an answer with tokens for the customer's names and addresses.
func Hide[T any](t *Tokens, answer T) T {
	t.lock.Lock()
	defer t.lock.Unlock()
	learnFrom(t.replacer, &answer)
	return *rewritten(&answer, onceEach(t.replacer.text))
}

// onceEach remembers what change makes of each text. Most texts of a list of objects or lines are repeats.
func onceEach(change func(string) string) func(string) string {
	changed := map[string]string{}
	return func(text string) string {
		result, ok := changed[text]
		if !ok {
			result = change(text)
			changed[text] = result
		}
		return result
	}
}

var tokenForm = regex.Lazy(`[a-z]+-[0-9a-f]{8}`)

// Reveal returns a copy of a question with the names that its tokens stand for.
func Reveal[T any](t *Tokens, question T) T {
	t.lock.Lock()
	defer t.lock.Unlock()
	return *rewritten(&question, func(text string) string {
		return tokenForm.ReplaceAllStringFunc(text, func(found string) string {
			if original, ok := t.replacer.key[found]; ok {
				return original
			}
			return found
		})
	})
}

// learnFrom meets the names in a value's text, which r then knows wherever they stand.
func learnFrom[T any](r *replacer, value *T) {
	rewritten(value, onceEach(func(text string) string {
		r.learnMentions(text)
		return r.text(text)
	}))
	for token, original := range r.key {
		if strings.HasPrefix(token, "host-") {
			r.learnHost(original)
		}
	}
}

// rewriteContent copies unstructured Kubernetes content, whose keys may hold names too.
func rewriteContent(value any, change func(string) string) any {
	switch content := value.(type) {
	case string:
		return change(content)
	case []any:
		items := make([]any, len(content))
		for i, item := range content {
			items[i] = rewriteContent(item, change)
		}
		return items
	case model.Fields:
		fields := make(model.Fields, len(content))
		for key, field := range content {
			if strings.ContainsAny(key, "./-:") { // not a field of the API, which a namespace may be named like
				key = change(key)
			}
			fields[key] = rewriteContent(field, change)
		}
		return fields
	}
	return value
}

var fieldsType = reflect.TypeFor[model.Fields]()

// TokensForReports returns the Tokens of several reports together. A ticket is nil for a saved report.
func TokensForReports(reports []*report.Report, tickets []*model.Ticket) *Tokens {
	var all report.Report
	var read model.Ticket
	for i, one := range reports {
		all.Inputs, all.Clusters, all.Findings = append(all.Inputs, one.Inputs...), append(all.Clusters, one.Clusters...), append(all.Findings, one.Findings...)
		if tickets[i] != nil {
			read.Clusters = append(read.Clusters, tickets[i].Clusters...)
		}
	}
	return &Tokens{replacer: newReplacer(&all, NamesIn(&read))}
}
