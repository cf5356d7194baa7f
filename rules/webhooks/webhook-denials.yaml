# A webhook works, and denies a request.
version: 2
as: failure
about: subject
cases:

  - id: webhook-denied
    summary: An admission webhook or policy rejects a request.
    symptom: true
    explains: workload-*|job-failed|service-without-pods
    message:
      - 'admission webhook "<webhook>" denied the request<: <reason...>|>'
      - "ValidatingAdmissionPolicy '<webhook>' with binding <*> denied request: <reason...>"
    shows: the request is denied
    when: {use: webhook-site}
    subject: site
    per: [webhook]
    title: 'Admission {{failure.text.contains("ValidatingAdmissionPolicy") ? "policy" : "webhook"}} {{webhook}} denies a request[[: {{reason}}]]'
    cause: The admission check works, and rejects the object for what is in it[[, saying "{{shorten(reason, 400)}}"]]. Trying again unchanged does not help.
    resolution:
      - text: Change the object as the message asks. If the check itself is wrong, find its configuration and ask its owner for an exception.
        command: kubectl get validatingwebhookconfigurations,mutatingwebhookconfigurations
        if: '!failure.text.contains("ValidatingAdmissionPolicy")'
      - text: Change the object as the message asks. If the policy itself is wrong, ask its owner for an exception.
        command: kubectl get validatingadmissionpolicies
        if: failure.text.contains("ValidatingAdmissionPolicy")

  - id: webhook-kyverno-denies-system-pods
    summary: A Kyverno policy denies the pods of a system component, such as kapp-controller.
    refines: webhook-denied
    explains:
      - apiservice-unavailable via same-cluster where subject.name.like("kapp-controller*") && symptom.name.like("*.packaging.carvel.dev")
      - rule: package-wait-timeout|package-reconcile-failed|vks-addon-reconcile-failed via same-cluster
        where: subject.name.like("kapp-controller*") && (symptom.name.like("*kapp-controller") || symptom.kind == "ClusterBootstrap")
    message: 'Error creating: admission webhook "validate.kyverno.svc<*>denied the request'
    shows: Kyverno denies the pod
    when:
      - let:
          space: either(subject.namespace, capture(failure.text, "resource Pod/<space>/").space)
          policy: capture(failure.text, "due to the following policies <policy>:").policy
      - where: space.like("tkg-system|kube-system|vmware-system-*")
    per: [space]
    adjust:
      - severity: critical if space == "tkg-system"
        because: kapp-controller runs there, and no add-on can be installed or upgraded without it.
    title: "[[Kyverno policy {{policy}}||A Kyverno policy]] denies the system pods[[ of {{workload(subject).name}}]] in {{space}}"
    cause: >-
      Kyverno's admission webhook denies the pods, because the policy does not exclude namespace {{space}}. A policy that limits
      registries rejects the platform's localhost:5000 images, and an exclusion such as {{space}}-* does not match {{space}} itself.
    resolution:
      - text: Read the policy's exclusions.
        command: kubectl get clusterpolicy {{policy}} -o yaml
      - text: Make them match {{space}} exactly.
        command: kubectl edit clusterpolicy {{policy}}
        risk: The policy no longer applies in that namespace.
      - text: Check that the pods are created.
        command: kubectl get pods -n {{space}}
    verified: [article]
    references:
      - title: "Broadcom KB 439376: Kapp package fails to update/install with: Stopped installing matched version"
        url: https://knowledge.broadcom.com/external/article/439376

  - id: vks-cluster-variable-not-defined
    summary: The Supervisor refuses a Cluster because its ClusterClass does not define a variable.
    refines: webhook-denied
    message: "Cluster and variable validation failed:<*>spec.topology.variables[<variable>]<*>variable is not defined"
    shows: the webhook does not know the variable
    unless:
      # Then the runtime extension is at fault, and waiting does not help.
      - object: ClusterClass
        side: supervisor
        where: condition(clusterclass, "VariablesReconciled").status == "False"
    per: [cluster.id]
    title: "The Supervisor's webhook denies the Cluster, because it knows no ClusterClass variable {{variable}}"
    cause: >-
      Variable {{variable}} is not defined in the ClusterClass as the admission webhook sees it. If the class does
      define it and VKS was upgraded within the last hour, the webhook's cache is stale, which passes by itself.
    appliesTo: the stale cache is known for 30 to 60 minutes after installing VKS 3.4.0
    resolution:
      - text: Look for {{variable}} in status.variables of the Cluster's class. If it is not there, correct the Cluster. VariablesReconciled must be True.
        runOn: supervisor
        command: kubectl get clusterclass -n vmware-system-vks-public -o yaml
      - text: If it is there, wait and try again. To shorten the wait, restart the controllers from a Supervisor control plane VM.
        runOn: supervisor
        command: kubectl rollout restart deployment vmware-system-tkg-webhook runtime-extension-controller-manager capi-controller-manager -n <svc-tkg-namespace>
        risk: This needs root on the Supervisor, and interrupts the operations of all clusters for a moment.
      - text: Check that the Cluster is now accepted.
        runOn: supervisor
        command: kubectl apply --dry-run=server -f <cluster-manifest>
    verified: [case]
    references:
      - title: "Field notes on VKS"
        url: https://github.com/defaultroute0/vksdemo
