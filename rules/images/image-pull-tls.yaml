version: 2
use: pull-error
cases:

  - id: image-pull-untrusted-certificate
    summary: The nodes do not trust the authority that signed a registry's certificate.
    $signs: "x509: <certificate signed by unknown authority|<*> certificate is not trusted>"
    $shows: the node does not trust the registry's certificate
    title: "The certificate of registry {{image.host}} is signed by a CA that the nodes do not trust"
    cause: >-
      The registry presents a certificate from an unknown authority, so {{every.app}} cannot pull [[{{image.short}}||from it]].
      The CA is not in the node's trust store, or the registry, or a proxy before it, serves another certificate than the one intended.
    resolution:
      - text: See who issued the certificate that the node is shown. If it is not the one you installed, fix the registry.
        runOn: node
        command: curl -vk https://{{image.host}}/v2/
      - text: >-
          On VKS, add the CA to the cluster's trust setting, additionalTrustedCAs. Its place differs between the v1alpha3 and v1beta1 APIs.
        if: cluster.role != "supervisor"
        runOn: supervisor
        command: kubectl edit cluster {{cluster.name}} -n {{cluster.namespace}}
        risk: The cluster's nodes may be replaced one by one.
      - text: If a v1beta1 Cluster lists the CA already, check its Secret. The value must be base64-encoded twice, as this prints it.
        if: cluster.role != "supervisor"
        runOn: supervisor
        command: base64 -w 0 ca.crt | base64 -w 0
      - use: check-pull
    references:
      - title: "vSphere with Tanzu: trusting a private registry's certificate"
        url: https://docs.vmware.com/en/VMware-vSphere/8.0/vsphere-with-tanzu-tkg/GUID-EC2C9619-2898-4574-8EF4-EA66CFCD52B9.html
      - title: "v1beta1 Example: Cluster with Additional Trusted CA Certificates for SSL/TLS"
        url: https://techdocs.broadcom.com/us/en/vmware-cis/vcf/vcf-service-administration-and-development/9-0/managing-vsphere-kuberenetes-service-clusters-and-workloads/provisioning-tkg-service-clusters/using-the-cluster-v1beta1-api/using-the-versioned-clusterclass/v1beta1-example-cluster-with-additional-trusted-ca-certificates-for-ssl-tls.html

  - id: image-pull-expired-certificate
    summary: A registry's certificate has expired.
    $signs:
      - 'certificate has expired or is not yet valid: current time <now> is after <expiry>'
      - 'x509: certificate has expired'
    $test: '!self.text.matches(" is before ")'
    $shows: the registry's certificate has expired
    title: "The certificate of registry {{image.host}} [[expired at {{expiry}}||has expired]]"
    cause: >-
      The registry's TLS certificate has expired, so the nodes refuse it and {{every.app}} cannot pull [[{{every.image.map(i, i.short)}}||from it]].
      [[The node's clock read {{now}}.]]
    resolution:
      - text: Read the dates of the certificate that the registry serves.
        runOn: node
        command: curl -vk https://{{image.host}}/v2/
      - text: Renew the certificate on the registry. If another CA signs the new one, add that CA to the cluster's trust setting.
      - text: Check the pull. The pods retry by themselves.
        runOn: node
        command: sudo crictl pull {{image.name}}

  - id: image-pull-certificate-name
    summary: A registry's certificate is not made out to the name that the image uses.
    $signs:
      - 'x509: certificate is valid for <names...>, not '
      - 'x509: certificate is valid for <*>, but none matched'
      - "x509: <certificate is not valid for any names|cannot validate certificate for>"
      - certificate relies on legacy Common Name field
    $shows: the certificate does not cover the registry's name
    title: "The certificate of registry {{image.host}} is not valid for that name[[, only for {{names}}]]"
    cause: >-
      The registry's host is not among the subject alternative names of the certificate that it serves,
      so {{every.app}} cannot pull [[{{image.short}}||from it]]. Trusting the CA does not help.
    resolution:
      - text: See which certificate the node is shown.
        runOn: node
        command: curl -vk https://{{image.host}}/v2/
      - text: Issue the registry a certificate that lists this host, or use a listed name in the image.
      - use: check-pull

  - id: image-pull-plain-http
    summary: A registry speaks plain HTTP where the node expects HTTPS.
    $signs: server gave HTTP response to HTTPS client
    $shows: the registry answers without TLS
    title: "Registry {{image.registry}} answers in plain HTTP, but the nodes pull over HTTPS"
    cause: The registry does not speak TLS on this port, so {{every.app}} cannot pull [[{{image.short}}||from it]].
    resolution:
      - text: Confirm that the port is a registry without TLS.
        runOn: node
        command: curl -v http://{{image.registry}}/v2/
      - text: Serve the registry over TLS with a certificate that the nodes trust, or name its TLS port in the image.
      - use: check-pull
