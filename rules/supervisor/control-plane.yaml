version: 2
use: supervisor-fault
# A control plane VM of the Supervisor, or a service on it, fails.
cases:

  - id: supervisor-control-plane-disk-errors
    summary: The disk of a Supervisor control plane VM returns I/O errors.
    verified: [case]
    breaks: [disk, kubelet]
    message: I/O error, dev <device>, sector
    about: node
    where: device.like("sd*") && (cluster.role == "supervisor" || either(node.name, "").matches("^[0-9a-f]{32}$"))
    shows: the kernel cannot read or write {{device}}
    confirm:
      - object: unhealthy node
        cite: condition(node, "Ready").status
        shows: the node is not ready
        request:
          what: the state of the control plane nodes
          runOn: supervisor
          command: kubectl get nodes
    per: ~
    title: Disk {{device}} of [[Supervisor control plane VM {{node.name}}||a Supervisor control plane VM]] returns I/O errors
    cause: >-
      The VM's disk returns I/O errors, as it can after a power cut or a storage outage. Its node cannot
      become ready, the Supervisor stays in Configuring, and etcd has no member to spare.
    appliesTo: vSphere 7
    resolution:
      - text: Check that the other two control plane nodes are Ready, and leave them running.
        runOn: supervisor
        command: kubectl get nodes
      - text: In the vSphere Client, check that the VM's datastore is accessible and has free space.
        runOn: vcenter
      - text: >-
          Engage Broadcom Support to repair or replace the VM. Do not delete it or its agency in
          ESX Agent Manager yourself, which can cost etcd its quorum.
        supportOnly: true
    references:
      - title: A blog post on a Supervisor control plane VM that stayed NotReady
        url: https://rguske.github.io/post/vsphere-with-tanzu-supervisor-control-plane-vm-stucks-in-state-not-ready/

  - id: supervisor-hypercrypt-not-started
    summary: A Supervisor control plane VM does not start because hypercrypt has not received its keys.
    confidence: likely
    breaks: [kubelet]
    explains: [node-kubelet-down]
    object: NodeUnit named hypercrypt|hypercrypt.service as unit
    # It is normally activating for some minutes after a boot.
    where: unit.active == "failed" || unit.active == "activating" && age(unit.since) > duration("15m")
    cite: unit.active
    shows: hypercrypt has not started
    objects: [nodeOf(unit)]
    title: The Supervisor's control plane does not start because hypercrypt has not received its keys from vCenter
    cause: >-
      hypercrypt {{unit.active == "failed" ? "has failed" : "is still activating"}} on [[control plane VM {{unit.nodeName}}||a control plane VM]]. It waits for
      encryption keys that vCenter's trustmanagement service delivers, and until it has them the kubelet
      and the API server stay down.
    appliesTo: VCF 9, after a cold start
    resolution:
      - text: Check these services, and start any that is stopped with `vmon-cli --start NAME`.
        runOn: vcenter
        command: for service in vapi-endpoint trustmanagement wcp; do vmon-cli --status $service; done
      - text: Restart hypercrypt on the control plane VM.
        if: unit.active == "failed"
        runOn: node
        command: systemctl restart hypercrypt
        risk: Needs root on a control plane VM, which Broadcom advises using only with its support.
        supportOnly: true
      - text: Once hypercrypt is active, start the kubelet if it is not running.
        runOn: node
        command: systemctl start kubelet
        risk: Needs root on a control plane VM, which Broadcom advises using only with its support.
        supportOnly: true
      - text: Check that both are active.
        runOn: node
        command: systemctl is-active hypercrypt kubelet
    references:
      - title: Supervisor start-up tooling of Broadcom's Hands-on Labs
        url: https://github.com/Broadcom/HOLFY27-MGR-HOLUSER/blob/HEAD/Tools/supervisor_stabilizer.py

  - id: supervisor-proxy-connections-exhausted
    summary: The nginx proxy in front of the Supervisor's API has run out of connections.
    verified: [article]
    when:
      - message: <limit> worker_connections are not enough
        component: kubectl-plugin-vsphere*
        by: pod
        shows: the proxy has used all of its {{limit}} connections
      # Every nginx says it in these words, so a paste has to name this one.
      - any:
          - where: pod.name.like("kubectl-plugin-vsphere*")
          - if: cluster.pasted
            message: kubectl-plugin-vsphere
            shows: the text is about the Supervisor's proxy
    also:
      - message: Watch failed<*>500 Internal Server Error
        component: "*application-controller*"
        as: argo
        shows: Argo CD's watches are turned away
    title: The Supervisor's API proxy kubectl-plugin-vsphere has run out of its {{limit}} worker connections
    cause: >-
      Clients hold more connections to the Supervisor's API than its nginx proxy allows, and nginx answers
      further requests with 500 Internal Server Error. The Argo CD service is known to cause this, since it keeps
      a watch open for each resource type in each namespace that it manages.
    appliesTo: Argo CD Supervisor Service v1.0.0
    resolution:
      - text: See whether Argo CD runs on the Supervisor. If not, look for another client with many watches.
        if: "!known(argo)"
        runOn: supervisor
        command: kubectl get pods -A | grep application-controller
      - text: Cut down the resource types that Argo CD watches, with the service's inclusion and exclusion settings.
        runOn: supervisor
        risk: Argo CD no longer syncs the types that are left out.
      - text: Check that the proxy has stopped reporting it.
        runOn: supervisor
        command: kubectl logs -n kube-system {{pod.name}} --since=10m | grep worker_connections
    references:
      - title: Release notes of the Argo CD Supervisor Service v1.0.0
        url: https://github.com/vsphere-tmm/Supervisor-Services/blob/HEAD/argocd-service/release-notes-v1.0.0.md
