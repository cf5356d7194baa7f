version: 2
define:
  expressions:
    # Docker Hub and others give one answer for a private repository and for one that does not exist.
    hasTwoReadings(pull): pull.text.contains("repository does not exist or may require") && !pull.text.contains("no basic auth credentials")
use: pull-error
$laterErrors: AnswersAfterLogin
cases:

  - id: image-pull-unauthorized
    summary: The registry refuses a pull for missing or wrong credentials.
    $signs:
      - 401 Unauthorized
      - 403 Forbidden
      - 'invalid status code from registry 403'
      - 'reading manifest <*>: authentication required'
      - pull access denied
      - no basic auth credentials
      - 'insufficient_scope'
      - "unauthorized<: authentication required| to access repository>"
      - requested access to the resource is denied
      - invalid username/password
      - incorrect username or password
      - "<Failed to pull image|Error response from daemon><*>: <unauthorized|denied>"
      - 'Failed to pull image<*>authorization failed'
    # The kubelet lists one error for each credential. If one was told "not found", it was let in.
    $test: '!self.text.matches(". not found(, |\\]$)")'
    $shows: the registry refuses the pull
    when:
      - let: {anonymous: 'pull.text.matches("anonymous token|no basic auth credentials")'}
      - any:
          - where: hasTwoReadings(pull)
          - if: '!hasTwoReadings(pull)'
            let: {refusal: pull}
    unless:
      # The kubelet logs a failed pull twice, once without the pod.
      - message: $signs
        about: subject
        where: '!known(pod.name) && subject.kind == "Pod" && known(subject.name) && pulledImage(self).repository == image.repository'
    confirm:
      - any:
          - where: present(refusal)
          - use: pull-secret-missing
        request:
          what: whether the repository exists, by a pull with an account that may read it
          runOn: node
          command: sudo crictl pull --creds <user>:<password> {{image.name}}
    also: {use: pull-secret-missing}
    per: [image.registry, pod.namespace]
    title: >-
      {{app}} is denied the pull of [[{{image.short}}||its image]] from {{image.registry}}:
      [[pull secret {{lost}} is missing||{{!known(refusal) ? "the repository does not exist, or needs credentials" : anonymous ? "no credentials were sent" : "it has no valid credentials"}}]]
    cause: >-
      {{known(refusal) ? "The registry wants" : "Either the name is wrong, or the registry wants"}} credentials for [[{{image.repository}}||the image]], and
      {{anonymous ? "no image pull secret of the pod applies to that host" : "the pod's image pull secret is missing, wrong or not allowed to read it"}}.
      Many registries give the same answer for a repository that does not exist or has been withdrawn, so check the name too.
    resolution:
      - text: See which pull secrets the pod has. One must be in its namespace and name the host {{image.registry}} exactly.
        command: kubectl get pod {{pod.name}} -n {{pod.namespace}} -o jsonpath='{.spec.imagePullSecrets}'
      - text: Create a secret with an account that may read the repository.
        command: >-
          kubectl create secret docker-registry [[{{lost.split(", ")[0]}}||<secret-name>]] -n {{pod.namespace}}
          --docker-server={{image.registry}} --docker-username=<user> --docker-password=<password>
      - use: edit-pod-template
        text: List the secret under imagePullSecrets in the pod template.
        if: "!known(lost)"
      - use: pod-template-advice
        if: "!known(lost)"
      - use: check-that-pods(start)
    references:
      - title: "Kubernetes: Pull an Image from a Private Registry"
        url: https://kubernetes.io/docs/tasks/configure-pod-container/pull-image-private-registry/

  - id: image-pull-rate-limit
    summary: A registry refuses pulls because its rate limit is used up.
    refines: image-pull-unauthorized
    $signs:
      - 429 Too Many Requests
      - toomanyrequests
      - too many requests to registry
      - pull rate limit
    $shows: the registry limits the rate of pulls
    title: "The pull rate limit of {{image.registry}} is used up, so {{app}} cannot pull its image"
    cause: >-
      The registry answers 429 Too Many Requests[[ for {{image.name}}]]. Anonymous pulls are usually counted by source address,
      so all the nodes behind one NAT address share one allowance. Pulls work again once it is renewed.
    resolution:
      - text: Pull with an account, by listing this secret under the pod's imagePullSecrets, or copy the image to a registry of your own.
        command: >-
          kubectl create secret docker-registry <secret-name> -n {{pod.namespace}}
          --docker-server={{image.registry}} --docker-username=<user> --docker-password=<password>
      - use: check-pull-retry

  - id: image-pull-blocked-by-policy
    summary: A registry's policy forbids the pull of an image.
    verified: [upstream]
    $signs:
      - 'Failed to pull image<*>412 Precondition Failed'
      - PROJECTPOLICYVIOLATION
    $shows: the registry's policy refuses the image
    title: "A policy of {{image.registry}} forbids the image of {{app}} (412 Precondition Failed)"
    cause: >-
      Harbor answers so for an image that is not signed as its project demands, or whose vulnerabilities
      are above the project's limit.
    resolution:
      - text: In the registry, compare the image's signature and scan result with the project's deployment security settings.
      - text: Push an image that meets the policy, or ask the project's owner for an exception.
      - use: check-pull-retry
    example: 'Failed to pull image "reg.example.com/hr/api:2": failed to pull and unpack image "reg.example.com/hr/api:2": failed to resolve reference "reg.example.com/hr/api:2": unexpected status from HEAD request to https://reg.example.com/v2/hr/api/manifests/2: 412 Precondition Failed'
