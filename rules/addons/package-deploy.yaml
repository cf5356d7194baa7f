# kapp-controller has downloaded a package, and cannot render or apply it.
version: 2
use: package-error
cases:
  - id: package-kind-missing
    summary: A package holds a resource of a kind that the cluster does not serve.
    verified: [upstream]
    $signs: "Expected to find kind '<wanted>', but did not"
    $shows: the cluster does not serve the kind
    title: "[[{{install.kind}} {{install.namespace}}/{{install.name}}||A Carvel package]] needs kind {{wanted}}, which the cluster does not serve"
    cause: >-
      kapp applies nothing, because neither the API server nor a CRD in the package defines this kind in this version.
      Either the add-on that brings it is not installed yet, or the cluster's version no longer has that API.
    resolution:
      - text: See whether the kind is served at all, and in which version.
        command: kubectl api-resources | grep -w {{wanted.split("/")[size(wanted.split("/")) - 1]}}
      - text: See whether the package that should bring it is installed and reconciled.
        command: kubectl get packageinstalls -A
    references:
      - title: kapp's check of resource kinds
        url: https://github.com/carvel-dev/kapp/blob/HEAD/pkg/kapp/resourcesmisc/crds.go

  - id: package-ownership-conflict
    summary: A package's resources already belong to another kapp app.
    verified: [case]
    $signs:
      - "Resource '<resource> (<*>' is already associated with a different <owner...>"
      - "kapp: Error: Ownership errors"
      - is already associated with a different <label 'kapp.k14s.io/|app>
    $shows: another kapp app owns the resources
    $statusSigns:
      - "Resource '<resource> (<*>' is already associated with a different <owner...>"
      - "kapp: Error: Ownership errors"
    title: "[[{{install.kind}} {{install.namespace}}/{{install.name}}||A Carvel package]] collides with another kapp app, which already owns [[{{resource}}||its resources]]"
    cause: >-
      kapp reports an ownership conflict, and will not take over what another app deployed[[ ({{shorten(owner, 100)}})]].
      Usually the same software is installed twice. VCF 9.1, for one, can add Telegraf and Prometheus to new clusters by itself.
    resolution:
      - text: Look for a second install of the same package, perhaps in another namespace.
        command: kubectl get pkgi -A
      - text: Keep one of the two. If the platform installed the other, keep that one.
        risk: Deleting a PackageInstall deletes the resources that it owns, claims included.
    references:
      - title: "Field report: Telegraf on VKS"
        url: https://github.com/stretton00/the-nested-lab/blob/HEAD/content/posts/telegraf-vks-management-proxy.md

  - id: package-service-account-missing
    summary: The ServiceAccount that a package is deployed with does not exist.
    verified: [upstream]
    $signs: 'Getting service account: serviceaccounts "<account>" not found'
    $shows: the ServiceAccount does not exist
    per: [install.namespace, account]
    title: "ServiceAccount {{account}}, which deploys [[{{install.kind}} {{install.namespace}}/{{install.name}}||a Carvel package]], does not exist"
    cause: >-
      kapp-controller acts as the ServiceAccount in spec.serviceAccountName, and {{account}} is missing from
      [[namespace {{install.namespace}}||the package's namespace]]. Without it the package can be neither updated nor deleted.
    resolution:
      - text: See whether the name is misspelt, or the account was deleted.
        command: kubectl get serviceaccounts -n {{install.namespace}}
      - text: Correct spec.serviceAccountName, or restore the account and its role bindings from the manifest that installed the package.
      - use: check-package-reconciles
    references:
      - title: "kapp-controller: how the ServiceAccount is read"
        url: https://github.com/carvel-dev/kapp-controller/blob/HEAD/pkg/kubeconfig/service_accounts.go

  - id: package-statefulset-immutable
    summary: A package, such as the Harbor Supervisor Service, tries to change a fixed field of a StatefulSet.
    verified: [case]
    $signs: "update statefulset/<set> (apps/v1) namespace: <space>:<*>Forbidden: updates to statefulset spec for fields other than"
    $shows: Kubernetes forbids the change to the StatefulSet
    $otherSigns:
      - all:
          - message: "kapp: Error: update statefulset/<set> (apps/v1) namespace: <space>"
            about: packageinstall
            as: failure
            where: cluster.pasted && !self.text.contains("Forbidden")
            shows: kapp cannot update the StatefulSet
          - message: "Forbidden: updates to statefulset spec for fields other than"
            after: failure
            shows: Kubernetes forbids the change
    per: [space, set]
    title: "[[{{install.kind}} {{install.namespace}}/{{install.name}}||A Carvel package]] tries to change an immutable field of StatefulSet {{space}}/{{set}}"
    cause: >-
      The package's values and the live StatefulSet differ in a field that Kubernetes does not let change, so every
      reconcile is refused. The usual one is a volume's size or class, in volumeClaimTemplates.
    resolution:
      - text: Compare the live volumeClaimTemplates and claims with the package's values, and make the values agree with the StatefulSet.
        command: kubectl get statefulset,pvc -n {{space}} -o yaml
      - text: >-
          The reported case recovered only by uninstalling the Harbor service and installing it again. From then on,
          resize volumes only in its YAML Service Config, under Configure > Supervisor Services.
        if: space.startsWith("svc-harbor-")
        runOn: vcenter
        risk: Expect a reinstall to lose the registry's contents. Back them up first.
      - use: check-package-reconciles
    references:
      - title: "Field report: lifecycle management of Supervisor Services"
        url: https://rguske.github.io/post/vsphere-with-tanzu-supervisor-services-part-iii-lifecycle-management-of-supervisor-services/

  - id: package-template-failed
    summary: ytt cannot render a package's templates with the values that it was given.
    symptom: true
    $signs: "ytt: Error: <detail...>"
    $shows: ytt cannot render the package
    title: "ytt cannot render [[{{install.kind}} {{install.namespace}}/{{install.name}}||a Carvel package]] with its values"
    cause: "The template stage fails, so nothing is applied. ytt reports: {{shorten(detail, 300)}}"
    resolution:
      - text: Read the whole error, which names the file and line. spec.values names the Secret that holds the values.
        command: kubectl get {{install.kind.lowerAscii()}} {{install.name}} -n {{install.namespace}} -o yaml
      - text: Compare the values with spec.valuesSchema of the version being installed, and correct them.
        command: kubectl get packages.data.packaging.carvel.dev {{install.spec.packageRef.refName}}.{{install.status.version}} -n {{install.namespace}} -o yaml
        if: install.kind == "PackageInstall"
      - use: check-package-reconciles

  - id: package-values-missing
    summary: The Secret or ConfigMap that holds a package's values does not exist.
    $signs: 'Preparing template values: <resource>s "<values>" not found'
    $shows: the package's values are missing
    title: '{{resource == "secret" ? "Secret" : "ConfigMap"}} {{values}}, which holds the values of [[{{install.kind}} {{install.namespace}}/{{install.name}}||a Carvel package]], does not exist'
    cause: >-
      The package takes its values from {{resource}} {{values}}, which is missing from
      [[namespace {{install.namespace}}||its namespace]], so kapp-controller cannot render its manifests.
    resolution:
      - text: See whether the name is misspelt, or the object was deleted.
        command: kubectl get {{resource}} -n {{install.namespace}}
      - text: Correct the reference, or create {{values}} again from the values that the package was installed with.
      - use: check-package-reconciles

  - id: package-wait-timeout
    summary: kapp applied a package, then timed out waiting for its resources to become ready.
    needs: [packages]
    grace: 5m
    symptom: true
    $signs:
      - "Timed out waiting after <timeout>s for resources: [<resource> (<*>) namespace: <space>"
      - "Timed out waiting after <timeout>s for resources: - <resource> (<*>) namespace: <space>"
      - "Timed out waiting after <timeout>s for resources:"
      - "<kapp: Error:|Resource> Timed out waiting after <timeout>s"
    $shows: kapp gave up waiting for the package's resources
    # With this ending the changes were never applied, so nothing was being waited for.
    when: '!failure.text.contains("Last error:")'
    also:
      - object: unhealthy Deployment|DaemonSet|StatefulSet|Job of install as awaited
        shows: the workload that kapp waits for is not ready
      - message: "Waiting on finalizers: <finalizer>"
        where: cluster.pasted
        shows: a deleted resource is held by a finalizer
    title: >-
      kapp timed out waiting for [[{{awaited}}||{{resource}}||resources]]
      of [[{{install.kind}} {{install.namespace}}/{{install.name}}||a Carvel package]] [[to lose finalizer {{finalizer}}||to become ready]]
    cause: >-
      kapp applied the package, but [[{{every.awaited}}||{{resource}}||its resources]] did not {{known(finalizer) ? "go away" : "become ready"}}
      within {{timeout}}s, so the reconcile timed out. The fault lies in what it waits for, and a longer wait seldom helps.
    resolution:
      - text: List what kapp waits for. The "ongoing" lines of status.deploy.stdout say what each resource lacks.
        command: kubectl get apps.kappctrl.k14s.io {{install.name}} -n {{install.namespace}} -o yaml
      - text: Find why that resource is not ready. Look at a workload's pods, and at a LoadBalancer Service's address.
        command: kubectl describe {{either(awaited.kind.lowerAscii() + "/" + awaited.name, resource)}} -n {{either(awaited.namespace, space)}}
        forEach: true
      - use: check-package-after-fix
