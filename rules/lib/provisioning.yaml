version: 2
define:
  expressions:
    # The namespace of the VM that `subject` reports on. A controller's pod stands in another one.
    VMNamespace: 'subject.kind == "Pod" ? cluster.namespace : subject.namespace'
    # Whether `said` is about a VM. Other controllers log the same words about objects that no VM waits for.
    SaidOfVM: said.source != "log" || cluster.pasted || subject.kind.like("*Machine|*Cluster")
  clauses:
    # A message with one of the case's $signs, bound as `said`, about any object.
    sign-about-subject:
      - message: $signs
        about: subject
        as: said
        where: $where
        shows: $shows
    # An event or log line outlives the failure; a condition does not.
    vm-runs-now:
      - where: said.source != "condition" && poweredOn(subject)
  parts:
    # Lowers a finding whose VMs all run.
    vm-still-runs:
      - severity: warning if subjects.all(s, poweredOn(s))
        because: The VM that reports it still runs, but could not be replaced.
    # VM Operator's page on a VM that does not start.
    vm-deployment-manual:
      - title: VM Operator's guide to troubleshooting the deployment of a VM
        url: https://github.com/vmware-tanzu/vm-operator/blob/main/docs/tutorials/troubleshooting/deploy-vm.md
  steps:
    # Ends the fix of a VM that could not be created.
    check-vms-start:
      - text: Check that the VMs are created and powered on.
        runOn: supervisor
        command: kubectl get virtualmachines -n {{vmNamespace}} -o wide
    # Shows the vSphere inventory that a cluster's VMs use.
    read-machine-templates:
      - text: See what the machine templates name.
        runOn: management
        command: kubectl get vspheremachinetemplates -A -o yaml
