version: 2
define:
  tables:
    ConnectionErrors:
      - ["proxyconnect tcp: tls: first record", "the proxy is addressed with https:// but speaks plain HTTP"]
      - [proxyconnect, the proxy cannot be reached]
      - [": (Forbidden|Proxy Authentication)", the proxy denies the connection]
      - [connection refused, the connection is refused]
      - [no route to host|network is unreachable, there is no route to it]
      - ["connection reset|: EOF", the connection is cut]
      - [Bad Gateway|Service Unavailable|Gateway Time|Internal Server Error, it answers with a server error]
use: pull-error
cases:

  - id: image-pull-dns
    summary: A node cannot resolve a registry's name.
    verified: [lab]
    refines: image-pull-unreachable
    $signs: "dial tcp: lookup <host>< on <resolver>|>: <answer...>"
    $shows: the name does not resolve
    let: {silent: 'answer.matches("timeout|refused|unreachable|misbehaving|(?i)temporary failure|try again")'}
    $laterErrors: '"dial tcp [0-9]|" + RegistryAnswers'
    per: [host]
    title: "DNS does not resolve {{host}}, so {{app}} cannot pull [[{{image.short}}||its image]]"
    cause: >-
      The node's DNS lookup of {{host}} fails[[ at {{resolver}}]].
      [[{{onlyIf(silent, "The DNS server fails or does not answer, which it also does for a zone whose own servers it cannot reach.")}}||The DNS server knows no such name: the host is misspelt, or its record is in a zone that this server does not see.]]
      Pulls use the node's resolver, not the cluster's CoreDNS.
    resolution:
      - text: Check that the host is spelt right in the image[[ {{image.name}}]], and look it up on the node.
        runOn: node
        command: getent hosts {{host}}
      - text: See which DNS servers the node asks. Add the record there, or correct the servers of the node's network.
        runOn: node
        command: resolvectl status
      - use: check-pull

  - id: image-pull-unreachable
    summary: A registry refuses the connection, does not answer, or fails.
    refines: image-pull-timeout
    $signs:
      - "<Failed to pull image|failed to do request><*><connection refused|i/o timeout|connection timed out|connection reset>"
      - "<Failed to pull image|failed to do request><*><handshake timeout|no route to host|network is unreachable>"
      - Failed to pull image<*><Client.Timeout|Service Unavailable|Bad Gateway>
      - "failed to do request<*><deadline exceeded|: EOF|proxyconnect|: Forbidden|: Proxy Authentication>"
      - "<failed to authorize|pinging container registry|error pulling image configuration><*>dial tcp"
      - Error response from daemon<*><dial tcp|Client.Timeout|handshake timeout|connection reset|deadline exceeded>
      - 'pinging container registry<*>handshake timeout'
      - failed to resolve reference<*><Bad Gateway|Service Unavailable|Gateway Time|Internal Server Error>
      - failed to pull and unpack image<*>failed to resolve image<*><Bad Gateway|Service Unavailable|Gateway Time|Internal Server Error>
      - "unexpected status <*>: <500 Internal Server Error|502 Bad Gateway|503 Service Unavailable|504 Gateway Time>"
      - 'failed to authorize<*>": <Forbidden|Proxy Authentication>'
    $test: '!self.text.matches(" lookup |dial unix")'
    $shows: the registry cannot be reached
    let: {how: 'firstMatch(ConnectionErrors, pull.text, "the connection times out")'}
    title: "Registry {{image.registry}} cannot be reached, so {{app}} cannot pull [[{{image.short}}||its image]]: {{how}}"
    cause: >-
      The node cannot reach the registry at {{image.host}}: {{how}}.
      [[{{onlyIf(image.registry == "localhost:5000", "On a VKS node this is the node's own registry, which the docker-registry pod in kube-system serves.")}}||The registry is down, or the route, firewall or proxy between the node and it does not let the pull through.]]
    resolution:
      - text: Check the node's registry pod.
        if: image.registry == "localhost:5000"
        command: kubectl get pods -n kube-system -o wide | grep docker-registry
      - text: Try the registry from the node. Any HTTP status below 500 means that it can be reached.
        if: image.registry != "localhost:5000"
        runOn: node
        command: >-
          curl -vk --max-time 10 https://{{image.host}}/v2/
      - text: See whether containerd is told to use a proxy, and whether NO_PROXY should cover the registry.
        if: image.registry != "localhost:5000"
        runOn: node
        command: systemctl show containerd --property=Environment
      - use: check-pull

  - id: image-pull-timeout
    summary: A pull is given up, because it takes too long.
    confidence: likely
    $signs: Failed to pull image<*>context <deadline exceeded|canceled>
    # A request that gets no answer at all is image-pull-unreachable.
    $test: '!self.text.matches("failed to do request|dial |Client.Timeout|failed to authorize|daemon. (Get|Head)")'
    $shows: the pull is given up
    title: "The pull of [[{{image.short}}||an image]] from {{image.registry}} times out, so {{workload(pod)}} cannot start"
    cause: >-
      The pull was cancelled before it finished. That happens when the download stalls, or when the image is too large
      for the node to fetch and unpack in the time allowed.
    resolution:
      - text: Pull the image by hand, to see whether it stalls or is only slow.
        runOn: node
        command: time sudo crictl pull {{image.name}}
      - use: check-pull-retry
