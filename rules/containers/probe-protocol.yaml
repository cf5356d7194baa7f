version: 2
define:
  expressions:
    httpRejected(check): 'check.error.matches("EOF|connection reset|statuscode: (400|415|505)")'
    grpcRejected(check): check.error.matches("failed to connect service|Unavailable|Unimplemented")
    rejectedBeside(check, peer): >-
      check.protocol == "gRPC" ? grpcRejected(check)
      : check.protocol != "TCP" && (peer.protocol == "TCP" ? check.error.matches("EOF|connection reset") : httpRejected(check))
    grpcOnHTTPPort(check): check.label == "HTTP" && check.port in check.logged && check.error.contains("failed to connect service")
    httpOnGRPCPort(check): check.protocol == "HTTP" && check.label == "gRPC" && httpRejected(check)
  tables:
    Answers:
      - [HTTPS client|TLS handshake, does not use TLS]
      - [grpc health, has no gRPC health service]
      - ["x00.?x00", speaks gRPC or HTTP/2]
      - ["x15.?x03", speaks TLS]
when:
  - insert-here
  - any:
      - where: check.error.matches("malformed HTTP|HTTP response to HTTPS client|not look like a TLS handshake|not implement the grpc health")
      - all:
          - $peerSucceeds
          - let: {serving: check.peer}
          - where: serving.port == check.port && serving.protocol != check.protocol && rejectedBeside(check, serving)
            cite: serving.spec
            shows: the {{serving.kind}} probe succeeds on the same port with {{serving.protocol}}
      # Without a second probe, only the port's name says what it speaks.
      - if: '!known(check.peer.port) && $lasts && (check.protocol == "gRPC" ? grpcOnHTTPPort(check) : httpOnGRPCPort(check))'
        let: {label: check.label}
  - let:
      asked: 'either(check.protocol, check.error.contains("https:") ? "HTTPS" : check.error.contains("grpc") ? "gRPC" : "HTTP")'
      spoken: >-
        firstMatch(Answers, check.error, known(serving) && serving.protocol != "TCP" ? "speaks " + serving.protocol
        : known(label) ? "is named as one for " + label : "speaks another protocol")
cause: >-
  The {{check.kind}} probe[[ of container {{check.container}}]] uses the wrong protocol. The port is open, but does not understand the probe,
  so $effect.
confirm:
  - where: "!known(label) || present(serving)"
    request:
      what: what the port answers to plain HTTP
      command: kubectl exec {{pod.name}} -n {{pod.namespace}} -c {{check.container}} -- curl -sv http://localhost:{{check.port}}/
also:
  - where: present(check.spec)
    shows: the probe uses {{asked}}
title: "The {{check.kind}} probe of {{workload(pod)}} uses {{asked}}, but [[port {{check.port}}||its port]] {{spoken}}"
resolution:
  - use: edit-pod-template
    text: Change the {{check.kind}}Probe to what the port speaks (grpc, or httpGet with the right scheme), or to tcpSocket, which any open port passes.
    tested: true
  - use: pod-template-advice
  - use: check-that-pods($outcome)
cases:

  - id: probe-liveness-protocol
    summary: A liveness or startup probe speaks another protocol than the port that it asks.
    verified: [lab]
    refines: [probe-liveness-timing, container-crash-dns, container-crash-connection-*, container-crash-panic]
    when:
      - use: liveness-probe-fails
        message: "<Liveness|Startup> probe failed: <error...>"
      - let: {check: "probe(pod, failed)"}
    $peerSucceeds:
      - use: liveness-probe-kills
        $whileReady: failed.count >= 3 || check.protocol != "gRPC"
      - use: readiness-probe-succeeds
    $lasts: check.status.restartCount >= 2
    $outcome: stay up
    $effect: the kubelet keeps restarting a container that may be sound

  - id: probe-readiness-protocol
    summary: A readiness probe speaks another protocol than the port that it asks.
    verified: [lab]
    refines: [probe-readiness-failed, container-crash-dns, container-crash-connection-*, container-crash-panic]
    when:
      - use: readiness-probe-fails
      - let: {check: "probe(pod, failed)"}
      - where: runsUnready(check)
    $peerSucceeds:
      # Each reset names another source port, so those events are never counted together.
      - where: failed.count >= 2 || check.error.contains("connection reset")
      - use: liveness-probe-succeeds
    $lasts: failed.count >= 4 && failed.span >= duration("30s")
    $outcome: stay up
    $effect: the pod never becomes ready and gets no traffic
