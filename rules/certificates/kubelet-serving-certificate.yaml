version: 2
per: [cluster.id]
cases:

  - id: kubelet-serving-certificate-missing
    summary: A kubelet has no serving certificate, so logs, exec and metrics fail.
    any:
      - message: no serving certificate available for the kubelet
        about: node
        as: own
        shows: the kubelet has no certificate to present
      - message: "remote error: tls: internal error"
        where: cluster.pasted && self.text.matches(":10250/(containerLogs|exec|metrics|stats)|error dialing backend")
        shows: the kubelet breaks off the handshake
    confirm:
      - where: present(own)
        request:
          what: whether the kubelet's certificate request waits for approval
          command: kubectl get csr --field-selector spec.signerName=kubernetes.io/kubelet-serving
    title: "The kubelet[[ on {{every.node}}]] has no serving certificate, so kubectl logs and exec fail"
    cause: >-
      With serverTLSBootstrap, the kubelet asks the cluster for its serving certificate and accepts no connection until it has one.
      Kubernetes does not approve these requests by itself.
    resolution:
      - text: Look for Pending requests.
        command: kubectl get csr --field-selector spec.signerName=kubernetes.io/kubelet-serving
      - text: Fix the controller that should approve them. If there is none, approve the node's newest.
        command: kubectl certificate approve <csr-name>
        risk: Check first that the request comes from that node and lists only its names and addresses.

  - id: kubelet-serving-certificate-untrusted
    summary: metrics-server does not accept the kubelets' certificates.
    explains:
      - probe-readiness-failed|pod-not-ready
      - apiservice-unavailable via same-cluster where symptom.name == "v1beta1.metrics.k8s.io"
    message: "Failed to scrape node<*>x509: <cannot validate certificate for|certificate signed by unknown authority>"
    by: pod
    shows: the kubelet's certificate is rejected
    title: >-
      metrics-server rejects the kubelet's certificate:
      {{message.text.contains("unknown authority") ? "the cluster's CA did not sign it" : "it does not list the node's IP address"}}
    cause: >-
      metrics-server verifies each kubelet's serving certificate, and gets no metrics from a node where that fails.
      A kubelet that is given no certificate signs its own, for its host name only.
    resolution:
      - text: Read the issuer and names of the certificate that the kubelet serves.
        runOn: node
        command: openssl s_client -connect localhost:10250 </dev/null | openssl x509 -noout -issuer -ext subjectAltName
      - text: See whether the kubelet is set to ask the cluster for one.
        runOn: node
        command: sudo grep -e serverTLSBootstrap -e tlsCertFile /var/lib/kubelet/config.yaml
