# A Machine's node never came, or has stopped reporting.
version: 2
severity: critical
symptom: true
refines: capi-machine-not-ready
needs: kubelet
about: machine
cases:
  - id: machine-node-startup-timeout
    summary: A Machine's VM never registered as a node.
    needs: [node-join, container-runtime]
    verified: [upstream]
    any:
      - message: Node failed to report startup in <timeout>
        shows: no node appeared within {{timeout}}
      - message: [Waiting for a Node with spec.providerID <*> to exist, Waiting for a node with matching ProviderID to exist]
        from: [condition]
        where: self.source == "condition" && age(self) > duration("20m")
        shows: no node has the Machine's provider ID
    request:
      what: the Machine's conditions, which show how long it has waited
      runOn: management
      command: kubectl get machine {{machine.name}} -n {{machine.namespace}} -o yaml
    suspect:
      - where: cluster.pasted
      - message: [Waiting for a Node with spec.providerID <*> to exist, Waiting for a node with matching ProviderID to exist]
        about: machine
        where: '!known(age(self))'
        shows: no node has the Machine's provider ID
    title: "No node has registered for [[Machine {{machine.name}}||a Machine]][[ within {{timeout}}]]"
    cause: >-
      No Node with the Machine's provider ID has joined the cluster. A
      MachineHealthCheck replaces such a Machine after its nodeStartupTimeout, and
      the next one fails in the same way until the reason is fixed. That reason is
      in the VM's cloud-init output, or with the cloud provider if the node is listed without a provider ID.
    resolution:
      - text: Check that the VM was provisioned and has an address.
        command: kubectl describe machine {{machine.name}} -n {{machine.namespace}}
      - text: See whether the node is listed, but lacks its provider ID.
        runOn: guest
        command: kubectl get nodes -o custom-columns=NAME:.metadata.name,PROVIDER:.spec.providerID
      - text: If it is not listed, read where kubeadm stopped, before the VM is replaced.
        runOn: node
        target: "{{machine.name}}"
        command: sudo tail -n 100 /var/log/cloud-init-output.log
    references:
      - title: Cluster API's code that judges the targets of a MachineHealthCheck
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/core/reconcilers/machinehealthcheck/machinehealthcheck_targets.go

  - id: machine-node-unreachable
    summary: A Machine failed its health check, because its node stopped reporting.
    verified: [case]
    message: Condition Ready on node is reporting status Unknown <*>for more than <timeout>
    shows: the node has been silent for more than {{timeout}}
    unless: healthy(nodeOf(machine))
    title: "[[Machine {{machine.name}}||A Machine]] failed its health check: its node has not reported for more than {{timeout}}"
    cause: >-
      The node's kubelet has stopped posting its status, as it does when the VM is
      powered off or deleted, and the MachineHealthCheck has marked the Machine as
      unhealthy. A worker is then replaced by itself. If that keeps happening, there is a deeper cause.
    resolution:
      - text: Look at the VM's power state and recent tasks, to learn why it fell silent.
        runOn: vcenter
      - text: Wait for a worker's replacement, which took about 13 minutes in the recorded test.
        command: kubectl get machines -n {{machine.namespace}}
      - text: A control plane node whose kubelet had stopped was not replaced in that test. If this is one, restart the kubelet.
        if: either(workload(machine).kind != "MachineDeployment", true)
        runOn: node
        target: "{{machine.name}}"
        command: sudo systemctl restart kubelet
      - text: Check that all nodes are Ready.
        runOn: guest
        command: kubectl get nodes
    references:
      - title: A record of failure tests on vSphere with Tanzu
        url: https://knappek.github.io/tanzu/tkgs/disaster-scenarios
