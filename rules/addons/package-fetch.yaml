# kapp-controller cannot download a package or repository.
version: 2
use: package-error
resolution:
  - insert-here
  - use: check-package-reconciles
refines: package-repository-failed
$kinds: App|PackageRepository
let: {registry: 'capture(failure.text, "https://<host>/").host'}
cases:
  - id: package-fetch-failed
    summary: kapp-controller cannot download a package or repository.
    symptom: true
    $signs:
      - "Error: Syncing directory '<*>contents: <detail...>"
      - "vendir: Error: <detail...>"
    $shows: vendir cannot download the contents
    title: "kapp-controller cannot download the contents of [[{{install.kind}} {{install.namespace}}/{{install.name}}||a Carvel package]][[: {{shorten(capture(failure.text, 'tls: failed to verify certificate: x509: <fault...>').fault.split(': ')[0], 70)}}]]"
    cause: "The fetch stage fails, so nothing of it is applied. vendir reports: {{shorten(detail, 300)}}"
    resolution:
      - use: read-fetch-error

  - id: package-fetch-not-found
    summary: The registry does not have the bundle of a package, repository or Supervisor Service.
    verified: [article]
    refines: package-fetch-failed
    $signs: "Error: Syncing directory<*><MANIFEST_UNKNOWN|NAME_UNKNOWN|NOT_FOUND:>"
    $shows: the registry does not have the bundle
    let: {bundle: 'capture(failure.text, "GET https://<*>/v2/<path>/manifests/<tag>")'}
    per: ['either(bundle.path, install.name)']
    title: "The bundle[[ {{bundle.path}}]] of [[{{install.kind}} {{install.namespace}}/{{install.name}}||a Carvel package]] is not found in [[{{registry}}||its registry]]"
    cause: >-
      The registry answers, but has no such imgpkg bundle[[ ({{bundle.path}} at {{bundle.tag}})]], so
      kapp-controller has nothing to install. It was not copied to that registry, or the address is wrong.
    resolution:
      - use: read-fetch-error
      - text: From a machine that reaches the registry, see what it holds.
        command: imgpkg tag list -i {{registry}}/{{bundle.path}}
      - text: For a Supervisor Service, the article below lists the known reasons and their fixes.
        if: cluster.role != "guest"
    references:
      - title: "Broadcom KB 403681"
        url: https://knowledge.broadcom.com/external/article/403681

  - id: package-fetch-unauthorized
    summary: The registry refuses kapp-controller's credentials for a package or repository.
    verified: [article]
    refines: package-fetch-failed
    $signs: "Error: Syncing directory<*><UNAUTHORIZED|DENIED: requested access>"
    $shows: the registry refuses the download
    per: ['either(registry, install.name)']
    title: "[[Registry {{registry}}||The registry]] refuses kapp-controller's credentials for [[{{install.kind}} {{install.namespace}}/{{install.name}}||a Carvel package]]"
    cause: >-
      The registry answers "unauthorized" when kapp-controller fetches the bundle: the registry secret is
      missing or wrong. Some registries give the same answer for a path that does not exist.
    resolution:
      - use: read-fetch-error
      - text: Find the registry secret, and create it again with credentials that may pull that path.
        command: kubectl get secrets -n {{install.namespace}} --field-selector type=kubernetes.io/dockerconfigjson
    references:
      - title: "Troubleshoot installing Tanzu Application Platform"
        url: https://github.com/pivotal/docs-tap/blob/main/troubleshooting-tap/troubleshoot-install-tap.hbs.md

  - id: package-fetch-unreachable
    summary: kapp-controller cannot resolve or connect to the registry of a package or repository.
    refines: package-fetch-failed
    $signs: "Error: Syncing directory<*><dial tcp: <detail...>|dial tcp <detail...>|TLS handshake timeout>"
    $shows: kapp-controller cannot reach the registry
    let:
      unresolved: failure.text.contains(" lookup ")
      proxied: failure.text.contains("proxyconnect")
    per: ['either(registry, install.name)']
    title: >-
      kapp-controller cannot {{proxied ? "reach its proxy for" : unresolved ? "resolve the name of" : "connect to"}}
      [[registry {{registry}}||the registry]], so it cannot fetch [[{{install.kind}} {{install.namespace}}/{{install.name}}||a Carvel package]]
    cause: >-
      {{unresolved ? "A DNS lookup fails" : "The connection fails"}} before the registry can answer[[ ({{shorten(detail, 160)}})]].
      kapp-controller downloads bundles from its own pod, with its own proxy settings. What is already installed keeps running.
    resolution:
      - use: read-fetch-error
      - text: Test name resolution and the connection from the node that runs kapp-controller.
        runOn: node
        command: curl -sv --max-time 10 https://{{registry}}/v2/
      - text: If the site uses a proxy, check httpsProxy and noProxy in kapp-controller's configuration.
        command: kubectl get secret,configmap -A --field-selector metadata.name=kapp-controller-config

  - id: package-fetch-untrusted-certificate
    summary: kapp-controller does not trust the certificate of a package's registry.
    verified: [case]
    refines: package-fetch-failed
    $signs: "Error: Syncing directory<*>by unknown authority"
    $shows: kapp-controller does not trust the registry's certificate
    per: ['either(registry, install.name)']
    title: "kapp-controller does not trust the certificate of [[registry {{registry}}||the registry]], so it cannot fetch [[{{install.kind}} {{install.namespace}}/{{install.name}}||a Carvel package]]"
    cause: >-
      The registry's TLS certificate is signed by a CA that is unknown to kapp-controller. It downloads
      bundles itself, with its own list of CAs, so it is not enough that the nodes trust the registry.
    resolution:
      - text: Find kapp-controller's configuration, a Secret or a ConfigMap.
        command: kubectl get secret,configmap -A --field-selector metadata.name=kapp-controller-config
      - text: >-
          Add the registry's CA to its caCerts. Where the platform installs kapp-controller, add the CA
          in the cluster's own trust settings, since a direct edit is written over.
    references:
      - title: "kapp-controller: custom CA certificates for fetching"
        url: https://github.com/carvel-dev/kapp-controller/issues/39
