# Pinniped cannot use an identity provider.
version: 2
define:
  tables:
    Reasons:
      - [Result Code 49, it rejects the bind account's credentials]
      - [no such host|server misbehaving, its name does not resolve]
      - [signed by unknown authority, its certificate is not trusted]
      - [certificate has expired, its certificate is expired or not yet valid]
      - [certificate is valid for|contain any IP SANs, its certificate is for another name]
      - [connection refused, it refuses the connection]
      - ['i/o timeout|deadline exceeded|Client[.]Timeout', the connection times out]
      - [issuer did not match, it gives another issuer URL than the configured one]
tags: [pinniped]
refines: [resource-not-ready, certificate-expired]
verified: [upstream]
cases:

  - id: pinniped-ldap-bind-failed
    summary: Pinniped cannot connect or bind to its LDAP or Active Directory server.
    message: 'could not successfully connect to "<host>" and bind as user "<user...>":'
    shows: Pinniped's test of the directory fails
    let:
      rejected: message.text.like("*Result Code 49*")
      reason: firstMatch(Reasons, message.text, "the test connection fails")
    until:
      - object: LDAPIdentityProvider|ActiveDirectoryIdentityProvider as provider
        where: message.source == "log" && provider.spec.host == host && provider.status.phase == "Ready"
    per: [host]
    title: "Pinniped cannot bind to LDAP server {{host}}: {{reason}}"
    cause: >-
      Pinniped cannot bind to the LDAP directory at {{host}} as {{user}}, because {{reason}}.
      It looks up every user with that account, so logins through this identity provider fail.
    resolution:
      - text: Read the provider's spec.host, spec.tls and spec.bind.secretName. Its failing condition holds the whole error.
        command: kubectl get ldapidentityproviders,activedirectoryidentityproviders -A -o yaml
      - text: Check in the directory that {{user}} is not locked or expired, and that the bind Secret holds its present password.
        if: rejected
      - text: Test the connection from a node of this cluster; add `-starttls ldap` for port 389. Correct the name, route or certificate that fails.
        if: "!rejected"
        runOn: node
        command: openssl s_client -connect {{host}}
      - text: Pinniped retries by itself. Check that the status becomes Ready.
        command: kubectl get ldapidentityproviders,activedirectoryidentityproviders -A
    references:
      - title: Pinniped's check of an upstream directory
        url: https://github.com/vmware-tanzu/pinniped/blob/main/internal/controller/supervisorconfig/upstreamwatchers/upstream_watchers.go

  - id: pinniped-oidc-discovery-failed
    summary: Pinniped cannot fetch the discovery document of its OIDC issuer.
    message:
      - 'failed to perform OIDC discovery against "<issuer>"'
      - 'could not perform oidc discovery on provider issuer<: Get "<issuer>/.well-known/openid-configuration"|>'
    shows: the issuer's discovery document cannot be fetched
    let: {reason: 'firstMatch(Reasons, message.text, "the request fails")'}
    until:
      - object: OIDCIdentityProvider|JWTAuthenticator as provider
        where: message.source == "log" && provider.spec.issuer == issuer && provider.status.phase == "Ready"
    unless:
      # A line that was cut before its issuer adds nothing to one that has it.
      - message: failed to perform OIDC discovery against
        where: "!known(issuer)"
    per: [issuer]
    title: "Pinniped cannot complete OIDC discovery against [[{{issuer}}||its issuer]]: {{reason}}"
    cause: >-
      Pinniped cannot get a usable OIDC discovery document from [[{{issuer}}||the issuer]], because {{reason}}.
      Until it can, nobody can log in through that identity provider.
    resolution:
      - text: Compare spec.issuer and the CA in spec.tls with the provider's own. The failing condition holds the whole error.
        command: kubectl get oidcidentityproviders,jwtauthenticators -A -o yaml
      - text: Fetch the document from a node of this cluster, and correct the name, route or certificate that fails.
        runOn: node
        command: curl -v {{issuer}}/.well-known/openid-configuration
      - text: Pinniped retries by itself. Check that the status becomes Ready.
        command: kubectl get oidcidentityproviders,jwtauthenticators -A
    references:
      - title: Pinniped's check of an upstream OIDC provider
        url: https://github.com/vmware-tanzu/pinniped/blob/main/internal/controller/supervisorconfig/oidcupstreamwatcher/oidc_upstream_watcher.go
