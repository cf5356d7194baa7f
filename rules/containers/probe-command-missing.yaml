version: 2
id: probe-command-missing
summary: An exec probe runs a program that the image does not have.
refines: [probe-liveness-failed, probe-readiness-failed]
message:
  - '<kind> probe errored<*>exec: "<program...>": <executable file not found|stat <*>no such file or directory>'
  - '<kind> probe failed<*>OCI runtime exec failed<*>exec: "<program...>": <executable file not found|stat <*>no such file or directory>'
about: pod
from: event
where: kind.lowerAscii().like("liveness|readiness|startup")
shows: the runtime cannot run the probe's command
per: [workload(pod), program]
title: "The {{kind.lowerAscii()}} probe of {{workload(pod)}} runs {{program}}, which is not in the image"
cause: >-
  The probe's command is not found in the container, so the probe can never succeed, however sound the program is.
  The command is run without a shell, so its first item must be a program's name alone.
resolution:
  - use: change-pod-template
    $text: Use a command that the image has, or an httpGet, tcpSocket or grpc probe.
  - use: check-that-pods(become ready)
