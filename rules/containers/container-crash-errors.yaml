# The error with which a container's log ends. The last one counts. Where one line fits several cases, the more telling stands first.
version: 2
define:
  expressions:
    gotNoAnswer(line): '!line.text.matches("no such host|ENOTFOUND|NXDOMAIN|Name or service not known|Name does not resolve")'
    declaresPort(c, port): seen(c.spec.ports).exists(p, text(p.containerPort) == port)
    settings(c): seen(c.spec.args) + seen(c.spec.env).map(e, either(e.value, ""))
    setToPort(c, port): 'settings(c).exists(v, text(v).matches("(?i)(port\\W*|listen\\S*[:= ])" + port + "\\b"))'
  tables:
    Databases:
      - {sign: number of clients, product: Redis, port: 6379, queries: CONFIG GET maxclients and CLIENT LIST}
      - {sign: too many clients|connection slots|for (role|database), product: PostgreSQL, port: 5432, queries: SHOW max_connections and SELECT * FROM pg_stat_activity}
      - {sign: "", product: MySQL, port: 3306, queries: SHOW VARIABLES LIKE 'max%connections' and SHOW PROCESSLIST}
pick: latest
refines: $outranks
$outranks: probe-liveness-timing
# Common words are looked for only at the end of a failing pod's log. A case whose words are rare removes both limits.
$pods: {each: failingPods(), as: pod}
$from: tail
$test: true
when:
  - $pods
  - use: in-pod-log
    message: $signs
    from: $from
    as: line
    where: lastWord(pod, self) && $test
    shows: $shows
  - let: {crash: failure(pod)}
cases:

  - id: container-crash-heap-exhausted
    summary: A container's Java or Node.js runtime runs out of the memory that it allows itself.
    $signs: [java.lang.OutOfMemoryError, JavaScript heap out of memory]
    $pods: ~
    $from: ~
    $test: '!self.text.matches("native thread")'
    $shows: the runtime is out of memory
    title: "{{workload(pod)}} {{crash.how}}: its program runs out of memory within its own heap limit"
    cause: >-
      The language runtime in [[container {{crash.container}}||the container]] is out of memory; the kernel did not kill it.
      Its limit is set by an option such as -Xmx or --max-old-space-size, or else follows from the container's memory limit[[ of {{crash.spec.resources.limits.memory}}]].
    resolution:
      - use: change-pod-template
        $text: Raise the runtime's limit, and the container's with it, or find why the program needs more than before.
      - use: check-that-pods(stay up)

  - id: container-crash-login-failed
    summary: A container fails because a database or broker refuses its login.
    $signs:
      - "<Access denied|Login failed> for user '<user>'"
      - 'password authentication failed for user "<user>"'
      - WRONGPASS invalid username-password pair
      - NOAUTH Authentication required
      - 'ACCESS_REFUSED - Login was refused'
      - 'MongoServerError: Authentication failed'
      - "<MongoSecurity|SaslAuthentication>Exception"
      - 'ORA-01017'
    $pods: ~
    $from: ~
    $test: '!self.text.matches("\\[(Note|Warning)\\]")'
    $shows: the server refuses its login
    title: "{{workload(pod)}} {{crash.how}}: its database or broker rejects its credentials[[ for user {{user}}]]"
    cause: >-
      The login of [[container {{crash.container}}||the container]] is refused: the server is reached, but does not accept the user name and password, or gives that user no access.
      [[Its settings come from {{crash.settings}}.]]
    resolution:
      - text: Find where the container's user and password come from.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}
      - text: Correct the password there or the account on the server. A container that is restarted reads its Secret again.
      - use: check-that-pods(stay up)

  - id: container-crash-port-in-use
    summary: A container fails because the port that it listens on is taken.
    verified: [lab]
    $signs:
      - 'Port <port> was already in use'
      - "listen <tcp|udp> <address>: bind: address already in use"
      - "<EADDRINUSE: address already in use|listen EADDRINUSE> <address>"
      - 'bind() to <address> failed (98: Address'
      - Address already in use
      - 'bind: Address in use'
    $pods: ~
    $from: ~
    $shows: its port is taken
    let: {taken: 'either(port, afterLast(address, ":"))'}
    also:
      - each: containers(pod) as other
        where: other.name != crash.container && present(other.status.state.running) && (declaresPort(other, taken) || setToPort(other, taken))
        cite: other.spec.name
        shows: container {{other.name}} of the same pod is set to use that port
    title: "{{workload(pod)}} {{crash.how}}: [[port {{taken}}||its port]] is already in use[[, and container {{other.name}} of the same pod has it too]]"
    cause: >-
      [[Container {{crash.container}}||The container]] cannot listen on [[port {{taken}}||its port]], because another process has it.
      [[{{if pod.spec.hostNetwork}}The pod uses the node's network, so it shares its ports with everything on the node.
      ||All the containers of a pod, injected sidecars too, share one set of ports; with hostNetwork, so does the whole node.]]
    resolution:
      - text: If the pod uses the node's network, see what listens there.
        if: "!known(other)"
        runOn: node
        command: sudo ss -lntup[[ sport = :{{taken}}]]
      - use: change-pod-template
        $text: Give one of the two another port. A sidecar's port may be set by an annotation of the pod template.
      - use: check-that-pods(stay up)

  - id: container-crash-too-many-connections
    summary: Containers fail because their database has no connection left.
    $signs:
      - Too many connections
      - max_user_connections
      - too many clients already
      - remaining connection slots are reserved
      - max number of clients reached
    $pods: ~
    $from: ~
    $shows: the server has no connection left
    when:
      - let: {database: 'rowFor(Databases, line.text)', app: workload(pod)}
      - let: {port: database.port, product: database.product, candidates: 'servers(pod, database.port)'}
      - let: {server: onlyItem(candidates)}
    per: [pod.namespace, port, server]
    objects: [candidates]
    title: >-
      [[{{server}}||A {{product}} server]] has too many connections and turns away
      {{size(every.app) > 1 ? plural(every.app, "workload") : text(app)}}
    cause: >-
      The connection limit of the {{product}} server is exhausted, so {{size(every.app) > 1 ? every.app.map(a, a.name) : app}} cannot connect.
      The limit is too low for the clients' pools together, or one client holds connections without giving them back.
      [[{{size(candidates) > 1 ? "The input does not show which server they use; in their namespace, " + text(candidates) + " serve port " + text(port) + "." : ""}}]]
    resolution:
      - text: >-
          On the server, compare the limit with the connections in use, and see who holds them:
          {{database.queries}}.
      - text: Raise the limit, or make the clients' pools smaller.
        risk: Each connection takes memory on the server.
      - use: check-that-pods(stay up)

  - id: container-crash-dns
    summary: A container fails because a host name does not resolve.
    # A server that says that there is no such name has answered.
    needs:
      - cluster-dns if gotNoAnswer(line)
      - service-proxy if gotNoAnswer(line)
      - pod-network if gotNoAnswer(line)
    symptom: true
    $signs:
      - "tcp: lookup <host>< on <resolver>|>: "
      - 'lookup <host> on <resolver>: no such host'
      - "<UnknownHostException|Could not resolve host>: <host>"
      - getaddrinfo <ENOTFOUND|EAI_AGAIN> <host>
      - '<could not translate host name|Unknown MySQL server host|host not found in upstream> "<host>"'
      - "<Failed to resolve|can't resolve|bad address> '<host>'"
      - 'server can''t find <host>:'
      - Name <or service not known|does not resolve>
      - Temporary failure in name resolution
      - no such host
    $shows: a name does not resolve
    also:
      - object: Service named {{host.split(".")[0].split(":")[0]}}
        namespace: '{{either(host.split(".")[1], pod.namespace)}}'
        shows: a Service of that name exists
      - message: 'on <server>:53: read udp<*>timeout'
        by: pod
        from: tail
        current: any
        shows: the pod's DNS server does not answer
    title: "{{workload(pod)}} {{crash.how}}: DNS does not resolve [[{{host}}||a host that it needs]][[, although {{service}} exists]]"
    cause: >-
      The DNS lookup of [[{{host}}||a host name]] fails in [[container {{crash.container}}||the container]]. [[The pod asks the DNS server
      {{server}}, which does not answer.]]
      [[{{if known(service) || known(server)}}So the fault lies in the pod's dnsPolicy or dnsConfig, or between the pod and the cluster's DNS.
      ||The name is wrong, its Service is missing, or the pod cannot reach a DNS server that knows it.]]
    resolution:
      - text: See which DNS servers the pod is told to use.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o jsonpath='{.spec.dnsPolicy} {.spec.dnsConfig}'
      - text: Compare them with the address of the cluster's DNS, and see that it has endpoints.
        command: kubectl get services,endpoints -n kube-system -l k8s-app=kube-dns
      - text: Compare the name with the Services that exist.[[ The container's settings come from {{crash.settings}}.]]
        if: "!known(service)"
        command: kubectl get services -n {{pod.namespace}}
      - use: check-that-pods(stay up)

  - id: container-crash-permission-denied
    summary: A container fails because it may not read or write a file.
    verified: [lab]
    $signs:
      - Permission denied<:|, <*>> '<path>'
      - '''<path>'': Permission denied'
      - '"<path>" failed (13: Permission denied'
      - "<path><: permission denied| (Permission denied)>"
      - 'AccessDeniedException: <path>'
      - Permission denied
      - "<chown|chmod><*>Operation not permitted"
      - '<"<path>" failed (30: |>Read-only file system'
    $test: '!self.text.matches("(?i)bind|listen |publickey|rpc error|code. 403|for (table|schema|database)")'
    $shows: it may not use a file
    let:
      readOnly: 'line.text.matches("(?i)read-only file")'
      file: 'onlyIf(path.contains("/"), path)'
      mounts: seen(crash.spec.volumeMounts).filter(m, !m.mountPath.like("/var/run/secrets/*"))
    also:
      # A relative path says nothing of its mount, so only a container's sole mount is named for it.
      - each: mounts as mount
        where: 'known(file) && file.startsWith("/") ? file.startsWith(mount.mountPath) : size(mounts) == 1'
        cite: mount.mountPath
        shows: a volume is mounted at {{mount.mountPath}}
    title: >-
      {{workload(pod)}} {{crash.how}}:
      {{readOnly ? "it cannot write to a read-only file system" : known(file) ? "permission denied" : "permission denied on a file"}}[[ on {{file}}]][[, with volume {{mount.name}} mounted at {{mount.mountPath}}]]
    cause: >-
      [[{{onlyIf(readOnly, "The container cannot write where it needs to, because the volume or its root file system is mounted read-only.")}}||The user that the container runs as has no permission for a file or folder that it needs.]]
      Its log says "{{shorten(line.text, 200)}}".
    resolution:
      - text: See as which user and group it runs, and how its volumes are mounted.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o jsonpath='{.spec.securityContext} {.spec.containers[*].securityContext} {.spec.containers[*].volumeMounts}'
      - use: change-pod-template
        $text: >-
          {{readOnly
          ? "Mount a writable volume at that path."
          : "Set runAsUser or fsGroup to fit the files' owner. fsGroup does not apply to a hostPath volume: change that folder's owner on the node."}}
      - use: check-that-pods(stay up)

  - id: container-crash-no-space
    summary: A container fails because a file system that it writes to is full.
    symptom: true
    $signs: No space left on device
    # The same error also means a used-up inotify, cgroup, keyring or semaphore limit.
    $test: '!self.text.matches("(?i)inotify|watch|cgroup|keyring|semaphore|semget")'
    $outranks: container-crash-loop
    $shows: a write fails
    title: "{{workload(pod)}} {{crash.how}}: no space is left on a file system that it writes to"
    cause: >-
      A volume of the pod, its /dev/shm or the node's disk is out of space or inodes.
      Its log says "{{shorten(line.text, 200)}}".
    resolution:
      - text: Find the volume that is mounted where it writes.
        command: kubectl describe pod {{pod.name}} -n {{pod.namespace}}
      - text: See how full the pod's volumes and the node's disk are.
        runOn: node
        command: df -h; df -i

  - id: container-crash-connection-refused
    summary: A container fails because its connection to a server is refused.
    symptom: true
    $signs:
      - "dial tcp <address>: <connect|getsockopt>: connection refused"
      - 'ECONNREFUSED <address>'
      - 'Connection to <address> refused'
      - "<connecting to <address>.|Could not connect to Redis at <address>:> Connection refused"
      - 'connection to server at "<host>"<*>port <port> failed: Connection refused'
      - "<connect to <host> port <port> |host='<host>', port=<port>)|server on '<host>'><*>Connection refused"
      - Connection refused
    $test: '!self.text.matches("lookup ")'
    $shows: its connection is refused
    let: {server: 'either(address, either(host + ":" + port, host))'}
    also:
      - use: in-pod-log
        message: [Communications link failure, Can't connect to MySQL server]
        from: tail
        shows: the server is a MySQL database
        let: {product: '"MySQL"'}
    title: "{{workload(pod)}} {{crash.how}}: connection refused by [[{{server}}||the host and port set for its {{product}} server||a server that it needs]]"
    cause: >-
      The connection of [[container {{crash.container}}||the container]] is refused, so nothing listens [[at {{server}}||on that port]].
      Either the port or host that it is set to use is wrong, or the server is down.
      [[Its settings come from {{crash.settings}}.]]
    resolution:
      - use: read-failed-run
      - text: Compare the host and port that it is set to use with those of the Service, and see that the Service has endpoints.
        command: kubectl get services,endpoints -n {{pod.namespace}}
      - use: check-that-pods(stay up)

  - id: container-crash-connection-timeout
    summary: A container fails because a server that it needs does not answer.
    needs: [pod-network, service-proxy]
    symptom: true
    $signs:
      - "dial tcp <address>: <i/o timeout|connect: <no route to host|network is unreachable|connection timed out>>"
      - connect <ETIMEDOUT|EHOSTUNREACH> <address>
      - "<connect|Connection> timed out"
      - No route to host
      - Communications link failure
    $test: '!self.text.matches("lookup ")'
    $shows: its connection gets no answer
    title: "{{workload(pod)}} {{crash.how}}: it gets no answer from [[{{address}}||the host and port that it connects to]]"
    cause: >-
      [[Container {{crash.container}}||The container]] gets no connection to [[{{address}}||a server that it needs]].
      The address is wrong, or something on the way drops the packets, as a NetworkPolicy or a firewall does.
      [[Its settings come from {{crash.settings}}.]]
    resolution:
      - use: read-failed-run
      - text: Compare the host and port that it is set to use with those of the Service, and look for a policy in the way.
        command: kubectl get services,endpoints,networkpolicies -n {{pod.namespace}}
      - use: check-that-pods(stay up)

  - id: container-crash-panic
    summary: A container's program panics or dies of a fatal runtime error.
    symptom: true
    $signs:
      - "panic: <runtime error: <reason...>|assignment to <*>|interface conversion>"
      - "fatal error: <concurrent map|all goroutines are asleep>"
      - "thread '<*>' panicked at"
      - Segmentation fault
      - java.lang.<NullPointerException|StackOverflowError>
    $test: failure(pod).exited
    $outranks: probe-liveness-failed
    $shows: the program dies of a fault in its own code
    title: "{{workload(pod)}} {{crash.how}} on a fault in its program: {{shorten(line.text, 90)}}"
    cause: >-
      The program[[ in container {{crash.container}}]] panics, with an error that its code does not handle.
      The stack trace after this line shows where. A restart does not help while the input or setting that leads there stays.
    resolution:
      - use: read-failed-run
      - text: Take the stack trace to the program's maintainers. If it began with a new image or setting, go back to the one before.
