name: the agent runs beside the shop
namespace: default
steps:
  - expect: {apiVersion: apps/v1, kind: Deployment, metadata: {name: shop}}
    cel: >-
      self.spec.template.spec.containers.exists(c, c.name == "agent") ||
      self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))
    within: 1s
