version: 2
id: apiserver-certificate-untrusted
summary: kubectl or a kubelet does not accept the API server's certificate, for its issuer or its names.
breaks: node-join if known(attempt)
explains: [node-cni-not-ready]
any:
  - message: "Unable to connect to the server: <|tls: failed to verify certificate: >x509: <error...>"
    where: cluster.pasted
    shows: kubectl rejects the certificate
  - message: "<Unable to register node|Failed to ensure lease exists|Error updating node status><*>x509: <error...>"
    about: node
    as: attempt
    where: '!self.text.contains("webhook")'
    shows: the kubelet rejects the certificate
when: error.matches("unknown authority|valid for|IP SANs")
let:
  issuer: error.contains("unknown authority")
  asked: 'capture(error, "certificate is valid for <*>, not <name>").name'
until: known(attempt) && nodeReady(node)
per: [issuer, known(attempt)]
adjust:
  - severity: critical if known(attempt)
    because: A node whose kubelet cannot connect does not register, or turns NotReady.
title: >-
  {{known(attempt) ? "The kubelet" : "kubectl"}}[[ on node {{node.name}}]] rejects the API server's certificate:
  [[it is not valid for {{asked}}||{{issuer ? "the CA in the kubeconfig did not sign it" : "it is not valid for the address in the kubeconfig"}}]]
cause: >-
  [[{{if issuer}}The certificate is signed by an unknown authority. The kubeconfig is that of another or an earlier cluster, the certificate
  was replaced, or a proxy on the way presents its own.
  ||The address in the kubeconfig is not among the certificate's names. It is not the cluster's own endpoint, or it now leads to another
  server.]]
resolution:
  - text: Read the address that is used.
    if: "!known(attempt)"
    command: kubectl config view --minify
  - text: Read the address that is used.
    if: known(attempt)
    runOn: node
    command: 'sudo grep server: /etc/kubernetes/kubelet.conf'
  - text: From the machine that reports the error, read the issuer and names of the certificate at that address.
    runOn: node
    command: openssl s_client -connect <address> </dev/null | openssl x509 -noout -issuer -ext subjectAltName
