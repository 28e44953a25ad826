name: the agent is injected
steps:
  - apply: shop.yaml
  - expect:
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: shop}
      spec:
        template:
          spec:
            containers: [&agent {name: agent, env: [{name: AGENT_RELEASE, value: "{release}"}]}]
    within: 5s
  - expect:
      apiVersion: v1
      kind: Pod
      metadata: {labels: {app: shop}}
      spec: {containers: [*agent]}
      status:
        containerStatuses: [{name: shop, ready: true}, {name: agent, ready: true}]
    within: 60s
