# A new control plane node never counts as healthy.
version: 2
verified: [article]
use: cluster-fault
explains: capi-machine-group-not-ready|capi-rollout-stuck via same-cluster
cases:
  - id: control-plane-join-etcd-failed
    summary: A new control plane node's kubeadm join fails while it adds its etcd member.
    tags: [etcd]
    explains: capi-machine-not-ready
    # etcd refuses to promote a learner a few times in every join. Only kubeadm giving up counts.
    message:
      - "error execution phase <control-plane|etcd>-join<*>etcdserver: <refusal...>"
      - kubeadm join phase control-plane-join etcd failed
    about: node
    current: any
    shows: the node failed to join etcd
    confirm:
      - where: '!("node-role.kubernetes.io/control-plane" in node.metadata.labels)'
        shows: the node never got the control plane role
        request:
          what: whether the new node has the control-plane role
          runOn: guest
          command: kubectl get nodes
    title: The new control plane node[[ {{node.name}}]] cannot join etcd[[; etcd answers "{{shorten(refusal, 70)}}"]]
    cause: >-
      kubeadm join gave up while adding the node as an etcd learner or promoting it. The node may be
      Ready and its Machine Running, but it has no control plane role, so the control plane counts
      it as unavailable and the rollout waits.
    resolution:
      - text: Read the whole attempt.
        runOn: node
        command: sudo grep -iE 'etcd|kubeadm' /var/log/cloud-init-output.log
      - text: Read the state of the etcd members as the control plane controller sees it.
        runOn: supervisor
        command: kubectl describe kubeadmcontrolplane -n {{cluster.namespace}}
      - text: Follow the article, or ask Broadcom Support. Do not remove etcd members by hand.
        supportOnly: true
    references:
      - title: Broadcom KB 423794 (in Japanese)
        url: https://knowledge.broadcom.com/external/article/423794

  - id: kubeadm-kubelet-client-binding-missing
    summary: After an upgrade, the API server may not reach kubelets, for lack of the kubeadm:apiserver-kubelet-client binding.
    message: "Forbidden (user=kube-apiserver-kubelet-client, verb=<verb>, resource=nodes"
    about: subject
    shows: the kubelet refuses the API server
    confirm:
      - absent:
          object: ClusterRoleBinding named kubeadm:apiserver-kubelet-client
        side: guest
        shows: the binding does not exist
        request:
          what: whether the binding exists
          runOn: guest
          command: kubectl get clusterrolebindings
    title: Kubelets forbid the API server's requests, because the ClusterRoleBinding kubeadm:apiserver-kubelet-client is missing
    cause: >-
      Newer kubeadm releases give the API server's kubelet client, kube-apiserver-kubelet-client, its RBAC rights
      through a binding that older Cluster API does not create. The control plane controller
      then cannot reach etcd through the API server, and the rollout stalls.
    appliesTo: Kubernetes v1.33.12, v1.34.8, v1.35.5 and v1.36.1 with Cluster API before v1.11.11, v1.12.8 or v1.13.2; not confirmed on VKS
    resolution:
      - text: Create the binding.
        runOn: guest
        command: kubectl create clusterrolebinding kubeadm:apiserver-kubelet-client --clusterrole=system:kubelet-api-admin --user=kube-apiserver-kubelet-client
      - text: Check that the API server's client is allowed now.
        runOn: guest
        command: kubectl auth can-i create nodes --subresource=proxy --as=kube-apiserver-kubelet-client
      - text: Upgrade Cluster API to a fixed release before upgrading other clusters.
    references:
      - title: "Cluster API: Troubleshooting"
        url: https://github.com/kubernetes-sigs/cluster-api/blob/main/docs/book/src/user/troubleshooting.md
