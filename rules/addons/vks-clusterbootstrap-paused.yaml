version: 2
define:
  expressions:
    logged(line, key): line.text.split(key + '"="')[1].split('"')[0]
    waitsForImage(container): container.status.state.waiting.reason.like("ImagePullBackOff|ErrImagePull")
id: vks-clusterbootstrap-paused
summary: A paused ClusterBootstrap keeps a guest's add-ons, and so its upgrade, from going on.
verified: [article]
use: cluster-fault
explains:
  - image-pull-not-found|image-pull-failed via same-cluster where symptom.name.like("antrea-*")
  - cni-agent-unavailable via same-cluster where symptom.name.like("antrea-*") && !(symptom in crashing)
  - rule: package-reconcile-failed|package-wait-timeout via same-cluster
    where: (symptom.name.like("*antrea*") || symptom.kind == "ClusterBootstrap") && (size(crashing) == 0 || known(lacksImage))
  - node-cni-not-ready via same-cluster where !crashing.exists(p, either(p.nodeName == nodeOf(symptom).name, !known(lacksImage)))
any:
  - object: ClusterBootstrap as bootstrap
    where: bootstrap.spec.paused == true
    shows: the ClusterBootstrap is paused
  # The add-on manager says so each time that it looks at the cluster.
  - all:
      - message: ClusterBootstrap is paused, blocking further processing
        as: skipped
        current: 30m
        shows: the add-on manager skips the cluster
      - let: {bootstrap: 'lookup("ClusterBootstrap", logged(skipped, "cluster-ns"), logged(skipped, "cluster-name"))'}
      - where: '!collected(bootstrap)'
request:
  what: whether the cluster's ClusterBootstrap is paused (spec.paused)
  runOn: supervisor
  command: kubectl get clusterbootstrap {{cluster.name}} -n {{cluster.namespace}} -o yaml
unless:
  # The Supervisor shows that it is not paused, whatever the guest suggests.
  - object: ClusterBootstrap as own
    where: '!known(bootstrap) && own.spec.paused != true && either(own.name == cluster.name, true)'
also:
  # An agent that has started has its image, so the pause is not why it fails.
  - let:
      crashing: >-
        either(seen(failingPods()), []).filter(p, p.name.like("antrea-agent-*|calico-node-*") &&
        !either(containers(p).exists(c, waitsForImage(c)), false))
  - object: unhealthy Pod named antrea-* as waiting
    where: containers(waiting).exists(c, waitsForImage(c))
    let: {lacksImage: "true"}
  - if: either(bootstrap.spec.cni.refName, "antrea").startsWith("antrea")
    absent:
      object: AntreaConfig in {{bootstrap.namespace}}
      name: '{{either(bootstrap.spec.cni.valuesFrom.providerRef.name, bootstrap.name + "-antrea-package")}}'
    shows: this list has no AntreaConfig for the cluster
    let: {lacksConfig: "true"}
suspect:
  - any:
      - message: 'Failed to pull image "<*>/antrea/<*>not found'
        about: pod
        side: guest
        shows: antrea-agent cannot find its image
      - all:
          - object: unhealthy Pod
            side: guest
          - each: containers(pod)
            where: self.spec.image.like("*/vmware.io/antrea/*") && waitsForImage(self)
            shows: antrea-agent cannot pull its image
adjust:
  - severity: warning if symptoms == 0 && confidence != "possible" && !known(lacksConfig)
    because: Nothing in the input has failed because of it yet, but the next upgrade would.
title: >-
  [[{{bootstrap}} is paused||The cluster's ClusterBootstrap may be paused]], so
  {{known(lacksConfig) || known(pod) ? "Antrea is not being updated" : "its add-ons are not being updated"}}
cause: >-
  While spec.paused is true, the Supervisor's add-on controller leaves the cluster
  alone: it writes no AntreaConfig and sends the guest no new PackageInstall. In
  an upgrade, new nodes then ask for the old Antrea image, which they do not
  have, and stay NotReady.
appliesTo: an upgrade from v1.28.7 to v1.29.15, with Antrea
resolution:
  - text: Log in to the Supervisor with kubectl, and switch to the cluster's namespace.
    runOn: supervisor
    changes: false
    command: kubectl config use-context {{either(bootstrap.namespace, cluster.namespace)}}
  - text: Check that Spec shows Paused as true.
    runOn: supervisor
    command: kubectl describe clusterbootstrap {{either(bootstrap.name, cluster.name)}} -n {{either(bootstrap.namespace, cluster.namespace)}}
  - text: If so, unpause it.
    runOn: supervisor
    command: >-
      kubectl patch clusterbootstrap {{either(bootstrap.name, cluster.name)}} -n {{either(bootstrap.namespace, cluster.namespace)}}
      --type merge -p '{"spec":{"paused":false}}'
  - text: Check that the AntreaConfig appears.
    runOn: supervisor
    command: kubectl get antreaconfig -n {{either(bootstrap.namespace, cluster.namespace)}}
  - text: Check that [[PackageInstall {{cluster.name}}-antrea||the Antrea PackageInstall]] exists and reconciles.
    runOn: guest
    command: kubectl get pkgi -A
  - text: Check that the new control plane nodes become Ready, and that the upgrade moves on to the workers.
    runOn: guest
    command: kubectl get nodes -o wide
references:
  - title: "Broadcom KB: TKC Upgrade Stuck with Control Plane Nodes NotReady and ImagePullBackOff Due to Paused ClusterBootstrap"
