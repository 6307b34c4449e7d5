package server

import (
	"net"
	"net/http"
	"net/url"
	"strings"
)

const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// guard keeps other sites out. Their pages can send requests to this address,
// which Origin gives away, or point a name of their own at it, which Host does.
func (s *server) guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		header := w.Header()
		header.Set("Content-Security-Policy", contentPolicy)
		header.Set("Cross-Origin-Resource-Policy", "same-origin")
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store") // the next run on this port may be another version

		if origin := r.Header.Get("Origin"); !s.isOurs(r) {
			s.refuse(w, r, refusal{http.StatusForbidden, foreignHost.With()})
		} else if origin != "" && !strings.EqualFold(origin, "http://"+r.Host) {
			s.refuse(w, r, refusal{http.StatusForbidden, foreignOrigin.With()})
		} else {
			next.ServeHTTP(w, r)
		}
	})
}

// isOurs reports whether a request's Host names this server. The port is not
// compared, since a forwarded one may differ.
func (s *server) isOurs(r *http.Request) bool {
	name := (&url.URL{Host: r.Host}).Hostname()
	if strings.EqualFold(name, "localhost") || name != "" && strings.EqualFold(name, s.Host) {
		return true
	}
	ip := net.ParseIP(name)
	local, ok := r.Context().Value(http.LocalAddrContextKey).(*net.TCPAddr)
	return ip.IsLoopback() || ok && ip.Equal(local.IP)
}
