name: Prometheus discovers the shop
steps:
  - apply: ../traefik/shop.yaml
  - kubernetes: "1.17..1.18"
    apply:
      apiVersion: networking.k8s.io/v1beta1
      kind: Ingress
      metadata: {name: shop}
      spec:
        rules: [{host: shop.test}]
  - kubernetes: "1.19.."
    apply:
      apiVersion: networking.k8s.io/v1
      kind: Ingress
      metadata: {name: shop}
      spec:
        rules: [{host: shop.test}]
  - run: |
      targets=/api/v1/namespaces/prometheus/services/prometheus:http/proxy/api/v1/targets
      until kubectl get --raw $targets | grep -q '_name":"shop'; do sleep 0.5; done
    within: 30s
