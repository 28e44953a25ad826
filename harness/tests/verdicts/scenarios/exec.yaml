name: exec
namespace: default
steps:
  - run: kubectl exec deploy/operator --container cache -- true
