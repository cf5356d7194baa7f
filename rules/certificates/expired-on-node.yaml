# A certificate on a node or host is past its end date.
version: 2
severity: critical
cases:

  - id: node-certificate-expired
    summary: Certificates on a node have expired.
    explains:
      - certificate-expired|node-not-ready|node-kubelet-*|node-control-plane-component-down|node-apiserver-unreachable via same-node where !personal
      - certificate-expired via same-cluster where !personal || cluster.pasted
      - rule: node-kubelet-*|node-control-plane-component-down|node-apiserver-unreachable via same-cluster
        where: '!personal && (known(shared) || !known(certificate.nodeName) || !known(nodeOf(symptom).name))'
      # What cuts one worker off from the API server cuts them all off.
      - rule: node-not-ready via same-cluster
        where: >-
          !personal && (known(shared) || !known(certificate.nodeName)) &&
          !seen(objects("Node")).exists(other, either(!controlPlane(other) && condition(other, "Ready").status == "True", false))
    object: not-healthy NodeCertificate as certificate
    where: certificate.residual == "<invalid>" || age(certificate.notAfter) > duration("0s")
    cite: certificate.notAfter
    shows: the certificate is past its end date
    let:
      name: certificate.name
      personal: either(certificate.name.like("*admin.conf"), false)
    also:
      # Other nodes depend on these.
      - object: not-healthy NodeCertificate named *apiserver*|*etcd*|ca|ca.crt|*/ca.crt as shared
        where: shared.residual == "<invalid>" || age(shared.notAfter) > duration("0s")
    per: [cluster.id]
    adjust:
      - severity: warning if personal
        because: Only an administrator's kubeconfig is affected.
      - severity: warning if !known(certificate.residual) && symptoms == 0
        because: Nothing in the input is seen to fail because of it.
    title: "Certificates[[ on {{nodeOf(certificate)}}]] expired at {{certificate.notAfter}}: {{every.name}}"
    cause: The certificates have expired, so the components that present them are rejected by their peers.
    resolution:
      - text: On each control plane node, renew the certificates that kubeadm manages. On a Supervisor, leave this to Broadcom Support.
        if: known(certificate.residual) && !either(certificate.isCA, false)
        runOn: node
        command: sudo kubeadm certs renew all
        tested: true
        risk: Back up /etc/kubernetes first. The control plane's static pods must then be restarted, one node at a time.
      - text: Have the certificate's issuer renew it, and restart what uses it.
        if: "!known(certificate.residual) || either(certificate.isCA, false)"
      - text: Check the dates.
        runOn: node
        command: sudo kubeadm certs check-expiration
    verified: [article, lab]
    references:
      - title: "Kubernetes: Certificate Management with kubeadm"
        url: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/

  - id: spherelet-certificates-expired
    summary: The spherelet certificates of a Supervisor's ESXi hosts have expired.
    use: supervisor-fault
    refines: node-certificate-expired
    explains:
      - node-not-ready|node-kubelet-down via same-cluster where symptom.status.nodeInfo.kubeletVersion.like("*-sph-*")
      - supervisor-failed-vsphere-pods via same-cluster
    when:
      - object: NodeCertificate as certificate
        where: age(certificate.notAfter) > duration("0s")
        shows: the certificate has expired
      - any:
          # A spherelet's client certificate is issued to its host's node.
          - if: certificate.name.startsWith("system:node:")
            object: Node named {{certificate.name.substring(12)}}
            where: node.status.nodeInfo.kubeletVersion.like("*-sph-*")
            shows: it belongs to an ESXi host
          - if: cluster.pasted
            message: /etc/vmware/spherelet/
            shows: it is spherelet's
    title: The spherelet certificates on [[{{every.node}}||the ESXi hosts]] have expired
    cause: >-
      Spherelet's certificate expired at {{certificate.notAfter}}. These last a year and are renewed by a Supervisor
      upgrade, not by themselves. The hosts can no longer report as nodes or run vSphere Pods,
      even while the API server's own certificate is valid.
    appliesTo: Supervisors that have gone more than 12 months without an upgrade
    resolution:
      - text: >-
          Rotate the Supervisor's certificates with VMware's certmgr tool. How to get it, and the
          steps around it, are in the reference or with Broadcom Support.
        runOn: vcenter
        command: certmgr certificates rotate
        risk: Replaces certificates of the whole Supervisor, not only spherelet's.
      - text: Check that the hosts are Ready.
        runOn: supervisor
        command: kubectl get nodes
    verified: [case]
    references:
      - title: Expired Certificates in VMware vSphere with Tanzu (TKG/VKS)
        url: https://gvargas.site/notes/expired-certificates-in-vmware-vsphere-with-tanzu-tkg-vks-diagnosis-and-remediation

  - id: kubelet-client-certificate-expired
    summary: A kubelet's client certificate expired without being rotated.
    refines: certificate-expired
    breaks: [kubelet]
    explains: [node-kubelet-down]
    message:
      - "part of the existing bootstrap client certificate <in <*> |>is expired: <expiry...> UTC"
      - existing bootstrap client certificate<*>is expired
      - "kube-apiserver-client-kubelet: Current certificate is expired"
      - Current certificate is expired<*>kube-apiserver-client-kubelet
    about: node
    shows: the kubelet's client certificate has expired
    until: {use: kubelet-works}
    title: The kubelet's client certificate on {{node}} has expired without being rotated
    cause: >-
      The kubelet's client certificate expired[[ at {{expiry}} UTC]] because its automatic rotation failed.
      The kubelet needs a valid one to ask for the next, so it cannot sign in to the API server or recover by itself.
    resolution:
      - text: >-
          First see that the control plane's own certificates are valid. The steps below are kubeadm's and
          not specific to VKS; for a VKS node, consult Broadcom Support before using them.
        runOn: node
        target: a control plane node
        command: sudo kubeadm certs check-expiration
      - text: Move the kubelet's credentials aside.
        runOn: node
        command: sudo mkdir -p /root/kubelet-backup && sudo mv /etc/kubernetes/kubelet.conf /root/kubelet-backup/ && sudo find /var/lib/kubelet/pki -name 'kubelet-client*' -exec mv -t /root/kubelet-backup {} +
        risk: The node has no credentials until the new file is in place.
      - text: Make a new kubelet.conf from the cluster's own configuration, correct its server's address if need be, and copy it to /etc/kubernetes/kubelet.conf on the node.
        runOn: node
        target: a control plane node
        command: >-
          sudo kubectl get configmap kubeadm-config -n kube-system --kubeconfig /etc/kubernetes/admin.conf -o jsonpath='{.data.ClusterConfiguration}' > kubeadm.yaml &&
          sudo kubeadm kubeconfig user --config kubeadm.yaml --org system:nodes --client-name system:node:{{node.name}} > kubelet.conf
        tested: true
      - text: >-
          Restart the kubelet. When /var/lib/kubelet/pki/kubelet-client-current.pem is back, point client-certificate
          and client-key in kubelet.conf at it, and restart once more.
        runOn: node
        command: sudo systemctl restart kubelet
      - text: Check that the node is Ready.
        command: kubectl get node {{node.name}}
    verified: [article, lab]
    references:
      - title: "Troubleshooting kubeadm: kubelet client certificate rotation fails"
        url: https://kubernetes.io/docs/setup/production-environment/tools/kubeadm/troubleshooting-kubeadm/#kubelet-client-cert
