version: 2
id: control-plane-cordoned
summary: A control-plane node is cordoned, which by itself does no harm.
severity: info
object: healthy Node
where: controlPlane(node) && node.spec.unschedulable
shows: the node is cordoned
per: [cluster.id]
title: 'Control-plane {{subjects}} {{size(subjects) == 1 ? "is" : "are"}} cordoned'
cause: >-
  Some installers cordon the control plane to keep workloads off it, and a rollout cordons a node before it replaces it.
  The node is Ready, and its static pods are not affected.
resolution:
  - text: If the cordon is left over from maintenance, lift it.
    command: kubectl uncordon {{node.name}}
    risk: On a node without the control-plane taint, ordinary pods may then be scheduled there.
