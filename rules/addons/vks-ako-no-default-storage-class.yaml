version: 2
define:
  expressions:
    # A table does not show which pod uses a claim, but a StatefulSet's claim ends in its pod's name.
    UsedByPod: claim.name.endsWith("-" + pod.name) || related(claim, "Pod").exists(p, p.name == pod.name)
id: vks-ako-no-default-storage-class
summary: AKO stays Pending, because its log claim needs a default StorageClass and there is none.
tags: [avi]
verified: [article]
refines: claim-*
explains: pod-not-ready via pod
when:
  - object: unhealthy Pod named ako-*
    where: pod.status.phase == "Pending"
    shows: AKO is Pending
  - object: unhealthy PersistentVolumeClaim in {{pod.namespace}} as claim
    where: claim.status.phase == "Pending" && either(or(claim.spec.storageClassName, ""), claim.columns.storageclass) == "" && UsedByPod
    cite: claim.status.phase
    shows: its claim is Pending, and has no storage class
confirm:
  - absent:
      object: StorageClass
      where: storageclass.metadata.annotations["storageclass.kubernetes.io/is-default-class"] == "true"
    shows: no StorageClass is the default
    request:
      what: whether a StorageClass is marked as the default
      command: kubectl get storageclass
subject: claim
title: "AKO stays Pending, because its claim {{claim.name}} names no storage class and the cluster has no default StorageClass"
cause: >-
  AKO 2.x keeps its logs on a claim that relies on the default StorageClass. Without one the claim
  is never bound and AKO does not start, so Avi learns of no change to Services or Ingresses.
appliesTo: an upgrade of the AKO add-on from 1.13.4 to 2.x
resolution:
  - text: Choose a class. None of them shows "(default)".
    command: kubectl get storageclass
  - text: Mark it as the default.
    command: kubectl annotate storageclass <class> storageclass.kubernetes.io/is-default-class=true --overwrite
    risk: Every claim that names no class will use it.
  - text: Check that the claim is bound and AKO starts.
    command: kubectl get pvc,pods -n {{pod.namespace}}
references:
  - title: "VKS add-ons release notes"
    url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-service-administration-and-development/9-1/release-notes/vks-addons-release-notes.html
