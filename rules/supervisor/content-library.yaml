# A content library that the Supervisor knows is gone from vCenter.
version: 2
cases:

  - id: supervisor-content-library-missing
    summary: A vSphere Namespace still refers to a content library that was deleted from vCenter.
    verified: [case]
    side: supervisor
    refines: resource-not-ready
    use: content-library-gone
    also:
      - object: ContentLibrary|ClusterContentLibrary as leftover
        where: leftover.spec.uuid == library
        shows: this object still stands for it
    per: [library]
    title: The Supervisor still refers to content library {{library}}, which no longer exists in vCenter
    cause: >-
      The content library was deleted from vCenter while it was still attached to
      [[namespace {{leftover.namespace}}||a vSphere Namespace]]. Its images cannot be used,
      and on vCenter 8.0 U2b such a reference has stopped a Supervisor upgrade.
    resolution:
      - text: Find the namespaces that are bound to the library.
        runOn: supervisor
        command: kubectl get contentsourcebinding,contentlibrary -A
      - text: See which libraries vCenter has attached to each of them, and detach {{library}}.
        runOn: vcenter
        command: dcli namespaces instances get --namespace {{leftover.namespace}}
    references:
      - title: A report of a failed Supervisor upgrade on vSphere 8.0 U2b
        url: https://knappek.github.io/tanzu/tkgs/supervisor-cluster-upgrade-failed-in-vsphere-8

  - id: supervisor-upgrade-orphaned-content-library
    summary: A Supervisor upgrade stops at ImageRegistryUpgrade on a content library that no longer exists.
    verified: [case]
    use: supervisor-fault
    explains:
      - supervisor-content-library-missing via same-cluster
      # CSI waits for the AvailabilityZone, which a later step of the upgrade creates.
      - container-crash-*|pod-not-ready via same-cluster where symptom.name.like("vsphere-csi-controller*")
    any:
      - message: "'NoneType' is not iterable<*>imageregistry_upgrade.py"
        current: 48h
        shows: the migration of content libraries crashes
      # Without its backtrace the error names no component, so the library has to be seen too.
      - all:
          - message:
              - "compupgrade: <*>TypeError<*>'NoneType' is not iterable"
              - failed - ImageRegistryUpgrade
            current: 48h
            shows: a component's upgrade has failed
          - use: content-library-gone
    request:
      what: which component's upgrade has failed, from a control plane VM
      runOn: supervisor
      command: /usr/lib/vmware-wcp/upgrade/upgrade-ctl.py get-status
    suspect:
      - message: ["compupgrade: <*>TypeError<*>'NoneType' is not iterable", failed - ImageRegistryUpgrade]
        current: 48h
        # A backtrace would have named the component, had it been this one.
        where: '!self.text.contains(".py")'
        shows: a component's upgrade has failed
    confirm:
      - use: content-library-gone
        component: "*imageregistry*"
        request:
          what: the log of imageregistry-controller-manager, which names the missing library
          runOn: supervisor
          command: grep -h 'does not exist in vSphere' /var/log/pods/*imageregistry*/*/*.log
    also:
      - object: ContentLibrary as leftover
        where: leftover.spec.uuid == library
        shows: this object still stands for the library
      - message: could not find any AvailabilityZone
        shows: CSI waits for a later step of the upgrade
    title: >-
      The Supervisor upgrade stops at ImageRegistryUpgrade because
      [[content library {{library}}||a namespace's content library]] no longer exists
    cause: >-
      [[Namespace {{leftover.namespace}}||A vSphere Namespace]] still refers to a content library
      that was deleted from vCenter, and the upgrade script crashes when it migrates that reference.
      The components after it stay pending, so no AvailabilityZone is created and
      vsphere-csi-controller keeps restarting.
    appliesTo: vCenter 8.0 U2b after an upgrade from 7.0 U3; fixed in later vCenter releases
    resolution:
      - text: Find every namespace that is bound to the library, and do the next three steps for each.
        runOn: supervisor
        command: kubectl get contentsourcebinding,contentlibrary -A
      - text: Note the namespace's other libraries, then clear its list.
        runOn: vcenter
        command: dcli namespaces instances update --namespace {{leftover.namespace}} --content-libraries '[]'
        risk: The namespace loses its working libraries too, until you attach them again.
      - text: Delete the library's binding.
        runOn: supervisor
        command: kubectl delete contentsourcebinding -n {{leftover.namespace}} {{library}}
        risk: The binding of a library that still exists would take its images from the namespace.
      - text: Delete the leftover ContentLibrary, and see that `kubectl get contentsource` no longer lists the library.
        runOn: supervisor
        command: kubectl delete contentlibrary -n {{leftover.namespace}} [[{{leftover.name}}||<library-name>]]
        risk: Delete only the object whose spec.uuid is the missing library's.
      - text: The upgrade retries by itself. Check on a control plane VM that ImageRegistryUpgrade becomes upgraded.
        runOn: supervisor
        command: /usr/lib/vmware-wcp/upgrade/upgrade-ctl.py get-status
    references:
      - title: A report of a failed Supervisor upgrade on vSphere 8.0 U2b
        url: https://knappek.github.io/tanzu/tkgs/supervisor-cluster-upgrade-failed-in-vsphere-8
