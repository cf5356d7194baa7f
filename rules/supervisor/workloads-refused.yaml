version: 2
side: supervisor
# The Supervisor does not run a vSphere Pod or a service.
cases:

  - id: supervisor-no-host-accepts-pods
    summary: No ESXi host of a Supervisor is a working node, so no vSphere Pod can run.
    verified: [case]
    use: supervisor-fault
    symptom: true
    message: No node on Supervisor <*> is accepting vSphere Pods
    shows: no host is a working node
    unless:
      - object: healthy Node
        where: node.status.nodeInfo.kubeletVersion.like("*-sph-*")
    title: No ESXi host of the Supervisor accepts vSphere Pods
    cause: >-
      A host becomes a node through its agent, spherelet, and on no host does that work. vSphere Pods,
      and the Supervisor Services that are made of them, cannot start. The reason is on the hosts.
    resolution:
      - text: See whether the hosts, which have the role agent, are missing or not Ready.
        runOn: supervisor
        command: kubectl get nodes
      - text: On one host, see whether spherelet is installed.
        runOn: node
        command: esxcli software vib list | grep spherelet
      - text: If it is, collect the end of its log, and analyse that too.
        runOn: node
        command: tail -n 100 /var/log/spherelet.log
    references:
      - title: Troubleshooting notes for a VCF 9 Supervisor
        url: https://github.com/pivotal-ben-chacko/vcf9-supervisor-terraform/blob/main/TROUBLESHOOTING.md

  - id: supervisor-failed-vsphere-pods
    summary: vSphere Pods that failed while their host's agent was away are left behind.
    symptom: true
    refines: pod-not-ready
    object: not-healthy Pod
    where: pod.status.reason.like("AgentUnreachable|PodVMAnnotationsMissing")
    shows: the pod has failed with {{pod.status.reason}}
    also:
      - object: healthy Pod in {{pod.namespace}} as replacement
        where: replacement.name != pod.name && workload(replacement).name == workload(pod).name
        shows: a replacement is running
    adjust:
      - severity: info if known(replacement) && either(healthy(workload(pod)), true)
        because: A replacement is running, so they are only leftovers.
    title: "{{workload(pod)}} has {{plural(subjects, 'vSphere Pod')}} left in state {{pod.status.reason}}"
    cause: >-
      vSphere Pods fail like this while spherelet, the agent on their ESXi host, is unavailable,
      as happens when a Supervisor restarts. Nothing removes them afterwards.
    appliesTo: VCF 9
    resolution:
      - text: Check that the hosts, which have the role agent, are Ready. No replacement can start until they are.
        if: "!known(replacement)"
        runOn: supervisor
        command: kubectl get nodes
      - text: Delete the namespace's failed pods.
        runOn: supervisor
        command: kubectl delete pods -n {{pod.namespace}} --field-selector status.phase=Failed
        risk: Removes every failed pod of the namespace, with its logs.
      - text: Check that the Deployments become ready.
        runOn: supervisor
        command: kubectl get deployments -n {{pod.namespace}}
    references:
      - title: Supervisor start-up tooling of Broadcom's Hands-on Labs
        url: https://github.com/Broadcom/HOLFY27-MGR-HOLUSER/blob/HEAD/Tools/supervisor_stabilizer.py

  - id: supervisor-service-untrusted-for-system-vpc
    summary: vCenter refuses to place a Supervisor Service whose publisher it cannot verify on the system VPC.
    verified: [case]
    message:
      - "<Service <service> version <release> |>is not a trusted service published by Broadcom and cannot be placed on the system VPC"
      - vcenter.wcp.appplatform.signature_verification.system_vpc
    current: 2h
    shows: vCenter refuses the service
    per: [cluster.id]
    title: >-
      vCenter refuses to install [[{{service}} {{release}}||a Supervisor Service]]
      on the system VPC because it cannot verify the publisher
    cause: >-
      The service's Package asks for the system VPC with the annotation appplatform.vmware.com/use-system-vpc,
      which vCenter allows only to services that it can verify as Broadcom's. It cannot verify
      one that was registered through the API as plain Carvel YAML.
    appliesTo: VCF 9.1
    resolution:
      - text: See which Packages ask for the system VPC.
        runOn: supervisor
        command: kubectl get packages.data.packaging.carvel.dev -A -o yaml | grep -B 10 use-system-vpc
      - text: >-
          Register and install the service as Broadcom's documentation of it describes.
          The procedure is there, or with Broadcom Support.
        runOn: vcenter
    references:
      - title: A lab report on Telegraf and the Supervisor Management Proxy
        url: https://github.com/stretton00/the-nested-lab/blob/HEAD/content/posts/telegraf-vks-management-proxy.md
