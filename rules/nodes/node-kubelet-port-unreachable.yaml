version: 2
id: node-kubelet-port-unreachable
summary: The API server cannot connect to a kubelet, so logs and exec fail.
symptom: true
refines: [error-connection-refused, error-connection-timeout, error-no-route-to-host]
message: "dial tcp <host>:10250: <failure...>"
from: event
where: cluster.pasted && self.text.like("*Error from server*|*error dialing backend*")
shows: the kubelet's port does not answer
let: {refused: failure.contains("refused")}
per: [host]
title: 'The API server cannot reach the kubelet at {{host}}:10250: the connection {{refused ? "is refused" : "gets no answer"}}'
cause: >-
  {{refused ? "The node answers, but no kubelet listens on port 10250." : "Nothing comes back from the kubelet's port, so the node is down or the way to it is blocked."}}
  kubectl logs, exec and port-forward all need that connection.
resolution:
  - text: Find the node with that address, and see whether it is Ready.
    command: kubectl get nodes -o wide
  - text: Check the kubelet there. If it runs, check the firewall between the control plane and port 10250.
    runOn: node
    command: systemctl status kubelet
