# CoreDNS times how long a headless Service's endpoints take to reach it, and has no such metric until one has.
name: CoreDNS learns of a headless Service's Pods
steps:
  - apply:
      apiVersion: v1
      kind: Service
      metadata: {name: peers}
      spec:
        clusterIP: None
        selector: {app: shop}
        ports: [{name: http, port: 80}]
  - apply: ../traefik/shop.yaml
  - run: |
      metrics=/api/v1/namespaces/coredns/services/coredns:http/proxy/metrics
      until kubectl get --raw $metrics | grep -q 'dns_programming_duration_seconds_count.*headless'; do sleep 0.5; done
    within: 30s
