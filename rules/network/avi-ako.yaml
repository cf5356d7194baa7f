version: 2
tags: [avi]
use: cluster-fault
by: pod
sitewide: true
breaks:
  - capability: load-balancer
    scope: cluster
  # A management cluster's own AKO does not serve its workload clusters.
  - load-balancer if cluster.role != "management"
explains: [container-crash-*|probe-*]
cases:

  - id: avi-ako-invalid-settings
    summary: AKO restarts because the check of its settings against the Avi Controller fails.
    symptom: true
    severity: warning
    message: Invalid input detected, AKO will be rebooted to retry< <detail...>|>
    shows: AKO rejects its settings and restarts
    let: {named: 'either(detail.matches("[A-Za-z]"), false)'}
    title: 'AKO keeps restarting because its Avi settings fail validation{{named ? ": " + shorten(detail, 95) : ""}}'
    cause: >-
      The Avi Kubernetes Operator (AKO) checks its settings against the Avi Controller
      when it starts, and that check fails. It also fails when the Controller cannot be
      reached. Until it passes, no LoadBalancer Service or Ingress gets a virtual IP.
    resolution:
      - text: Find the setting that AKO names in this line or just before it, and correct it.
        command: kubectl logs {{pod.name}} -n {{pod.namespace}} --all-containers --previous | grep -B10 'Invalid input detected'
      - text: If it names none, check that the AKO pod can reach the Avi Controller.
      - text: Check that the pod stops restarting.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}}
    verified: [article]
    references:
      - title: Troubleshooting guide for Avi Kubernetes Operator
        url: https://github.com/vmware/load-balancer-and-ingress-services-for-kubernetes/blob/master/docs/troubleshooting/troubleshooting.md

  - id: avi-ako-sync-disabled
    summary: AKO runs but creates nothing in Avi, because a setting is missing or invalid.
    symptom: true
    severity: warning
    # AKO says this once, as it starts, and then looks healthy.
    message:
      - Required param <setting> not specified, syncing will be disabled
      - Invalid input detected, <syncing|sync> will be disabled
    current: any
    # A reboot quotes the same words as its reason, but is another fault.
    where: '!self.previous && !self.text.contains("will be rebooted")'
    shows: AKO has turned synchronisation off
    until:
      - message: "Setting Disable Sync to: false"
    title: AKO has stopped syncing with Avi because [[its {{setting}} setting is missing||one of its settings is invalid]]
    cause: >-
      The Avi Kubernetes Operator (AKO) found its configuration incomplete and turned
      synchronisation off. Its pod still looks healthy, but it creates no virtual
      service, so LoadBalancer Services and Ingresses get no address.
    resolution:
      - text: Read which settings AKO refuses.
        command: kubectl logs {{pod.name}} -n {{pod.namespace}} --all-containers | grep -B5 'will be disabled'
      - text: "[[Set {{setting}}||Correct them]] in AKO's configuration, then restart AKO."
        command: kubectl delete pod {{pod.name}} -n {{pod.namespace}}
        risk: Once it syncs, AKO overwrites changes made by hand to its virtual services in Avi.
      - text: Check that the Services get an EXTERNAL-IP.
        command: kubectl get services -A | grep LoadBalancer
    verified: [article]
    references:
      - title: Troubleshooting guide for Avi Kubernetes Operator
        url: https://github.com/vmware/load-balancer-and-ingress-services-for-kubernetes/blob/master/docs/troubleshooting/troubleshooting.md

  - id: avi-cloud-unusable
    summary: The Supervisor's AKO finds no NSX cloud in Avi that it can use.
    # "Proivder" is AKO's spelling.
    message:
      - cloud not found matching transport zone <zone>
      - IPAM Proivder not configured in the cloud <cloud>
      - No ServiceEngine Group with name <template> found
    about: pod
    shows: AKO cannot use the cloud that is set up in Avi
    by: ~
    title: >-
      AKO exits because [[Avi has no NSX cloud on transport zone {{zone}}||Avi cloud {{cloud}} has no IPAM profile||Avi's NSX cloud has no Service Engine Group {{template}}]]
    cause: >-
      The NSX cloud in Avi is not set up as the Supervisor needs it. The Avi Kubernetes
      Operator (AKO) needs a cloud on the Supervisor's transport zone, with an IPAM profile
      and a Service Engine Group to copy. It creates no virtual service without them, so
      no cluster or LoadBalancer Service gets a virtual IP.
    appliesTo: Supervisors on NSX with Avi
    resolution:
      - text: >-
          Have the Avi administrator check, under Infrastructure > Clouds, that
          [[an NSX cloud has {{zone}} as its data network's transport zone||{{cloud}} has an IPAM profile||the NSX cloud has a template Service Engine Group, or one named {{template}}]].
          No procedure is published with this check; Broadcom Support can help.
      - text: Once the cloud is complete, check that AKO stops restarting.
        runOn: supervisor
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}}
    verified: [upstream]
    references:
      - title: AKO's start-up checks
        url: https://github.com/vmware/load-balancer-and-ingress-services-for-kubernetes/blob/HEAD/ako-infra/ingestion/avi_infra_controller.go

  - id: avi-controller-unavailable
    summary: AKO exits because the Avi Controller is not active or cannot be reached.
    explains: [avi-ako-invalid-settings]
    message: Avi <Controller Cluster state is not Active|client not initialized>
    about: pod
    shows: AKO gives up on the Avi Controller
    by: ~
    adjust:
      - severity: warning if cluster.role == "guest"
        because: Only this cluster's own AKO is affected.
    title: >-
      AKO exits because {{message.text.contains("not Active") ? "the Avi Controller does not report an active cluster" : "it cannot open a session with the Avi Controller"}}
    cause: >-
      The Avi Controller is unavailable to the Avi Kubernetes Operator (AKO), which does
      not run without it. Existing virtual services are no longer updated, and new
      clusters and LoadBalancer Services get no virtual IP.
    resolution:
      - text: Read the error just before the exit. It tells a failed connection or login from a Controller that is down.
        command: kubectl logs {{pod.name}} -n {{pod.namespace}} --all-containers --previous --tail=30
      - text: >-
          Have the Avi administrator check the state of the Controller's cluster and its nodes.
          No repair is published; if the Controller is up and reachable, engage Broadcom Support.
      - text: Check that AKO stops restarting.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}}
    verified: [upstream]
    references:
      - title: AKO's start-up checks
        url: https://github.com/vmware/load-balancer-and-ingress-services-for-kubernetes/blob/HEAD/ako-infra/ingestion/avi_infra_controller.go

  - id: avi-licence-tier-refused
    summary: The Supervisor's AKO exits because Avi runs on a licence tier that it does not accept.
    message:
      - "Avi Controller license is not in accepted list<*>License tier is: <tier>"
      - Avi Controller license is not in accepted list
    shows: AKO refuses the licence tier
    title: AKO exits because the Avi Controller's licence tier is [[{{tier}}, ]]not Enterprise
    cause: >-
      The Avi licence tier is too low for a Supervisor on NSX. Its Avi Kubernetes Operator
      (AKO) starts only against Enterprise or Enterprise with Cloud Services. The
      Controller is reachable, but no cluster or LoadBalancer Service gets a virtual IP.
    appliesTo: Supervisors on NSX with Avi
    resolution:
      - text: >-
          Have the Avi administrator check the default licence tier in the Controller's system
          configuration. It must be one of those that the cited line lists. No procedure is
          published with this check; Broadcom Support can advise on the licence.
      - text: Once the tier is accepted, check that AKO stops restarting.
        runOn: supervisor
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}}
    verified: [upstream]
    references:
      - title: AKO's start-up checks
        url: https://github.com/vmware/load-balancer-and-ingress-services-for-kubernetes/blob/HEAD/ako-infra/ingestion/avi_infra_controller.go
