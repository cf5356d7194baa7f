version: 2
define:
  expressions:
    fromKubelet(said, resource): 'said.text.matches("(?i)MountVolume|for volume|t get " + resource + "|CreateContainerConfigError|Failed.*Error. " + resource + "|^Error. " + resource + " ")'
    isPartOf(pod, name, maker): name.startsWith(maker.name + "-") && maker in related(pod, maker.kind)
    waitsForSetup(c): c.status.state.waiting.reason.like("CreateContainerConfigError|ContainerCreating")
    startedAfter(c, said): age(c.status.state.running.startedAt) < age(said) || age(c.status.state.terminated.startedAt) < age(said) || age(c.status.lastState.terminated.startedAt) < age(said)
    startedSince(pod, said): containers(pod).exists(c, either(said.container, c.name) == c.name && startedAfter(c, said))
  parts:
    missing-object:
      when:
        - any:
            - message:
                - MountVolume.SetUp failed for volume "<volume>"<*>$resource<|s> "<name>" not found
                - 'CreateContainerConfigError: <$resource|"$resource> "<name>" not found'
                - 'Error: $resource<|s> "<name>" not found'
                - '<for volume "<volume>" |t get $resource <*>>: $resource "<name>" not found'
              about: pod
              from: [state, event, log]
              as: failed
              where: self.source.like("state|event") || bestWitness(self, pod) && fromKubelet(self, "$resource")
              shows: the $kind is not found
            # A piece of a pod's status has the reason on another line.
            - all:
                - where: cluster.pasted
                - message: CreateContainerConfigError
                  about: pod
                  shows: the container cannot be set up
                - message: 'message: $resource "<name>" not found'
                  about: pod
                  shows: the $kind is not found
      unless:
        - object: $kind named {{name}} in {{pod.namespace}}
      # An operator writes it for a custom resource, as cert-manager does for a Certificate.
      also:
        - object: unhealthy * in {{pod.namespace}} as maker
          where: maker.name == name || maker.spec.secretName == name || maker.spec.target.name == name || isPartOf(pod, name, maker)
      needs:
        - objects: "[maker]"
      per: [pod.namespace, name]
      objects: ['lookup("$kind", pod.namespace, name)']
      title: "$kind {{name}} is missing, so {{workload(pod)}} cannot start"
      cause: >-
        [[Volume {{volume}} of the pod comes from||The pod needs]] the $kind {{name}}, which does not exist in [[namespace {{pod.namespace}}||its namespace]].
        The name is wrong, or whatever should create the $kind has not done so. The pod starts by itself once it is there.
unless:
  # The kubelet tries again every two minutes at most.
  - where: failed.source == "log" && age(failed) > duration("10m")
  - where: failed.source != "state" && !containers(pod).exists(c, waitsForSetup(c)) && startedSince(pod, failed)
refines: [container-create-failed, volume-mount-failed]
cases:

  - id: pod-missing-configmap
    summary: A pod needs a ConfigMap that does not exist.
    verified: [lab]
    use: missing-object
    $kind: ConfigMap
    $resource: configmap
    resolution:
      - text: Look for it under a similar name.
        command: kubectl get configmaps -n {{pod.namespace}}
      - use: edit-pod-template
        text: Create the ConfigMap, or correct its name in the pod template.
        tested: true
      - use: pod-template-advice
      - use: check-that-pods(stay up)

  - id: pod-missing-secret
    summary: A pod needs a Secret that does not exist.
    verified: [lab]
    use: missing-object
    $kind: Secret
    $resource: secret
    resolution:
      - text: Look for it under a similar name.
        command: kubectl get secrets -n {{pod.namespace}}
      - text: If cert-manager should issue it, see why its Certificate is not ready.
        if: name.matches("cert|tls")
        command: kubectl get certificates -n {{pod.namespace}}
      - use: edit-pod-template
        text: Create the Secret, or correct its name in the pod template.
        tested: true
      - use: pod-template-advice
      - use: check-that-pods(stay up)

  - id: pod-missing-key
    summary: A pod needs a key that its Secret or ConfigMap does not have.
    verified: [lab]
    message:
      - 'couldn''t find key <key> in <kind> <*>/<name>'
      - 'volume "<volume>"<*>references non-existent <kind> key: <key>'
    about: pod
    as: failed
    shows: the key is not there
    let: {holder: 'kind.lowerAscii() == "secret" ? "Secret" : "ConfigMap"'}
    objects: lookup(holder, pod.namespace, name)
    title: "Key {{key}} is missing from [[{{holder}} {{name}}||the {{holder}} of volume {{volume}}]], so {{workload(pod)}} cannot start"
    cause: The {{holder}} exists, but has no key {{key}}, which the pod asks for and does not mark as optional.
    resolution:
      - text: See which keys it has.
        command: kubectl describe {{holder.lowerAscii()}} {{name}} -n {{pod.namespace}}
      - use: edit-pod-template
        text: Add the key, or correct its name in the pod template.
        tested: true
      - use: pod-template-advice
      - use: check-that-pods(stay up)
