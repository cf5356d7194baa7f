package errorchain

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tkg-analyze/tkg-analyze/internal/text/regex"
)

// Peer is the other side of a failed call, as far as the error names it.
type Peer struct {
	// URL is as written, without its query. Scheme and Path are its parts.
	URL, Scheme, Path string
	// Host and Port are the URL's, or else those of Address or Lookup. A URL without a port has its scheme's.
	Host string
	Port int
	// Address is the innermost "host:port", which is what was dialled where the error says so.
	Address string
	// Socket is the path of a Unix socket.
	Socket string
	// Webhook is the name of an admission webhook.
	Webhook string
	// Lookup is the name that was looked up, and Resolver the "host:port" of the server that was asked.
	Lookup, Resolver string
}

const hostForm = `\[[0-9a-fA-F:.]+\]|[\w.-]+`

var (
	urlForm = regex.Lazy(`\b(https?|wss?|ldaps?|grpcs?|tcp)://(?:[^\s/@"']*@)?(` + hostForm + `|[<{][^\s/>}]+[>}][\w.-]*)(?::(\d{1,5}))?(/[^\s"'?#),]*)?`)
	// addressForm also knows Java's "name/10.0.0.1:80", Python's "host='name', port=80" and libpq's `"name" (10.0.0.1), port 80`.
	addressForm = regex.Lazy(`(` + hostForm + `)(?::|["')]*,? port[ =])(\d{1,5})\b`)
	socketForm  = regex.Lazy(`(?:unix://|dial unix )(/[^\s"':,]+)|(/[^\s"':,]+\.sock)\b`)
	webhookForm = regex.Lazy(`webhook ["“]([^"”\s]+)["”]`)
	lookupForm  = regex.Lazy(`(?:\blookup|UnknownHostException:|ENOTFOUND|EAI_AGAIN|resolve host:?|translate host name) ["']?([\w-]+(?:\.[\w-]+)*)\.?(?: on ((?:` + hostForm + `):\d+)|:|["']|$)`)
	sourceFile  = regex.Lazy(`\.(?:go|py|java|js|cc?|rb|ya?ml)$|^[\d.]{1,6}$|^[\d-]+T\d\d$|^sha\d+$`)

	defaultPorts = map[string]int{"http": 80, "ws": 80, "https": 443, "wss": 443, "ldap": 389, "ldaps": 636}
)

// Addresses returns each host and port that text names, in order.
func Addresses(text string) (peers []Peer) {
	for _, found := range addressForm.FindAllStringSubmatch(text, -1) {
		if port, _ := strconv.Atoi(found[2]); port > 0 && port < 1<<16 && !sourceFile.MatchString(found[1]) {
			peers = append(peers, Peer{Host: strings.Trim(found[1], "[]"), Port: port, Address: found[1] + ":" + found[2]})
		}
	}
	return peers
}

// peerIn reads the layers' peer. Where they name several, the innermost counts.
func peerIn(layers []Part) (peer Peer) {
	texts := make([]string, len(layers))
	for i, layer := range layers {
		texts[i] = layer.Text
	}
	text := strings.Join(texts, ": ")
	last := func(form *regex.Regexp) []string {
		all := form.FindAllStringSubmatch(text, -1)
		if len(all) == 0 {
			return make([]string, form.Plain().NumSubexp()+1)
		}
		return all[len(all)-1]
	}
	socket, lookup, url := last(socketForm), last(lookupForm), last(urlForm)
	peer.Socket, peer.Webhook, peer.Lookup, peer.Resolver = socket[1]+socket[2], last(webhookForm)[1], lookup[1], lookup[2]
	// What follows a lookup is the exchange with the resolver.
	if peer.Lookup != "" {
		text = text[:strings.LastIndex(text, lookup[0])]
	}
	for _, found := range Addresses(text) {
		// An image's tag looks like a port, but such a name has no dot or stands after a slash.
		if strings.Contains(text, "tcp "+found.Address) || !strings.Contains(text, "/"+found.Address+`"`) || strings.Contains(text, "//"+found.Address) {
			peer.Host, peer.Port, peer.Address = found.Host, found.Port, found.Address
		}
	}
	peer.Host = cmp.Or(peer.Host, peer.Lookup)
	if url[0] != "" {
		port, _ := strconv.Atoi(url[3])
		peer.Scheme, peer.Host, peer.Port = url[1], strings.Trim(url[2], "[]."), cmp.Or(port, defaultPorts[url[1]])
		peer.URL, peer.Path = strings.TrimRight(url[0], ":."), strings.TrimRight(url[4], ":.")
	}
	return peer
}
