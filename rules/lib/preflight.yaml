version: 2
define:
  expressions:
    # Whether the upgrade takes the cluster to a version that it has not reached, or past it.
    reaches(version): versionIn(cluster.upgradeTo, ">=" + version) && !versionIn(cluster.version, ">=" + version)
    # Whether the cluster may be one of VMware's.
    MayBeVMware: cluster.role == "guest" || either(cluster.version.contains("vmware"), true)
    # Whether a drain evicts a pod.
    evictable(pod): '!workload(pod).kind.like("DaemonSet|Node") && !pod.status.phase.like("Succeeded|Failed")'
  clauses:
    # The guest's Cluster, as `target`.
    own-cluster:
      - object: Cluster.cluster.x-k8s.io as target
        name: '{{either(cluster.name, "*")}}'
        request:
          what: the Cluster
          runOn: supervisor
          command: kubectl get cluster -n {{cluster.namespace}} -o yaml
    # Any pod of the guest. Add `where`.
    any-pod:
      - object: Pod
        request: {use: pods-request}
  parts:
    # Asks for the guest's pods.
    pods-request:
      what: the pods, as YAML
      runOn: guest
      command: kubectl get pods -A -o yaml
    # Asks for the guest's nodes.
    nodes-request:
      what: the nodes, as YAML
      runOn: guest
      command: kubectl get nodes -o yaml
