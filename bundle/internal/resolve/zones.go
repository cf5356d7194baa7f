package resolve

import (
	"time"

	"github.com/tkg-analyze/tkg-analyze/internal/kube/model"
)

const (
	// zoneStep is the unit of time zones, and maxZone the furthest that one lies from UTC.
	zoneStep = 15 * time.Minute
	maxZone  = 14 * time.Hour
	// collectionLag is how long after the collection time a log may have been read.
	collectionLag = 5 * time.Minute
)

// findZones works out the time zone of the logs that name none. A node's own
// logs share one; each container has its own, which is mostly UTC.
func (s *site) findZones() {
	if s.pasted || s.cluster.Clock == model.ClockNone {
		return
	}
	zoned, local := map[string]time.Time{}, map[string]time.Time{}
	newest := map[*model.Log]time.Time{}
	for _, log := range s.cluster.Logs {
		switch stamp := log.Newest; stamp.Precision {
		case model.Exact:
			zoned[log.Node] = later(zoned[log.Node], stamp.At)
		case model.NoZone, model.NoYear:
			s.date(&stamp, 0)
			newest[log] = stamp.At
			if ofNode(log) {
				local[log.Node] = later(local[log.Node], stamp.At)
			}
		}
	}
	for log, at := range newest {
		if ofNode(log) {
			at = local[log.Node]
		}
		zone := zoneAhead(at.Sub(later(s.cluster.Now, zoned[log.Node])))
		if zone == 0 && ofNode(log) && !s.unready(log.Node) {
			zone = zoneBehind(zoned[log.Node].Sub(at))
		}
		log.Zone = zone
	}
}

func ofNode(log *model.Log) bool { return log.Owner == nil && log.Node != "" }

func (s *site) unready(node string) bool {
	object := s.cluster.Find(model.Ref{Kind: "Node", Name: node})
	return object != nil && object.Health == model.Unhealthy
}

// zoneAhead returns the nearest zone in which a log that seems to end lead after its collection does not.
func zoneAhead(lead time.Duration) time.Duration {
	if lead <= 0 || lead >= maxZone+zoneStep {
		return 0
	}
	// Most zones are whole hours, so a few minutes beyond one are a slow collection.
	if hours := lead.Truncate(time.Hour); lead-hours < zoneStep {
		return hours
	}
	return (lead - collectionLag + zoneStep - 1).Truncate(zoneStep)
}

// zoneBehind returns the western zone of a node whose own logs seem to end lag before
// its zoned ones. They may simply have stopped, so only whole hours are believed.
func zoneBehind(lag time.Duration) time.Duration {
	hours := lag.Round(time.Hour)
	if hours < 3*time.Hour || hours > 10*time.Hour || (lag-hours).Abs() > time.Minute {
		return 0
	}
	return -hours
}
