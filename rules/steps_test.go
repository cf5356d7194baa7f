package rules_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/tkg-analyze/tkg-analyze/internal/engine/rule"
	"github.com/tkg-analyze/tkg-analyze/internal/facts/effect"
)

var (
	changeVerb  = regexp.MustCompile(`^kubectl \{\{.*?\}\}`)
	expression  = regexp.MustCompile(`\{\{.*?\}\}`)
	alternative = regexp.MustCompile(`\|\|[^\]]*\]\]|\[\[|\]\]`)
	// publicHost is a well-known host on the Internet.
	publicHost = regexp.MustCompile(`(https?://|-connect |pull |--image[= ])[\w.-]*(vmware\.com|broadcom\.com|github\w*\.com|k8s\.io|docker\.io)|\b(apt|apt-get|tdnf|yum|pip) install`)
	disruptive = regexp.MustCompile(`\b(delete|restart|--restart|stop|--stop|drain|reboot|rm|defrag|compact|undo)\b`)
	// noSudo are the rules whose nodes are a Supervisor's VMs, where one logs in as root, or its ESXi hosts.
	noSudo = regexp.MustCompile(`/supervisor/|vks-image-unpack`)
)

// printed is a command much as a report prints it.
func printed(command string) string {
	command = changeVerb.ReplaceAllString(strings.TrimSpace(command), "kubectl edit")
	return alternative.ReplaceAllString(expression.ReplaceAllString(command, "x"), "")
}

func checkCommand(t *testing.T, r *rule.Rule, runOn, command string) {
	t.Helper()
	fail := func(why string) { t.Errorf("%s: %s: %s", r.ID.Text, why, command) }
	for _, part := range effect.OfCommand(command).Unlisted {
		fail("internal/facts/effect/effects.yaml does not say whether `" + part + "` changes something")
	}
	if runOn == "node" && r.Side.Text != "supervisor" && !noSudo.MatchString("/"+r.File+" "+r.ID.Text) && len(effect.LacksSudo(command)) > 0 {
		fail("needs sudo")
	}
	if strings.Contains(command, "etcdctl ") && !strings.Contains(command, "--cacert") {
		fail("etcdctl needs its certificates; write `use: etcdctl`")
	}
	if strings.Contains(command, "esxcli") && strings.Contains(command, "sudo") {
		fail("ESXi has no sudo")
	}
	if publicHost.MatchString(command) {
		fail("needs the Internet")
	}
}

func TestStepsAreSafeAndRunAsPrinted(t *testing.T) {
	for _, r := range builtIn(t).Rules() {
		for _, step := range r.Resolution {
			if step.Command == nil {
				continue
			}
			command := printed(step.Command.String())
			checkCommand(t, r, step.RunOn.Text, command)
			does := step.Effect(command)
			if effect.OfCommand(command).Changes && (!does.Changes || disruptive.MatchString(command) && does.Risk == "") {
				t.Errorf("%s: is not marked as a change, or can disrupt and has no risk: %s", r.ID.Text, command)
			}
		}
		for clause := range r.Clauses() {
			if request := clause.Request; request != nil && request.Command != nil {
				command := printed(request.Command.String())
				checkCommand(t, r, request.RunOn.Text, command)
				if effect.OfCommand(command).Changes {
					t.Errorf("%s: a request for evidence changes something: %s", r.ID.Text, command)
				}
			}
		}
	}
}
