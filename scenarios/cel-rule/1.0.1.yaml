# A pattern works on every version.
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: disks.repro.kubematrix.test
spec:
  group: repro.kubematrix.test
  scope: Namespaced
  names: {plural: disks, kind: Disk}
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              properties:
                size:
                  type: string
                  maxLength: 20
                  pattern: ^[0-9]+([KMGT]i)?$
