apiVersion: v1
kind: Namespace
metadata:
  name: sample-operator
  labels: {sample.kubematrix.dev/exempt: "true"}
