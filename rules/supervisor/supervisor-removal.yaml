# Deactivating a Supervisor hangs in the clean-up of NSX.
version: 2
tags: [nsx]
use: supervisor-fault
current: 2h
shows: wcp cannot remove the Supervisor's NSX resources
cases:
  - id: supervisor-removal-nsx-cleanup-failed
    summary: Deactivating a Supervisor hangs because its NSX resources cannot be removed.
    symptom: true
    verified: [case]
    message:
      - "NSX cleanup failed: failed to clean up"
      - Received error cleaning NCP-created resources for cluster
    also:
      - message: Unable to disable cluster <domain> because of the reason
        current: 2h
        shows: the deactivation fails
    title: Deactivating the Supervisor[[ on {{domain}}]] hangs because the NSX clean-up fails
    cause: >-
      The NSX clean-up fails or times out. vCenter removes a Supervisor only after its NSX
      resources are gone, so it stays in Removing and wcp keeps trying.
    resolution:
      - text: Take the opID of the last attempt, and read its lines in the same file to see what is left in NSX.
        runOn: vcenter
        command: grep 'Attempting to sync supervisor' /var/log/vmware/wcp/wcpsvc.log | tail -n 1
      - text: Engage Broadcom Support, whose clean-up scripts may be run only under its guidance.
        supportOnly: true
    references:
      - title: A blog post on a Supervisor that stayed in Removing
        url: https://williamlam.com/2026/02/debugging-stuck-vsphere-supervisor-being-removed.html

  - id: supervisor-removal-nsx-account-expired
    summary: Deactivating a Supervisor hangs because the account that cleans up NSX has an expired password.
    refines: supervisor-removal-nsx-cleanup-failed
    message: Received error cleaning NCP-created resources for cluster <domain> on NSX Managers
    request:
      what: whether the NSX clean-up fails
      runOn: vcenter
      command: grep -iE 'NSX cleanup failed|error cleaning NCP' /var/log/vmware/wcp/wcpsvc.log | tail
    when:
      - message: "User account expired: {Name: wcp-cluster-user-<account>,"
        current: 2h
        # The account's name begins with the ID of its own cluster.
        where: ' !account.like("domain-c*") || account == domain || account.startsWith(domain + "-")'
        shows: the password of the clean-up's account has expired
    suspect:
      - where: cluster.pasted
      - message: "User account expired: {Name: wcp-cluster-user-<account>,"
        shows: the password of the clean-up's account has expired
    per: [account]
    title: Deactivating the Supervisor[[ on {{domain}}]] hangs because the password of its wcp-cluster-user account has expired
    cause: >-
      The NSX clean-up script signs in as wcp-cluster-user-{{account}}, whose password has expired.
      It cannot remove the Supervisor's NSX resources, so the Supervisor stays in Removing.
    appliesTo: Supervisors with NSX networking through NCP
    resolution:
      - text: No official repair is published, so engage Broadcom Support first. The steps below come from a field report.
        supportOnly: true
      - text: Keep a copy of the clean-up script.
        runOn: vcenter
        command: cp -p /usr/lib/vmware-wcp/nsx_policy_cleanup.py /root/nsx_policy_cleanup.py.orig
      - text: >-
          Make the script sign in to NSX directly. Give self.username and self.password the NSX admin's
          credentials, and the value None to self.vc_username, self.vc_password and the vCenter endpoint.
        runOn: vcenter
        command: vi /usr/lib/vmware-wcp/nsx_policy_cleanup.py
        risk: An unofficial edit of a product script, which then holds an admin password in clear text.
        supportOnly: true
      - text: Restart wcp. When the Supervisor is gone, put the original script back.
        runOn: vcenter
        command: vmon-cli --restart wcp
        risk: No Supervisor of this vCenter can be managed or logged in to while wcp restarts.
