package redact

import (
	"encoding/base64"
	"strings"
	"unicode/utf8"
)

// byShape finds credentials that need no key to be recognised.
func byShape(line string, word span) span {
	text := line[word.start:word.end]
	switch {
	case len(text) < 10 && at(line, word.end) != '+' && at(line, word.end) != '/':
		return span{}
	case strings.HasSuffix(text, "-----BEGIN"):
		return inlinePrivateKey(line, word.end)
	case isJWT(text), isJoinToken(text), isVendorKey(text):
		return span{word.start, word.start + len(strings.TrimRight(text, "."))}
	}
	return encodedFile(line, word.start)
}

// encodedFile returns the base64 at start if it holds a file or a credential, and not only certificates.
func encodedFile(line string, start int) span {
	if before := at(line, start-1); before == '/' || before == '+' {
		return span{} // the middle of other base64
	}
	end := skip(line, start, func(c byte) bool { return isBase64(c) && c != '=' })
	end = skip(line, end, func(c byte) bool { return c == '=' })
	blob := line[start:end]
	if !isMixed(blob, 12) || !hasAnyPrefix(blob, known().encodedFiles...) && !decodesToSettings(blob) || isEncodedCertificate(blob) {
		return span{}
	}
	return span{start, end}
}

// decodesToSettings reports whether base64 holds lines of settings, or any text with a credential.
func decodesToSettings(blob string) bool {
	decoded, _ := base64.RawStdEncoding.DecodeString(strings.TrimRight(blob, "=")) // what precedes a fault is enough
	text := string(decoded)
	if len(text) < 9 || !utf8.ValidString(text) || has(text, func(c byte) bool { return c < ' ' && !isSpace(c) && c != '\n' }) {
		return false
	}
	return strings.Contains(strings.TrimSpace(text), "\n") && strings.ContainsAny(text, ":= ") || Text(text) != text
}

func isJWT(s string) bool {
	return strings.HasPrefix(s, "eyJ") && len(s) >= 24 && strings.Contains(s, ".")
}

// isJoinToken recognises kubeadm's form. An Event's name has the same form,
// with a time in hexadecimal after the dot.
func isJoinToken(s string) bool {
	s = strings.TrimSuffix(s, ".")
	if len(s) != 23 || s[6] != '.' || has(s, isUpper) || !all(s[:6], isAlnum) || !all(s[7:], isAlnum) {
		return false
	}
	return has(s, isDigit) && (s[7] != '1' || !all(s[7:], isHex))
}

func isVendorKey(s string) bool {
	return len(s) >= 20 && hasAnyPrefix(s, known().vendors...) && (isLower(s[0]) || !strings.Contains(s, "_") || has(s, isLower))
}

func isEncodedCertificate(blob string) bool {
	decoded, _ := base64.StdEncoding.DecodeString(blob) // what precedes a fault is enough
	return strings.HasPrefix(string(decoded), "-----BEGIN CERT") && !strings.Contains(string(decoded), "PRIVATE KEY")
}

// inlinePrivateKey finds the body of a PEM key whose line ends are escaped or lost.
func inlinePrivateKey(line string, label int) span {
	name, _, closed := strings.Cut(ahead(line, label), "-----")
	if !closed || !strings.Contains(name, "PRIVATE KEY") {
		return span{}
	}
	start := label + len(name) + len("-----")
	body, _, _ := strings.Cut(line[start:], "-----END")
	if !has(body, isAlnum) {
		return span{}
	}
	return span{start, start + len(body)}
}

// byIntroducer finds credentials that follow a URL's scheme, a header's scheme, a command or a hash's ID.
func byIntroducer(line string, word span) span {
	text := line[word.start:word.end]
	if next := at(line, word.end); next == ':' || next == '/' {
		for _, lead := range known().leads {
			if start := word.start + len(lead); strings.HasPrefix(line[word.start:], lead) {
				return span{start, skip(line, start, isBase64)}
			}
		}
	}
	if len(text) == len("ConvertTo-SecureString") && strings.EqualFold(text, "ConvertTo-SecureString") {
		return pipedString(line, word.start)
	}
	switch at(line, word.end) {
	case ':':
		if strings.HasPrefix(line[word.end:], "://") {
			return urlCredential(line, text, word.end+len("://"))
		}
	case '(':
		if at(line, word.start-1) == '@' && (text == "tcp" || text == "unix") {
			return dsnPassword(line, word.start-1)
		}
	case ' ':
		if text == "Bearer" || text == "bearer" || text == "Basic" {
			return headerToken(line, word.end+1)
		}
		if text == "echo" {
			return pipedArgument(line, word.end+1)
		}
	case '$':
		if at(line, word.start-1) == '$' {
			return passwordHash(line, word)
		}
	}
	return span{}
}

func headerToken(line string, start int) span {
	value := span{start, skip(line, start, isTokenByte)}
	if text := line[value.start:value.end]; random(text) || len(text) >= 8 && isEncodedText(text) || len(text) >= 24 {
		return value
	}
	return span{}
}

// passwordHash finds a hash in the form of crypt(3), $ID$SALT$HASH, given its ID.
func passwordHash(line string, id span) span {
	if !listed(known().hashes, line[id.start:id.end]) {
		return span{}
	}
	rest := ahead(line, id.end)
	rest = rest[:skip(rest, 0, func(c byte) bool {
		return isBase64(c) || c == '.' || c == '$' || c == ',' && line[id.start] == 'a'
	})]
	if len(rest) < 20 || strings.Count(rest, "$") < 2 {
		return span{}
	}
	return span{id.start - 1, id.end + len(rest)}
}

var withoutPadding = strings.NewReplacer(`\`, "", " ", "")

// inlineSecretData finds the values of a Secret written as JSON on one line,
// as in a last-applied annotation or an audit log.
func inlineSecretData(line string) []span {
	if !strings.Contains(withoutPadding.Replace(line), `"kind":"Secret"`) {
		return nil
	}
	var spans []span
	inData := false
	for i := 0; i < len(line); i++ {
		switch line[i] {
		case '{':
			key := strings.TrimRight(line[:i], `\": `)
			inData = strings.HasSuffix(key, `"data`) || strings.HasSuffix(key, `"stringData`)
		case '}':
			inData = false
		case ':':
			if start := skip(line, i+1, isSpace); inData && quoteAt(line, start) != "" {
				value := quoted(line, start)
				if value.found() {
					spans = append(spans, value)
				}
				i = max(i, value.end)
			}
		}
	}
	return spans
}

// isEncodedText reports whether s is the base64 of printable text.
func isEncodedText(s string) bool {
	decoded, err := base64.StdEncoding.DecodeString(s)
	return err == nil && len(decoded) > 0 && all(string(decoded), func(c byte) bool { return ' ' <= c && c <= '~' || c == '\n' })
}

// isBlob reports whether s is at least size bytes of base64, and not a digest, path or name.
func isBlob(s string, size int) bool {
	return len(s) >= size && all(s, isBase64) && has(s, isUpper) && has(s, isLower) && (has(s, isDigit) || strings.ContainsAny(s, "+="))
}
