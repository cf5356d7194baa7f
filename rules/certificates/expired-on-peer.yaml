# A client meets a certificate that is past its end date.
version: 2
use: cluster-fault
cases:

  - id: certificate-expired
    summary: A TLS connection or login fails because a certificate has expired.
    explains:
      - container-crash-*|probe-*|apiservice-unavailable
      - node-not-ready|node-cni-not-ready|node-kubelet-*|node-control-plane-component-down|node-apiserver-unreachable via same-node
    message:
      - "not yet valid: current time <*> is after <expiry>"
      - "bootstrap client certificate<*> is expired: <expiry>"
      - "tls: expired certificate"
      - "CertificateExpiredException: NotAfter"
      - certificate has expired
    where: '!self.text.contains(" is before")'
    shows: a certificate is past its end date
    let:
      peer: either(capture(message.text, 'https://<host>/').host, capture(message.text, '"https://<host>"').host)
    # A registry's certificate has a rule of its own.
    unless: message.text.matches("(?i)pull|/v2/|resolve reference")
    confirm:
      # Older clients give the same words for a certificate that is not valid yet.
      - where: size(expiry) > 0 || !message.text.contains("not yet valid")
        request:
          what: the dates of the node's certificates, and its clock
          runOn: node
          command: sudo kubeadm certs check-expiration; date -u
    adjust:
      - severity: warning if known(peer) && !peer.like("*:6443|*:2379|*:2380|*:10250|kubernetes.default*")
        because: It is not one of the control plane's usual addresses.
    title: "[[The certificate of {{peer}}||A certificate]] [[expired at {{expiry}}||has expired]]"
    cause: >-
      A TLS certificate has expired, so every connection that presents it is rejected until it is renewed.
      [[{{confidence == "confirmed" ? "" : "The error gives no dates, and reads the same where a clock is behind."}}]]
    resolution:
      - text: Read the dates of the certificate that the server presents.
        if: known(peer)
        runOn: node
        command: curl -kv https://{{peer}}/ 2>&1 | grep -e subject -e 'expire date'
      - text: On a control plane node, list the cluster's certificates and check the clock.
        runOn: node
        command: sudo kubeadm certs check-expiration; date -u
      - text: Have its issuer renew the one that has expired, and restart what uses it. A kubeconfig holds its own copy, so fetch that again.
    verified: [article]
    references:
      - title: "Kubernetes: Certificate Management with kubeadm"
        url: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/

  - id: kapp-controller-api-certificate-expired
    summary: kapp-controller has run for over a year, and the certificate of its packaging API has expired.
    refines: [apiservice-unavailable, certificate-expired]
    breaks: [packages]
    any:
      - message:
          - "<v1alpha1.data.packaging.carvel.dev|/apis/data.packaging.carvel.dev/v1alpha1><*>x509: certificate has expired"
          - "x509: certificate has expired<*>v1alpha1.data.packaging.carvel.dev"
        as: failure
        current: 30m
        # A client that cannot trust the API server itself names the same path, on port 6443.
        where: '!failure.text.like("* is before *|*:6443/*")'
        shows: the packaging API's certificate has expired
      - all:
          - object: unhealthy APIService named v1alpha1.data.packaging.carvel.dev
            cite: condition(apiservice, "Available").status
            shows: the packaging API is unavailable
          - object: healthy Pod named kapp-controller-*
            where: either(age(container(pod, "kapp-controller").status.state.running.startedAt), age(pod)) > duration("8760h")
            shows: kapp-controller has been running for over a year
    confirm:
      - message: "data.packaging.carvel.dev<*>x509: certificate has expired"
        current: 30m
        shows: the API server refuses the certificate
        request:
          what: the API server's reason for refusing the packaging API
          command: kubectl logs -n kube-system -l component=kube-apiserver --tail=2000 | grep data.packaging.carvel.dev
    also:
      - object: Pod named kapp-controller-* as controller
    objects: lookup("APIService", "", "v1alpha1.data.packaging.carvel.dev")
    title: The certificate of kapp-controller's packaging API has expired
    cause: >-
      kapp-controller's serving certificate for data.packaging.carvel.dev has expired. It lasts one year and is
      made again only when the pod starts. Packages cannot be listed, installed or reconciled until then.
    appliesTo: kapp-controller pods that have run for more than 12 months
    resolution:
      - text: Restart kapp-controller, which makes a new certificate.
        command: kubectl rollout restart deployment kapp-controller -n {{controller.namespace}}
      - text: Check that the API is available.
        command: kubectl get apiservice v1alpha1.data.packaging.carvel.dev
    verified: [case]
    references:
      - title: Expired Certificates in VMware vSphere with Tanzu (TKG/VKS)
        url: https://gvargas.site/notes/expired-certificates-in-vmware-vsphere-with-tanzu-tkg-vks-diagnosis-and-remediation

  - id: storage-quota-webhook-certificate-expired
    summary: The Supervisor's storage quota webhook has an expired or mismatched certificate, so no volume or VM can be created.
    refines: [webhook-certificate-invalid, certificate-expired]
    sitewide: true
    explains: claim-pending|claim-provisioning-*|capi-machine-not-ready
    message: 'failed calling webhook "validate-quota-on-<operation>.k8s.io"<*>x509: certificate <signed by unknown authority|has expired>'
    where: '!message.text.like("* is before *")'
    shows: the API server refuses the quota webhook's certificate
    title: The Supervisor's storage quota webhook has an expired or mismatched certificate, which blocks new volumes and VMs
    cause: >-
      The TLS certificate of the webhook validate-quota-on-{{operation}}.k8s.io has expired, or no longer matches
      the CA that the API server has for it. The Supervisor refuses whatever needs a storage quota check,
      including the volumes of guest clusters. No quota has been exceeded.
    appliesTo: VCF 9
    resolution:
      - text: From a control plane VM, delete the root CA's Secret so that cert-manager issues it again. Save each Secret before you delete it.
        runOn: supervisor
        command: kubectl -n vmware-system-cert-manager delete secret storage-quota-root-ca-secret
        risk: Deletes a system Secret as root. The procedure was written for labs; in production, consult Broadcom Support first.
      - text: Delete the two certificates that it signed.
        runOn: supervisor
        command: kubectl -n kube-system delete secret storage-quota-webhook-server-internal-cert cns-storage-quota-extension-cert
        risk: Deletes system Secrets.
      - text: Restart the services that use them.
        runOn: supervisor
        command: kubectl -n kube-system rollout restart deploy cns-storage-quota-extension storage-quota-webhook
      - text: If the error stays, make the webhook configuration's caBundle match the new root CA, and restart the CA injector.
        runOn: supervisor
        command: kubectl -n vmware-system-cert-manager rollout restart deploy cert-manager-cainjector
      - text: Check that the webhook is ready, and create the volume or VM again.
        runOn: supervisor
        command: kubectl -n kube-system rollout status deploy storage-quota-webhook
    references:
      - title: Supervisor start-up tooling of Broadcom's Hands-on Labs
        url: https://github.com/Broadcom/HOLFY27-MGR-HOLUSER/blob/HEAD/Tools/supervisor_stabilizer.py
