# A service of the Supervisor or its vCenter is refused for its certificate.
version: 2
use: supervisor-fault
cases:

  - id: eam-extension-certificate-mismatch
    summary: wcp cannot list agencies because ESX Agent Manager cannot log in to vCenter.
    confidence: likely
    message: "Failed to get EAM agencies<*>EAM is still loading from database"
    shows: EAM never finishes loading
    # EAM really is loading for a few minutes after vCenter starts. wcp asks every 10 seconds.
    when: cluster.pasted || message.span >= duration("15m") || message.count >= 90
    title: ESX Agent Manager cannot log in to vCenter with its extension certificate, so wcp cannot list its agencies
    cause: >-
      The certificate registered for the EAM extension is not the present vpxd-extension certificate, so EAM
      cannot log in and answers that it is still loading. Supervisor control plane VMs and vCLS VMs
      cannot be deployed. The same answer is normal for a few minutes after vCenter starts.
    resolution:
      - text: Go on only if the error has lasted well beyond vCenter's last start.
        runOn: vcenter
        command: grep 'Failed to get EAM agencies' /var/log/vmware/wcp/wcpsvc.log | sed -n '1p;$p'
      - text: Export the present certificate.
        runOn: vcenter
        command: >-
          mkdir /certificate && /usr/lib/vmware-vmafd/bin/vecs-cli entry getcert
          --store vpxd-extension --alias vpxd-extension --output /certificate/vpxd-extension.crt
      - text: Export its key.
        runOn: vcenter
        command: /usr/lib/vmware-vmafd/bin/vecs-cli entry getkey --store vpxd-extension --alias vpxd-extension --output /certificate/vpxd-extension.key
        risk: Leaves a private key in /certificate; remove it afterwards.
      - text: Register it for the EAM extension.
        runOn: vcenter
        command: >-
          python /usr/lib/vmware-vpx/scripts/updateExtensionCertInVC.py -e com.vmware.vim.eam
          -c /certificate/vpxd-extension.crt -k /certificate/vpxd-extension.key -s localhost -u Administrator@<sso-domain>
      - text: Restart EAM, then check with the first command that the errors have stopped.
        runOn: vcenter
        command: service-control --stop vmware-eam && service-control --start --all
    verified: [article]
    references:
      - title: VMware knowledge base article on the EAM extension's certificate
        url: https://kb.vmware.com/s/article/80588

  - id: nsx-manager-certificate-expired
    summary: An expired NSX Manager certificate keeps vCenter from setting up the Supervisor in NSX.
    refines: certificate-expired
    message:
      - "principal identity creation failed<*>x509: certificate has expired<*>is after <expiry>"
      - "<principal identity creation failed|Failed to create WCP service PI in NSX><*>x509: certificate has expired"
    current: 2h
    # Go uses the same words for a certificate that is not yet valid.
    where: '!message.text.like("* is before *")'
    shows: wcp refuses NSX Manager's expired certificate
    title: An NSX Manager certificate has expired, which cuts the Supervisor off from NSX
    cause: >-
      The certificate of an NSX Manager node has expired[[ ({{expiry}})]], so vCenter's wcp service cannot create its
      principal identity in NSX. The Supervisor talks to each manager node, and a valid
      certificate on the VIP does not help.
    appliesTo: NSX 3.2
    resolution:
      - text: Read the expiry date of each manager node's own certificate.
        runOn: vcenter
        command: openssl s_client -connect <manager-node>:443 </dev/null | openssl x509 -noout -enddate
      - text: In NSX, replace the certificate and key on every manager node, not only on the VIP.
        runOn: vcenter
        risk: Clients that pin the old certificate have to be given the new one.
      - text: Check that no new error follows.
        runOn: vcenter
        command: grep 'principal identity' /var/log/vmware/wcp/wcpsvc.log | tail
    verified: [article]
    references:
      - title: vSphere with Tanzu 8.0 documentation, troubleshooting
        url: https://docs.vmware.com/en/VMware-vSphere/8.0/vsphere-with-tanzu-tkg/GUID-6A406734-85EC-4EBB-9642-EB774F5B277F.html

  - id: runtime-extension-stale-certificate
    summary: The VKS runtime extension serves an old certificate, so ClusterClass variables do not reconcile.
    refines: [resource-not-ready, webhook-certificate-invalid]
    explains: capi-cluster-not-ready|capi-rollout-stuck|webhook-denied via guests where condition(symptom, "TopologyReconciled").status == "False"
    message: "<https://runtime-extension-webhook-service.<vks>.svc|runtime-extension-webhook-service><*>x509: certificate signed by unknown authority"
    shows: Cluster API does not trust the extension's certificate
    confirm:
      - object: ClusterClass as class
        where: >-
          condition(class, "VariablesReconciled").status == "False" ||
          condition(class, "VariablesReady").status == "False"
        shows: the ClusterClass's variables do not reconcile
        request:
          what: the conditions of the built-in ClusterClasses
          runOn: supervisor
          command: kubectl get clusterclass -n vmware-system-vks-public -o yaml
    title: runtime-extension-controller-manager serves an old certificate, which blocks every cluster operation
    cause: >-
      runtime-extension-controller-manager did not load its renewed TLS certificate, so capi-controller-manager
      rejects it as signed by an unknown authority. The ClusterClasses cannot reconcile their
      variables, and no cluster can be created or changed. This does not clear with time.
    appliesTo: VKS 3.4.1, 3.4.2 and 3.5.0; fixed in 3.5.1 and 3.6.0
    resolution:
      - text: From a control plane VM, restart the extension.
        runOn: supervisor
        command: kubectl rollout restart deployment runtime-extension-controller-manager -n {{vks}}
        risk: Needs root on a Supervisor control plane VM.
      - text: Restart the controller that calls it.
        runOn: supervisor
        command: kubectl rollout restart deployment capi-controller-manager -n {{vks}}
      - text: Check that VariablesReconciled is True.
        runOn: supervisor
        command: kubectl get clusterclass -n vmware-system-vks-public -o yaml | grep -B 2 VariablesReconciled
      - text: If it is still False, delete the certificate's Secret so that it is issued again, then repeat the steps above.
        runOn: supervisor
        command: kubectl delete secret runtime-extension-webhook-service-cert -n {{vks}}
        risk: Deletes a system Secret.
    verified: [case]
    references:
      - title: Troubleshooting notes for VKS 3.4 and 3.5
        url: https://github.com/defaultroute0/vksdemo
