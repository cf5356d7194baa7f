# Is anything paused or failing that a rollout waits for?
version: 2
severity: critical
per: [cluster.id]
define:
  expressions:
    packagePaused(install): either(install.spec.paused == true || install.status.friendlyDescription == "Canceled/paused", false)
  clauses:
    upgrade-controller:
      - object: Deployment in svc-tkg-*|vmware-system-*|cap*-system as controller
        side: supervisor
        name: capi-*|capv-*|capw-*|vmware-system-tkg-controller-manager|vmware-system-vmop-controller-manager|tanzu-addons-controller-manager
    etcd-pod:
      - object: Pod named etcd-* in kube-system
        request: {use: pods-request}
  parts:
    machines-request:
      what: the Machines
      runOn: supervisor
      command: kubectl get machines -n {{cluster.namespace}} -o yaml
    controllers-request:
      what: the Supervisor's Deployments
      runOn: supervisor
      command: kubectl get deployments -A
    bootstrap-request:
      what: the ClusterBootstrap
      runOn: supervisor
      command: kubectl get clusterbootstrap -n {{cluster.namespace}} -o yaml
    certificates-request:
      what: the dates of the control plane's certificates
      runOn: node
      target: a control plane node
      command: sudo kubeadm certs check-expiration
cases:
  - id: preflight-cluster-paused
    summary: The Cluster is paused, so a new version would not roll out.
    preflight:
      ok: The Cluster is not paused
      if: MayBeVMware
      findings: [capi-cluster-paused, vks-cluster-left-paused]
      requires:
        - use: own-cluster
    when:
      - use: own-cluster
        where: target.spec.paused == true || "cluster.x-k8s.io/paused" in target.metadata.annotations
        shows: the Cluster is paused
    title: "{{target}} is paused, so a new version would not roll out"
    cause: Cluster API's controllers skip a paused Cluster and all its Machines.
    resolution:
      - text: >-
          Find out who paused it. With the annotation tkg.tanzu.vmware.com/paused, a change of release is under way and
          lifts the pause itself. The ordinary diagnosis has the steps for any other pause.
        runOn: management
        command: kubectl get cluster {{target.name}} -n {{target.namespace}} -o yaml --show-managed-fields

  - id: preflight-bootstrap-paused
    summary: The ClusterBootstrap is paused, so the add-ons would stay at the old release.
    verified: [article]
    preflight:
      ok: The ClusterBootstrap is not paused
      if: MayBeVMware
      findings: [vks-clusterbootstrap-paused]
    when:
      - object: ClusterBootstrap as bootstrap
        name: '{{either(cluster.name, "*")}}'
        where: bootstrap.spec.paused == true
        shows: the ClusterBootstrap is paused
        request: {use: bootstrap-request}
    title: "{{bootstrap}} is paused, so the add-ons would stay at the old release"
    cause: >-
      While spec.paused is true, the Supervisor does not update the cluster's add-ons. New nodes then
      ask for the old CNI image, which they do not have, and stay NotReady.
    resolution:
      - text: Find out why it was paused, and then unpause it.
        runOn: supervisor
        command: >-
          kubectl patch clusterbootstrap {{bootstrap.name}} -n {{either(bootstrap.namespace, cluster.namespace)}}
          --type merge -p '{"spec":{"paused":false}}'
    references:
      - title: "Broadcom KB: TKC Upgrade Stuck with Control Plane Nodes NotReady and ImagePullBackOff Due to Paused ClusterBootstrap"

  - id: preflight-system-checks
    summary: One of VKS's own pre-checks has failed.
    preflight:
      ok: The Cluster shows no failed pre-check of VKS
      if: MayBeVMware
      findings: [vks-upgrade-precheck-*]
      requires:
        - use: own-cluster
    when:
      - use: own-cluster
        where: condition(target, "SystemChecksSucceeded").status == "False"
        shows: a system check has failed
    title: 'VKS would refuse the upgrade, because a pre-check has failed[[: {{shorten(condition(target, "SystemChecksSucceeded").message, 90)}}]]'
    cause: From version 3.5, VKS refuses a change of version while the Cluster's SystemChecksSucceeded condition is not True.
    resolution:
      - text: Fix what the condition names. The ordinary diagnosis has the steps for the checks that it knows.
      - use: recheck-system-checks

  - id: preflight-machines
    summary: A Machine is not ready, or is being deleted.
    preflight:
      ok: Every Machine is ready
      if: MayBeVMware
      requires:
        - object: Machine
          request: {use: machines-request}
    when:
      - object: unhealthy Machine
        cite: either(machine.metadata.deletionTimestamp, machine.status.phase)
        shows: the Machine is not ready, or is being deleted
        request: {use: machines-request}
    title: '{{subjects}} {{size(subjects) == 1 ? "is" : "are"}} {{either(subjects.all(m, deleting(m)), false) ? "being deleted" : "not ready"}}'
    cause: A rollout replaces one node at a time, and waits for Machines that are not ready or are being deleted.
    resolution:
      - text: Read its conditions, and fix it before the upgrade. The ordinary diagnosis may name the cause.
        runOn: management
        forEach: true
        command: kubectl describe machine {{machine.name}} -n {{either(machine.namespace, cluster.namespace)}}

  - id: preflight-nodes
    summary: A node is not Ready, is under pressure, or is cordoned.
    preflight:
      ok: Every node is Ready, and none is cordoned
      requires:
        - object: Node
          request: {use: nodes-request}
    when:
      - object: Node
        where: '!healthy(node) || either(node.spec.unschedulable == true, false)'
        cite: 'healthy(node) ? node.spec.unschedulable : conditions(node)[0].status'
        shows: 'the node is {{healthy(node) ? "cordoned" : "not healthy"}}'
        request: {use: nodes-request}
    per: [nodeReady(node), healthy(node)]
    adjust:
      - severity: warning if nodeReady(node)
    title: '{{subjects}} {{size(subjects) == 1 ? "is" : "are"}} {{nodeReady(node) ? (healthy(node) ? "cordoned" : "under pressure") : "not Ready"}}'
    cause: The pods of each drained node need room on the others, and the pods of a node that is down do not finish terminating.
    resolution:
      - text: Read its conditions and taints, and fix it before the upgrade.
        runOn: guest
        forEach: true
        command: kubectl describe node {{node.name}}

  - id: preflight-addons
    summary: A package fails to reconcile, or is paused.
    preflight:
      ok: Every package is reconciled, and none is paused
      if: MayBeVMware
    when:
      - object: PackageInstall as install
        where: >-
          packagePaused(install) || either(condition(install, "ReconcileFailed").status == "True", false) ||
          install.status.friendlyDescription.like("Reconcile failed*|Delete failed*")
        shows: the package is paused or has failed
        request:
          what: the packages
          runOn: guest
          command: kubectl get packageinstalls -A -o yaml
    per: [install]
    adjust:
      - severity: warning if !install.namespace.like("vmware-system-tkg|tkg-system")
        because: This one is not among the cluster's core add-ons.
    title: '{{install}} {{packagePaused(install) ? "is paused" : "does not reconcile"}}'
    cause: An upgrade moves the add-ons to the new release's packages, which it cannot do for one that is paused or failing.
    resolution:
      - text: Read why, and fix it before the upgrade. The ordinary diagnosis may name the cause.
        runOn: guest
        command: kubectl describe packageinstall {{install.name}} -n {{install.namespace}}

  - id: preflight-supervisor-controllers
    summary: A controller on the Supervisor that drives upgrades lacks replicas.
    preflight:
      ok: The Supervisor's controllers for clusters and VMs are running
      if: MayBeVMware
      requires:
        - all:
            - let: {guest: cluster.id}
            - use: upgrade-controller
          request: {use: controllers-request}
    when:
      - let: {guest: cluster.id}
      - use: upgrade-controller
        health: unhealthy
        cite: controller.metadata.name
        shows: the controller lacks replicas
        request: {use: controllers-request}
    per: [controller]
    adjust:
      - severity: warning if or(controller.status.readyReplicas, 0) > 0
        because: Another replica is ready, and can do the work.
    title: "{{controller}} on the Supervisor is not fully available"
    cause: These controllers make, join and delete the nodes of every guest. While one is down, no rollout moves.
    resolution:
      - text: See which of its pods are not ready. The ordinary diagnosis may name the cause.
        runOn: supervisor
        command: kubectl get pods -n {{controller.namespace}} -o wide

  - id: preflight-etcd
    summary: A member of the guest's etcd is not ready, or etcd has a known fault.
    preflight:
      ok: Every etcd pod is ready, and no fault of etcd was found
      findings: ["tag:etcd"]
      requires:
        - use: etcd-pod
    when:
      - use: etcd-pod
        health: unhealthy
        cite: either(condition(pod, "Ready").status, pod.metadata.name)
        shows: the member is not ready
    title: "etcd is not ready in {{subjects}}"
    cause: An upgrade adds and removes an etcd member for each control plane node. With a member down, that can cost the quorum, so the rollout waits.
    resolution:
      - text: Read the member's log, and fix it before the upgrade.
        runOn: guest
        command: kubectl logs {{pod.name}} -n kube-system --tail=100

  - id: preflight-certificates
    summary: A certificate of the control plane has expired, or ends within 30 days.
    preflight:
      ok: The control plane's certificates last for over 30 more days
      findings: [node-certificate-expired, kubelet-client-certificate-expired, kapp-controller-api-certificate-expired]
      requires:
        - object: NodeCertificate named *apiserver*
          where: known(age(self.notAfter)) || known(self.residual)
          request: {use: certificates-request}
    when:
      - each: objects("NodeCertificate") as certificate
      - let:
          expired: either(certificate.residual == "<invalid>", false) || either(age(certificate.notAfter) > duration("0s"), false)
      - where: expired || either(certificate.residual.matches("^([0-9]+[smh]|[12]?[0-9]d)$"), false) || either(age(certificate.notAfter) > duration("-720h"), false)
        cite: certificate.notAfter
        shows: 'the certificate {{expired ? "has expired" : "ends within 30 days"}}'
    per: [expired]
    adjust:
      - severity: warning if !expired
        because: Upgrade well before that date.
    title: 'Certificate {{every.certificate.map(c, c.name)}} {{expired ? "has expired" : "ends within 30 days"}}'
    cause: New nodes get new certificates, but they can join only while those of the present control plane are valid.
    resolution:
      - text: Check the dates on every control plane node. The ordinary diagnosis has the steps for one that has expired.
        runOn: node
        command: sudo kubeadm certs check-expiration
