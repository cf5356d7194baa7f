# A client of vCenter gets no session.
version: 2
define:
  expressions:
    AboutVCenterSession: self.text.lowerAscii().like("*vcenter session*|*govmomi client*|*connect to vcenter*|*connect to virtualcenter*|vcenterunreachable*")
  tables:
    CertificateFaults:
      - [expired, it has expired or is not yet valid]
      - [valid for|IP SANs|Common Name, it does not name the address in use]
      - [unknown authority, it is signed by an unknown authority]
    ConnectionFaults:
      - ["dial tcp: lookup", its name does not resolve]
      - [503 Service, it answers 503 Service Unavailable]
      - [refused, the connection is refused]
      - [timeout, the connection times out]
tags: [vcenter]
use: cluster-fault
sitewide: true
# The CSI driver keeps an account and a thumbprint of its own.
breaks:
  - volumes if subject.name.like("*csi*")
  - vcenter if subject.kind.like("*Cluster|*Machine|KubeadmControlPlane|VSphereVM") || subject.name.like("*capv*|*vmop*|*cloud-controller*|*cpi*")
explains: container-crash-* where subject.kind == "Pod"
about: subject
cases:
  - id: vcenter-certificate-untrusted
    summary: A client of vCenter does not accept its TLS certificate.
    verified: [case]
    refines: certificate-expired
    message: "x509: <certificate|cannot validate certificate> <fault...>"
    # /sdk is the path of vCenter's API.
    where: 'self.text.matches(r''https://[^ "]+/sdk["\\: ]'') || AboutVCenterSession'
    shows: vCenter's certificate is not accepted
    let: {server: 'capture(message.text, "https://<host>/<*>").host'}
    title: >-
      The TLS certificate of vCenter[[ {{server}}]] is not trusted:
      {{firstMatch(CertificateFaults, fault, "x509 verification fails")}}
    cause: >-
      The client cannot verify vCenter's x509 certificate. The
      connection ends before the login, so VMs, volumes and new nodes cannot be managed.
    resolution:
      - text: Read the issuer, dates, names and thumbprint of the certificate that vCenter presents.
        command: >-
          echo | openssl s_client -connect {{server.contains(":") ? server : server + ":443"}} 2>/dev/null |
          openssl x509 -noout -issuer -dates -ext subjectAltName -fingerprint -sha1
      - text: If the dates are past, renew vCenter's certificate; if not, correct the client's clock.
        if: fault.contains("expired")
        runOn: vcenter
        risk: Renewal restarts vCenter's services, and every stored thumbprint must then be updated.
      - text: Configure the client with a vCenter address that the certificate names.
        if: fault.like("*valid for*|*IP SANs*|*Common Name*")
      - text: Give the client vCenter's CA certificate or thumbprint, through the tool that manages the cluster. Do not turn verification off.
        if: '!fault.like("*expired*|*valid for*|*IP SANs*|*Common Name*")'
    references:
      - title: cloud-provider-vsphere issue 1302
        url: https://github.com/kubernetes/cloud-provider-vsphere/issues/1302
      - title: cluster-api-provider-vsphere issue 1162
        url: https://github.com/kubernetes-sigs/cluster-api-provider-vsphere/issues/1162

  - id: vcenter-login-failed
    summary: vCenter rejects the user name or password of CAPV, the cloud provider, the CSI driver or VM Operator.
    any:
      - message:
          - "ServerFaultCode: Cannot complete login due to an incorrect user name or password"
          - "/rest/com/vmware/cis/session: 401 Unauthorized"
        shows: vCenter refuses the login
      # vCenter's and ESXi's own logs say this of anyone's mistyped password.
      - message: ["Cannot complete login due to an incorrect", "login due to an incorrect user name or password", "vim.fault.InvalidLogin"]
        where: cluster.pasted || self.source != "log"
        shows: vCenter refuses the login
    title: 'vCenter rejects the login credentials[[ of {{onlyIf(subject.kind == "Pod", workload(subject))}}]]'
    cause: >-
      The vCenter credentials that the cluster has stored are refused. vCenter gives the same answer
      for a changed or expired password and for a locked account. Without a session, no VM or
      volume can be created and no new node is initialised.
    resolution:
      - text: >-
          Log in to the vSphere Client with the stored account. Under Administration, Single Sign On,
          Users and Groups, check that it is neither locked nor expired.
        runOn: vcenter
      - text: Find the Secrets that hold the credentials, and compare them with the account. Write a domain user as user@domain, since a backslash may be read as an escape.
        if: cluster.role != "supervisor"
        command: kubectl get secrets -A | grep -iE 'vsphere|capv|cloud-provider'
      - text: Correct the credentials through the tool that manages the cluster, which would undo a direct edit, and restart the pods that use them.
        if: cluster.role != "supervisor"
        risk: A pod that keeps trying the old password can lock the account again.
      - text: A Supervisor's vCenter accounts are created and rotated by vCenter itself. Have Broadcom Support bring them back in step.
        if: cluster.role == "supervisor"
        supportOnly: true
      - text: Check that the refusals have stopped.
        if: subject.kind == "Pod"
        command: kubectl logs {{subject.name}} -n {{subject.namespace}} --all-containers --since=5m

  - id: vcenter-thumbprint-mismatch
    summary: The stored thumbprint is not that of vCenter's certificate.
    verified: [article]
    message:
      - host "<server>" thumbprint does not match< "<stored>"|>
      - thumbprint does not match
    # NSX and others pin thumbprints too.
    where: self.text.lowerAscii().like("*/sdk*|*vcenter*|*vsphere*|*govmomi*") || known(server) && !self.text.lowerAscii().contains("nsx")
    shows: vCenter's certificate has another thumbprint
    title: The stored thumbprint does not match the certificate of vCenter[[ {{server}}]]
    cause: >-
      The cluster pins vCenter's TLS certificate by its thumbprint[[, {{stored}}]], and vCenter presents a
      different certificate, as it does after a renewal. The connection is refused before the
      login, so VMs, volumes and new nodes cannot be managed.
    resolution:
      - text: Read the thumbprint of the certificate that vCenter presents, and have its administrator confirm it.
        command: echo | openssl s_client -connect {{server}} 2>/dev/null | openssl x509 -noout -fingerprint -sha1
      - text: Compare it with the thumbprints in the Cluster API objects.
        runOn: management
        command: kubectl get vspherecluster,vspherevm -A -o custom-columns=KIND:.kind,NAME:.metadata.name,THUMBPRINT:.spec.thumbprint
      - text: >-
          Update the thumbprint by the procedure of the product that manages the cluster. The
          cloud provider and the CSI driver each keep a copy of their own.
        risk: Changing a machine template replaces the nodes that were made from it.
    references:
      - title: Broadcom KB 375342
        url: https://knowledge.broadcom.com/external/article/375342

  - id: vcenter-unreachable
    summary: CAPV, the cloud provider or the CSI driver gets no connection to vCenter.
    verified: [article]
    refines: container-crash-connection-*|container-crash-dns
    any:
      - message:
          - VCenterUnreachable
          - create <govmomi client|vcenter session>
          - error while probing vcenter
          - Cannot connect to vCenter
          - failed to connect to <VirtualCenter|Virtual Center|vCenter>
          - error creating a new vim client for url
          - 'failed to create new client with err: Post "https://<*>/sdk"'
        where: self.text.like("*dial tcp*|*503 Service Unavailable*|*TLS handshake timeout*")
        shows: vCenter does not answer
      # /sdk is the path of vCenter's API.
      - message: ['/sdk": dial tcp', "/sdk: dial tcp"]
        where: self.source != "log" || cluster.pasted
        shows: vCenter does not answer
    let: {server: 'capture(message.text, "https://<host>/<*>").host'}
    title: >-
      vCenter[[ {{server}}]] cannot be reached:
      {{firstMatch(ConnectionFaults, message.text, "the connection fails")}}
    cause: >-
      The connection to vCenter's API fails before any login. Until it works, no VM or
      volume can be created and no new node is initialised.
    resolution:
      - text: Try the connection from the node that runs the failing pod. The output shows whether DNS, the route or vCenter fails.
        runOn: node
        command: curl -v https://{{server}}/sdk
      - text: Check that vCenter's services are running.
        runOn: vcenter
        command: service-control --status --all
    references:
      - title: Broadcom KB 375342
        url: https://knowledge.broadcom.com/external/article/375342
