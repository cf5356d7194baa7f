# The load balancer of a Supervisor does not work.
version: 2
use: cluster-fault
cases:

  - id: supervisor-load-balancer-timeout
    summary: Enabling or upgrading a Supervisor waits for the load balancer in front of its API server.
    symptom: true
    confidence: likely
    needs: [load-balancer]
    message: Timed out waiting for LB service update
    shows: the Supervisor's API server has no virtual IP
    # A healthy enablement says this for some minutes too.
    grace: 15m
    until:
      - object: Service named kube-apiserver-lb-svc in kube-system
        where: size(service.status.loadBalancer.ingress) > 0 || service.columns.externalIp.matches("^[0-9]")
    title: The Supervisor times out waiting for the load balancer to give its API server a virtual IP
    cause: >-
      The load balancer has not supplied the virtual IP in front of the Supervisor's API
      server. The step is retried, and a healthy enablement shows this message for some
      minutes. If it stays, the reason is with the load balancer.
    resolution:
      - text: Check whether the API server's Service is still pending, and read its events.
        runOn: supervisor
        command: kubectl describe service kube-apiserver-lb-svc -n kube-system
      - use: check-load-balancer-drivers
      - text: >-
          With Foundation Load Balancer and more than one Supervisor in the vCenter, check whether
          their load balancer instances have the same name. Such a conflict is reported to cause
          this timeout; its repair is with Broadcom Support.
    verified: [case]
    references:
      - title: Field notes on Supervisor enablement in VCF 9
        url: https://github.com/pauldiee/VCF9-DeploymentPlanning/blob/HEAD/docs/10-supervisor-enablement.md

  - id: avi-service-engine-no-address
    summary: Avi cannot get an address on the network that a virtual service needs.
    tags: [avi]
    # The sign is an event in Avi, which reaches a ticket only as copied text.
    confidence: likely
    breaks: [load-balancer]
    message: Unable to acquire IP address for network
    where: '!self.text.like("*Exception*|*Ntwk[*")'
    shows: Avi gets no address on the network
    also:
      - message: "call timeout expired<*>http2: client connection lost"
        shows: calls to the cluster's virtual IP time out
    title: Avi cannot place the virtual service because it gets no IP address on the network
    cause: >-
      The Avi load balancer cannot acquire an IP address on the network that it must serve,
      so the cluster's virtual IP carries no traffic. The control plane VM answers when it
      is called directly, but provisioning goes through the virtual IP and hangs.
    resolution:
      - text: Check that the API server answers on the control plane VM's own address, and not on the virtual IP.
        runOn: supervisor
        command: curl -k -m 10 https://<control-plane-vm-address>:6443/healthz; curl -k -m 10 https://<virtual-ip>:6443/healthz
      - text: In Avi, put the virtual service on a Service Engine Group that you create for it.
        risk: Moving a virtual service interrupts its connections. This step is known only from a second-hand account.
      - text: Check that provisioning goes on.
        runOn: supervisor
        command: kubectl get clusters,machines -n {{cluster.namespace}}
    verified: [case]
    references:
      - title: Field notes on Supervisor enablement in VCF 9
        url: https://github.com/pauldiee/VCF9-DeploymentPlanning/blob/HEAD/docs/10-supervisor-enablement.md

  - id: haproxy-dataplane-commit-rejected
    summary: HAProxy's Data Plane API rejects every change that the Supervisor sends.
    breaks: [load-balancer]
    message:
      - unknown keyword 'config_version:' out of section
      - "failed to commit transaction: 400 Bad Request"
    component: "*lbapi*|*dataplaneapi*|*haproxy*"
    current: 30m
    shows: the Data Plane API refuses the change
    also:
      - message: unknown keyword 'config_version:' out of section
        as: reply
        current: 30m
        shows: the API's own YAML file is read as HAProxy's configuration
    title: >-
      HAProxy's Data Plane API rejects the Supervisor's changes{{known(reply) ? " because it reads its own YAML file as haproxy.cfg" : " with 400 Bad Request"}}
    cause: >-
      The Supervisor cannot commit its configuration to the HAProxy load balancer, so no Service
      gets a working virtual IP. {{known(reply) ? "dataplaneapi" : "In the one known case, dataplaneapi"}}
      was started with --config-file, which names HAProxy's configuration, in place of -f, which names its own.
    appliesTo: a self-built HAProxy, seen with vSphere 9.0.2
    resolution:
      - text: >-
          On the HAProxy VM, check that the unit passes dataplaneapi.yaml to --config-file. If it
          does not, the steps below do not apply, and the log holds the reason.
        runOn: node
        target: HAProxy VM
        command: systemctl cat dataplaneapi; sudo journalctl -u dataplaneapi -n 50
      - text: Stop the API there, and set ExecStart=/usr/local/bin/dataplaneapi -f /etc/haproxy/dataplaneapi.yaml in its unit.
        runOn: node
        target: HAProxy VM
        command: sudo systemctl stop dataplaneapi && sudo systemctl edit --full dataplaneapi
      - text: Restore clean copies of /etc/haproxy/dataplaneapi.yaml and /etc/haproxy/haproxy.cfg, and clear the failed transactions from the API's transaction folder, which was /tmp/haproxy in the known case.
      - text: Start both services again.
        runOn: node
        target: HAProxy VM
        command: sudo systemctl daemon-reload && sudo systemctl restart haproxy && sudo systemctl start dataplaneapi
        risk: Restarting HAProxy interrupts all of its virtual IPs.
      - text: Check that the Services get an EXTERNAL-IP.
        runOn: supervisor
        command: kubectl get services -A | grep LoadBalancer
    verified: [case]
    references:
      - title: Installation notes for a VCF 9 Supervisor
        url: https://github.com/pivotal-ben-chacko/vcf9-supervisor-terraform/blob/HEAD/SUPERVISOR-INSTALL.md
