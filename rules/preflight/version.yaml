# Can the cluster go to this version, and does the Supervisor have it?
version: 2
define:
  expressions:
    fits(version): versionIn(version, cluster.upgradeTo) && either(!versionIn(version, "<" + cluster.version), true)
    usable(release): condition(release, "Ready").status == "True" && condition(release, "Compatible").status == "True"
    Step: minor(cluster.upgradeTo) - minor(cluster.version)
  clauses:
    # Cites the lowest version among the nodes or Machines.
    present-version:
      - any:
          - object: Node
            where: versionIn(node.status.nodeInfo.kubeletVersion, cluster.version)
            shows: the cluster runs this version
          - object: Machine
            where: versionIn(machine.spec.version, cluster.version)
            shows: the cluster runs this version
    no-usable(kind):
      - absent:
          object: $kind as release
          side: supervisor
          where: fits(release.name) && usable(release)
        shows: this list has no usable release of {{cluster.upgradeTo}}
  parts:
    releases-request:
      what: the Kubernetes releases
      runOn: supervisor
      command: kubectl get kubernetesreleases -o yaml; kubectl get tanzukubernetesreleases -o yaml
severity: critical
per: [cluster.id]
cases:
  - id: preflight-version-step
    summary: The target is lower than the cluster's version, or skips a minor version.
    preflight:
      ok: The step[[ from {{cluster.version}}]] to {{cluster.upgradeTo}} skips no minor version
    when:
      - let: {lower: 'versionIn(cluster.upgradeTo, "<" + cluster.version)', same: "versionIn(cluster.version, cluster.upgradeTo)"}
      - where: Step > 1 || lower || same
        request: {use: nodes-request}
    also: {use: present-version}
    adjust:
      - severity: warning if same
        because: Only a newer patch or build of this version would change anything.
    title: >-
      {{same ? "The cluster is already at " + cluster.upgradeTo + ": it runs" :
      cluster.upgradeTo + (lower ? " is lower than" : " is " + string(Step) + " minor versions ahead of")}} {{cluster.version}}
    cause: A cluster moves up one minor version at a time, and never down.
    resolution:
      - text: Upgrade to v1.{{minor(cluster.version) + 1}} next, or to a newer patch of v1.{{minor(cluster.version)}}.
    references:
      - title: "Kubernetes: Version Skew Policy"
        url: https://kubernetes.io/releases/version-skew-policy/

  - id: preflight-upgrade-under-way
    summary: An earlier upgrade has not finished.
    preflight:
      ok: No upgrade is under way
      if: MayBeVMware
      requires:
        - use: own-cluster
    when:
      - where: versionIn(cluster.version, "<" + cluster.targetVersion)
        request: {use: nodes-request}
    also: {use: present-version}
    adjust:
      - severity: warning if versionIn(cluster.targetVersion, cluster.upgradeTo)
        because: That is the upgrade which is being checked, so it has begun already.
    title: An upgrade from {{cluster.version}} to {{cluster.targetVersion}} has not finished
    cause: Some nodes still run the old version. The next upgrade can begin only when all have been replaced.
    resolution:
      - text: Wait until every Machine has the new version. If none moves, run the ordinary diagnosis.
        runOn: supervisor
        command: kubectl get machines -n {{cluster.namespace}}

  - id: preflight-release
    summary: The Supervisor has no release of the target version that is Ready and Compatible.
    preflight:
      ok: The Supervisor has a release of {{cluster.upgradeTo}} that is Ready and Compatible
      if: MayBeVMware
    when:
      - let: {wanted: cluster.upgradeTo}
      # Releases go by two kinds, and a list of either will do.
      - any:
          - use: no-usable(KubernetesRelease)
          - use: no-usable(TanzuKubernetesRelease)
        request: {use: releases-request}
    unless:
      - object: KubernetesRelease|TanzuKubernetesRelease as release
        side: supervisor
        where: fits(release.name) && usable(release)
    also:
      - object: KubernetesRelease|TanzuKubernetesRelease as unusable
        side: supervisor
        where: fits(unusable.name)
        cite: 'condition(unusable, condition(unusable, "Compatible").status == "True" ? "Ready" : "Compatible").status'
        shows: the release cannot be used
      - all:
          - let: {offered: 'seen(objects("KubernetesRelease") + objects("TanzuKubernetesRelease"))'}
          - each: offered.filter(r, !known(unusable) && !offered.exists(other, versionIn(other.name, ">" + r.name))) as newest
            cite: newest.metadata.name
            shows: the newest release that the Supervisor lists
    title: "[[Release {{unusable.name}} is not both Ready and Compatible||The Supervisor offers no release of {{wanted}}]]"
    cause: >-
      A cluster can move only to a release that is in the Supervisor's content library, and that the installed VKS
      supports.[[ The newest one listed is {{newest.name}}.]]
    resolution:
      - text: Choose a release that shows True under both READY and COMPATIBLE.
        runOn: supervisor
        command: kubectl get tanzukubernetesreleases
      - text: If there is none, add one to the content library. If it is not compatible, upgrade VKS first.
        runOn: vcenter

  - id: preflight-node-image
    summary: The Supervisor has no node image of the target version.
    verified: [upstream]
    preflight:
      ok: The Supervisor has a node image of {{cluster.upgradeTo}}
      if: MayBeVMware
      findings: [vm-image-*, vks-duplicate-node-images, vks-release-osimage-unresolved]
    when:
      - let: {wanted: cluster.upgradeTo}
      - absent:
          object: OSImage as image
          side: supervisor
          where: fits(either(image.spec.kubernetesVersion, image.columns.k8sVersion))
        shows: this list has no image of {{wanted}}
        request:
          what: the node images
          runOn: supervisor
          command: kubectl get osimages -o yaml
    title: The Supervisor has no node image of {{wanted}}
    cause: Each new node is made from an OSImage of the release. Without one, the Supervisor refuses the change of version.
    resolution:
      - text: Add the release's image to the content library, or let the library finish its import.
        runOn: vcenter
      - text: Check that the image is listed, for the operating system that the cluster uses.
        runOn: supervisor
        command: kubectl get osimages
