# Certificates whose own dates show the fault, before anything is seen to fail.
version: 2
define:
  expressions:
    endsWithin30Days(c): age(c.notAfter) < duration("0s") && age(c.notAfter) > duration("-720h")
    # Short-lived certificates are renewed automatically, well before their last tenth.
    inLastTenth(c): age(c.notAfter).getSeconds() * -9 < age(c.notBefore).getSeconds()
cases:

  - id: certificate-expiring
    summary: A certificate on a node or in a Secret ends within 30 days and is overdue for renewal.
    any:
      - object: NodeCertificate as holder
        where: holder.residual.matches("^([0-9]+[smh]|[12]?[0-9]d)$")
        cite: holder.notAfter
        shows: the certificate ends within 30 days
      - all:
          - object: Secret as holder
            where: holder.type == "kubernetes.io/tls"
          - each: holder.certificates as certificate
            where: certificate.key == "tls.crt" && endsWithin30Days(certificate) && inLastTenth(certificate)
            cite: certificate.notAfter
            shows: the certificate is in the last tenth of its life
    let: {name: holder.name, end: "either(certificate.notAfter, holder.notAfter)"}
    per: [holder.kind]
    title: '{{holder.kind == "Secret" ? "The certificate in Secret" : "Certificate"}} {{every.name}} will expire soon, at {{end}}'
    cause: The certificate expires within 30 days and has not been renewed. From then on, every connection that presents it fails.
    resolution:
      - text: Renew the control plane's certificates. Cluster API does so by replacing the control plane nodes, as in an upgrade. Then check the dates.
        if: holder.kind != "Secret"
        runOn: node
        command: sudo kubeadm certs check-expiration
      - text: Find what issues the Secret, and have it renew the certificate.
        if: holder.kind == "Secret"
        forEach: true
        command: kubectl describe secret {{holder.name}} -n {{holder.namespace}}

  - id: certificate-secret-expired
    summary: A TLS Secret holds a certificate that has expired.
    explains: certificate-expired|webhook-certificate-invalid via same-namespace
    when:
      - object: Secret
        where: secret.type == "kubernetes.io/tls"
      - each: secret.certificates as certificate
        where: certificate.key == "tls.crt" && age(certificate.notAfter) > duration("0s")
        shows: its certificate is past its end date
    adjust:
      - severity: info if symptoms == 0 && age(certificate.notAfter) > duration("720h")
        because: That was over a month ago and nothing is seen to fail, so the Secret may be unused.
    title: "The certificate in {{secret}} expired at {{certificate.notAfter}}"
    cause: The certificate[[ for {{certificate.subject}}]] has expired, so clients reject whatever serves it.
    resolution:
      - text: Find what issues the Secret, have it renew the certificate, and restart the pods that mount it.
        command: kubectl describe secret {{secret.name}} -n {{secret.namespace}}
