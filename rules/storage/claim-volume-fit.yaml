# No provisioner serves a claim, and no existing volume fits it. Each case is an obstacle of volumeFit().
version: 2
define:
  clauses:
    request-is-shown:
      - where: has(claim.spec.resources.requests.storage)
        request:
          what: the claim's size, access modes and selector, which only its YAML shows
          command: kubectl get pvc {{claim.name}} -n {{claim.namespace}} -o yaml
    volume-has(field):
      - object: volume
        cite: volume.$field
  expressions:
    nearest(fit): 'fit.free == 1 ? "the only free volume" : "the nearest free volume"'
use: unbound-claim
refines: claim-pending
$cite: claim.status.phase
$shows: the claim is Pending
when:
  - use: unhealthy-claim
    where: volumeFit(claim).obstacle.like("$obstacle")
    cite: $cite
    shows: $shows
  - let: {fit: volumeFit(claim), volume: volumeFit(claim).volume}
resolution:
  - insert-here
  - use: check-claim-bound
cases:

  - id: claim-volume-too-small
    summary: The free volumes are smaller than a claim asks for.
    $obstacle: size
    $cite: volumeFit(claim).request.resources.requests.storage
    $shows: the size that the claim asks for
    when:
      - use: volume-has(spec.capacity.storage)
        shows: the volume's capacity
    title: '{{claim}} asks for {{fit.request.resources.requests.storage}}, but {{nearest(fit)}}, {{volume.name}}, has a capacity of {{volume.spec.capacity.storage}}'
    cause: The free volume is too small for the claim, and no provisioner makes volumes for it.
    resolution:
      - use: replace-claim
        $text: Create a volume of at least that size, or ask for less.

  - id: claim-access-mode-mismatch
    summary: No free volume has the access mode or volume mode that a claim asks for.
    $obstacle: access-mode|volume-mode
    $cite: 'volumeFit(claim).obstacle == "access-mode" ? volumeFit(claim).request.accessModes : claim.spec.volumeMode'
    $shows: the mode that the claim asks for
    when:
      - let: {access: fit.obstacle == "access-mode"}
      - object: volume
        cite: 'access ? volume.spec.accessModes : volume.spec.volumeMode'
        shows: the volume's mode
    title: >-
      {{claim}} asks for {{access ? "access mode " + text(fit.request.accessModes) : "volume mode " + claim.spec.volumeMode}},
      but {{nearest(fit)}}, {{volume.name}}, is {{access ? volume.spec.accessModes : volume.spec.volumeMode}}
    cause: >-
      A claim binds only to a volume that has {{access ? "every access mode" : "the volume mode"}} that it asks for, and no provisioner makes volumes for it.
    resolution:
      - use: replace-claim
        $text: Create a volume on storage that supports that mode, or ask for the one on offer.

  - id: claim-selector-mismatch
    summary: No free volume has the labels of a claim's selector.
    $obstacle: selector
    $cite: claim.spec.selector
    $shows: the claim's selector
    when:
      - object: volume
        cite: either(volume.metadata.labels, volume.metadata.name)
        shows: the free volume
    title: 'The selector of {{claim}}[[, {{claim.spec.selector.matchLabels}},]] matches no free volume'
    cause: >-
      The claim's label selector rules out {{nearest(fit)}}, {{volume.name}}, which has [[the labels {{volume.metadata.labels}}||no labels]].
    resolution:
      - text: Compare the selector with the volumes' labels, and label the volume that is meant.
        command: kubectl get pv --show-labels
      - use: replace-claim
        $text: Otherwise correct the selector.

  - id: claim-storage-class-mismatch
    summary: The free volumes are of another storage class than a claim.
    $obstacle: class
    $cite: either(claim.spec.storageClassName, claim.status.phase)
    $shows: the claim's class
    when:
      - object: volume
        cite: either(volume.spec.storageClassName, volume.status.phase)
        shows: the free volume's class
    confirm: {use: request-is-shown}
    title: >-
      {{claim}} has [[storage class {{claim.spec.storageClassName}}||no storage class]], but the free volume {{volume.name}}
      has [[class {{volume.spec.storageClassName}}||none]]
    cause: A claim binds only to a volume of the same storage class. None of its class is free, and no provisioner makes one.
    resolution:
      - use: replace-claim
        $text: Create a volume of the claim's class, or ask for the volume's.

  - id: claim-volume-released
    summary: The volume that a claim could use is Released, and still reserved for a deleted claim.
    $obstacle: released
    when:
      - use: volume-has(status.phase)
        shows: the volume is Released
    confirm: {use: request-is-shown}
    title: '{{claim}} has no volume: {{volume.name}} is Released, and still reserved for a deleted claim'
    cause: >-
      A Released volume keeps the reference to its former claim[[, {{volume.spec.claimRef.name}},]] and its data, and binds to no new claim, even
      one of the same name.
    resolution:
      - text: If this claim may have the old data, clear the reference. Otherwise create another volume.
        command: kubectl patch pv {{volume.name}} --type json -p '[{"op":"remove","path":"/spec/claimRef"}]'
        risk: Any claim that fits may then take the volume, and read what is on it.

  - id: claim-volume-taken
    summary: The volume that a claim could use is bound to another claim.
    $obstacle: bound
    when:
      - use: volume-has(spec.claimRef)
        shows: the volume belongs to another claim
    confirm: {use: request-is-shown}
    title: '{{claim}} has no volume: {{volume.name}} is already bound to claim {{volume.spec.claimRef.namespace}}/{{volume.spec.claimRef.name}}'
    cause: >-
      A volume serves one claim only, and the one that this claim could use is already bound to another. No other is free, and no provisioner makes one for it.
    resolution:
      - text: See whether the other claim is in use.
        command: kubectl describe pvc {{volume.spec.claimRef.name}} -n {{volume.spec.claimRef.namespace}}
      - text: If the pod is meant to use that data, name the other claim in the pod. Otherwise create another volume for this one.

  - id: claim-no-volume-fits
    summary: A free volume does not fit a claim, whose request was not collected.
    $obstacle: hidden
    when:
      - any:
          - message: ["no persistent volumes available for this claim", "Cannot bind to requested volume"]
            about: claim
            shows: the controller finds no volume
          - where: age(claim) > duration("1m")
      - use: volume-has(spec.capacity.storage)
        shows: a volume is free
    confirm: {use: request-is-shown}
    title: >-
      {{claim}} is Pending: {{fit.free == 1 ? "the only free volume, " + volume.name + ", does not fit it" :
      "none of the " + text(fit.free) + " free volumes fits it"}}
    cause: >-
      No volume fits the claim, and no provisioner makes one for it. The free volume {{volume.name}} has the right storage class, and offers
      {{volume.spec.capacity.storage}} as {{volume.spec.accessModes}}[[ with the labels {{volume.metadata.labels}}]]. So the claim asks for more space, another
      access mode or other labels; only its YAML shows which.
    resolution:
      - text: Compare the claim's resources, accessModes and selector with the volume.
        command: kubectl get pvc {{claim.name}} -n {{claim.namespace}} -o yaml
      - text: Create a volume that fits, or delete the claim and create it again with a request that this one meets.

  - id: claim-no-volume
    summary: No volume exists for a claim that no provisioner serves.
    $obstacle: no-volume
    when: or(claim.spec.storageClassName, "") != "" || has(claim.spec.volumeName)
    title: >-
      {{claim}} is Pending: [[the volume that it names, {{claim.spec.volumeName}}, does not exist||no free volume of storage class
      {{claim.spec.storageClassName}} fits it]]
    cause: No provisioner makes volumes for this claim, so it waits until someone creates a PersistentVolume for it.
    resolution:
      - text: List the volumes, and create one that fits the claim.
        command: kubectl get pv
