# A VM's guest operating system does not get set up.
version: 2
about: virtualmachine
per: [cluster.id, virtualmachine.namespace]
cases:
  - id: vm-bootstrap-secret-missing
    summary: The Secret with a VM's bootstrap data does not exist.
    verified: [upstream]
    message: 'NotFound: <secrets|Secret> "<secret>" not found'
    from: condition
    where: either(self.type == "VirtualMachineBootstrapReady", false)
    shows: the bootstrap Secret does not exist
    unless: deleting(virtualmachine) || poweredOn(virtualmachine)
    per: [virtualmachine.namespace, secret]
    title: "[[{{virtualmachine}}||A VM]] cannot start, because its bootstrap Secret {{secret}} does not exist"
    cause: The VM's spec.bootstrap names a Secret that VM Operator does not find in the VM's own namespace.
    resolution:
      - text: Compare the names under spec.bootstrap with the namespace's Secrets.
        runOn: supervisor
        command: kubectl get virtualmachine {{virtualmachine.name}} -n {{virtualmachine.namespace}} -o yaml
      - text: List the Secrets.
        runOn: supervisor
        command: kubectl get secrets -n {{virtualmachine.namespace}}
    references:
      - title: VM Operator's code for bootstrap data
        url: https://github.com/vmware-tanzu/vm-operator/blob/main/pkg/providers/vsphere/vmprovider_utils.go

  - id: vm-guest-customization-failed
    summary: vSphere guest customisation failed in a VM.
    verified: [article]
    refines: [vm-no-ip-address, vm-tools-not-running]
    message: "GuestCustomizationFailed<: <detail...>|>"
    from: [condition, event]
    shows: guest customisation failed
    unless: healthy(nodeOf(virtualmachine))
    title: "Guest customisation failed in [[{{virtualmachine.kind}} {{virtualmachine.name}}||a VM]][[: {{shorten(detail, 80)}}]]"
    cause: >-
      Guest OS customisation, which sets the VM's host name and network through
      VMware Tools, ended with an error. It is known with the OvfEnv and ExtraConfig
      transports, where it can race with cloud-init in the image.
    resolution:
      - text: Read the GuestCustomization condition, and which bootstrap transport the VM uses.
        runOn: supervisor
        command: kubectl describe virtualmachine {{virtualmachine.name}} -n {{virtualmachine.namespace}}
      - text: From the VM's web console, read what cloud-init did at the same time.
        runOn: node
        target: "{{virtualmachine.name}}"
        command: sudo tail -n 100 /var/log/cloud-init.log
      - text: If the transport is OvfEnv or ExtraConfig, deploy the VM again with CloudInit.
        runOn: supervisor
        risk: A VM that is deployed again loses what was on its boot disk.
    references:
      - use: vm-deployment-manual

  - id: vm-tools-not-running
    summary: VMware Tools has not been running in a powered-on VM for more than 15 minutes.
    explains: [capi-vm-not-ready]
    symptom: true
    verified: [article]
    refines: vm-no-ip-address
    message: [VMware Tools is not running, VirtualMachineToolsNotRunning]
    from: [condition]
    # It is normal while a VM boots.
    where: message.source == "condition" && age(message) > duration("15m")
    shows: VMware Tools has not been running for {{age(message)}}
    request:
      what: the VM's conditions, which show how long Tools has not been running
      runOn: supervisor
      command: kubectl get virtualmachine {{virtualmachine.name}} -n {{virtualmachine.namespace}} -o yaml
    suspect:
      - where: cluster.pasted
      - message: [VMware Tools is not running, VirtualMachineToolsNotRunning]
        about: virtualmachine
        where: '!known(age(self))'
        shows: VMware Tools is not running
    unless:
      - where: virtualmachine.status.powerState.like("PoweredOff|poweredOff|Suspended|suspended")
      - where: deleting(virtualmachine) || healthy(nodeOf(virtualmachine))
    title: VMware Tools is not running in {{virtualmachine}}
    cause: >-
      VMware Tools [[has not answered for {{age(message)}}, far longer than a boot takes||does not answer, which is normal only while the VM boots]].
      Without it vSphere cannot customise the guest or learn its IP address. A custom
      image may lack Tools; in a VM that worked before, the guest or the service has stopped.
    resolution:
      - text: Open the VM's web console, and see whether the guest has booted and Tools runs.
        runOn: node
        target: "{{virtualmachine.name}}"
        command: pgrep -a vmtoolsd
      - text: If [[image {{virtualmachine.spec.imageName}}||the image]] lacks VMware Tools, deploy from one that has it.
        runOn: supervisor
        command: kubectl get virtualmachineimage -n {{virtualmachine.namespace}}
      - text: Check that the VirtualMachineTools condition turns True.
        runOn: supervisor
        command: kubectl describe virtualmachine {{virtualmachine.name}} -n {{virtualmachine.namespace}}
    references:
      - use: vm-deployment-manual
