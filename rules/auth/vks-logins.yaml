# A login to the Supervisor or to a node fails for a reason that is particular to VKS.
version: 2
per: [cluster.id]
cases:

  - id: wcp-service-unhealthy
    summary: Logins to the Supervisor fail because vCenter's wcp service is unhealthy.
    use: supervisor-fault
    when:
      - message: "Failed to get available workloads: bad gateway"
        shows: the login gets no list of workloads
      - message: "HealthState: UNHEALTHY"
        shows: the service is unhealthy
        request:
          what: the health of vCenter's wcp service
          runOn: vcenter
          command: vmon-cli --status wcp
    confirm:
      - message: ["Name: wcp", vmon-cli --status wcp]
        shows: the status is that of wcp
        request:
          what: whether it is wcp that is unhealthy
          runOn: vcenter
          command: vmon-cli --status wcp
    suspect:
      # A healthy status after the failed login speaks against it.
      - message: ["Failed to get available workloads: bad gateway", "HealthState: HEALTHY"]
        latest: true
        where: '!self.text.contains("HealthState")'
        shows: the login gets no list of workloads
    title: Logins to the Supervisor fail because vCenter's wcp service is unhealthy
    cause: >-
      The wcp service on vCenter no longer serves the list of workloads that `kubectl vsphere login` asks for,
      although it may still show as started. Clusters may also be missing from the vSphere Client.
    appliesTo: vSphere 7 after a power cut
    resolution:
      - text: If its HealthState is UNHEALTHY, restart wcp.
        runOn: vcenter
        command: vmon-cli --restart wcp
        risk: No Supervisor of this vCenter can be managed while wcp restarts.
      - text: Check that its HealthState is HEALTHY, and log in again.
        runOn: vcenter
        command: vmon-cli --status wcp
    verified: [case]
    references:
      - title: A blog post on a Supervisor control plane VM that stayed NotReady
        url: https://rguske.github.io/post/vsphere-with-tanzu-supervisor-control-plane-vm-stucks-in-state-not-ready/

  - id: vmware-system-user-password-expired
    summary: The password of vmware-system-user, the account for SSH to guest nodes, has expired.
    any:
      - message:
          - expired password for user vmware-system-user
          - account vmware-system-user has expired (failed to change password)
        about: node
        # It is logged only when somebody tries to log in.
        current: 24h
        shows: PAM refuses the account's aged password
      - all:
          - where: cluster.pasted
          - message:
              - "WARNING: Your password has expired"
              - You are required to change your password immediately (password
              - Your account has expired; please contact your system administrator
            shows: the login is refused
          - message: [Changing password for vmware-system-user, vmware-system-user@]
            shows: the account is vmware-system-user
    title: The password of vmware-system-user has expired on [[{{every.node}}||the cluster's nodes]]
    cause: >-
      Password ageing applies to vmware-system-user, the account for SSH to the nodes, and its password has expired.
      Logins and log collection over SSH fail; workloads are not affected. Newer releases renew the password themselves.
    resolution:
      - text: If this DaemonSet exists, the release manages the password; find out why its pods do not run instead of going on.
        runOn: guest
        command: kubectl get ds -n kube-system update-node-password-runner
      - text: >-
          Run a DaemonSet that tolerates the control plane taints, mounts each node's / at /host and executes
          this. The reference has a manifest.
        runOn: guest
        command: chroot /host chage -m 0 -M -1 vmware-system-user
        risk: The password then never expires, which may break a hardening policy. The pod has full access to each node's files.
      - text: Check from the same pod that the password no longer expires, then delete the DaemonSet.
        runOn: guest
        command: chroot /host chage -l vmware-system-user
    references:
      - title: A DaemonSet that turns off the account's password ageing
        url: https://github.com/bradwinfield/tkg_deployment_automation/blob/HEAD/templates/pass-expiry.yaml
