# A subscribed content library does not get its node images.
version: 2
verified: [case]
message: [Connection to VCSP server, connection_to_vcsp_server_failed]
where: self.text.lowerAscii().contains("failed")
shows: the library cannot connect to its publisher
per: [cluster.id]
references:
  - title: Lab notes on the Supervisor with VCF 9.1
    url: https://github.com/kostenyang/debug-vcf9.1/blob/HEAD/05-vsp-supervisor.md
cases:
  - id: content-library-sync-failed
    summary: A subscribed content library cannot connect to its publisher.
    symptom: true
    explains: tkc-version-not-available|kubernetes-releases-missing via same-cluster
    title: A subscribed content library cannot connect to its publisher, so it does not synchronise
    cause: >-
      vCenter's connection to the library's subscription URL fails, and no new node
      image arrives. The message is the same for a network fault and for a
      certificate that is not accepted; the exception in the library's log tells which.
    resolution:
      - text: Read the exception. CertPathBuilderException means the publisher's certificate, even if curl from vCenter succeeds.
        runOn: vcenter
        command: grep 'Caused by' /var/log/vmware/content-library/cls.log | tail -n 20
      - text: Once that is fixed, synchronise the library, and check that it ends without an error.
        runOn: vcenter
        command: govc library.sync <library-id>

  - id: content-library-publisher-untrusted
    summary: A subscribed content library cannot synchronise, because vCenter does not accept the publisher's certificate.
    refines: content-library-sync-failed
    when:
      - message: CertPathBuilderException
        component: cls*|*content-library*
        shows: no certificate chain can be built
    title: A subscribed content library cannot synchronise, because vCenter does not trust the publisher's certificate
    cause: >-
      The content library service connects to the publisher only if it can build a
      certificate chain for it, or if the subscription holds the certificate's
      thumbprint. Until then no node image arrives. curl from vCenter can succeed all the same.
    appliesTo: VCF 9.1
    resolution:
      - text: Read the thumbprint of the publisher that the subscription's URL names.
        runOn: vcenter
        command: echo | openssl s_client -connect <publisher>:443 -servername <publisher> | openssl x509 -noout -fingerprint -sha1
      - text: In the vSphere Client, edit the library's settings and save them. Accept the certificate if it has that thumbprint.
        runOn: vcenter
        risk: Confirm the thumbprint from a trusted network first. It has to be renewed whenever the publisher changes its certificate.
      - text: Synchronise the library, and check that it ends without an error.
        runOn: vcenter
        command: govc library.sync <library-id>
