<?xml version="1.0" encoding="utf-8"?><testsuites><testsuite id="0" name="traefik@2.11.2" package="testsuite/traefik@2.11.2" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="27.636"><testcase name="Kubernetes 1.18" time="2.337" classname="traefik@2.11.2"><system-out><![CDATA[traefik@2.11.2 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

note deprecated-api: the operator sends `GET /apis/networking.k8s.io/v1beta1/ingressclasses`:
    IngressClass networking.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    next: use networking.k8s.io/v1

note deprecated-api: the operator sends `GET /apis/networking.k8s.io/v1beta1/ingresses`: Ingress
    networking.k8s.io/v1beta1 is deprecated, and is removed in 1.22 (and 1 more like it)
    also at: scenarios/traefik/scenario.yaml:5
    next: use networking.k8s.io/v1

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.18.8 --operator=traefik@2.11.2 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: an Ingress gets Traefik&apos;s address" time="0.081" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.19" time="0" classname="traefik@2.11.2"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@2.11.2 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=traefik@2.11.2 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="3.453" classname="traefik@2.11.2"><system-out><![CDATA[traefik@2.11.2 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:41 UTC, 3.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.20.3 --operator=traefik@2.11.2 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: an Ingress gets Traefik&apos;s address" time="0.12" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.21" time="2.41" classname="traefik@2.11.2"><system-out><![CDATA[traefik@2.11.2 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:41 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.21.2 --operator=traefik@2.11.2 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: an Ingress gets Traefik&apos;s address" time="0.121" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.22" time="5.307" classname="traefik@2.11.2"><system-out><![CDATA[traefik@2.11.2 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 5.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.22.4 --operator=traefik@2.11.2 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: an Ingress gets Traefik&apos;s address" time="0.032" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.23" time="2.323" classname="traefik@2.11.2"><system-out><![CDATA[traefik@2.11.2 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.23.6 --operator=traefik@2.11.2 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: an Ingress gets Traefik&apos;s address" time="0.042" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.24" time="2.04" classname="traefik@2.11.2"><system-out><![CDATA[traefik@2.11.2 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.24.3 --operator=traefik@2.11.2 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: an Ingress gets Traefik&apos;s address" time="0.034" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.25" time="1.865" classname="traefik@2.11.2"><system-out><![CDATA[traefik@2.11.2 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.25.3 --operator=traefik@2.11.2 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: an Ingress gets Traefik&apos;s address" time="0.068" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.26" time="0" classname="traefik@2.11.2"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@2.11.2 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=traefik@2.11.2 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="traefik@2.11.2"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@2.11.2 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=traefik@2.11.2 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="traefik@2.11.2"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@2.11.2 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=traefik@2.11.2 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.965" classname="traefik@2.11.2"><system-out><![CDATA[traefik@2.11.2 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 3.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.29.4 --operator=traefik@2.11.2 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: an Ingress gets Traefik&apos;s address" time="0.066" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.30" time="4.127" classname="traefik@2.11.2"><system-out><![CDATA[traefik@2.11.2 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 4.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.30.3 --operator=traefik@2.11.2 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: an Ingress gets Traefik&apos;s address" time="0.245" classname="traefik@2.11.2"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="traefik@2.11.2"/></testsuite><testsuite id="1" name="traefik@3.0.0" package="testsuite/traefik@3.0.0" tests="30" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="31.788"><testcase name="Kubernetes 1.18" time="0" classname="traefik@3.0.0"><skipped type="api-not-served" message="fails, as listed: Ingress networking.k8s.io/v1 is not served yet"/><system-out><![CDATA[traefik@3.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/networking.k8s.io/v1/ingresses`, which was
    answered 404: Ingress networking.k8s.io/v1 is not served yet (introduced in 1.19)
    next: require Kubernetes 1.19 or later

Scenarios
  skipped an Ingress gets Traefik's address: did not run, because the operator was not running

Note: Deployment traefik had 3 watches open
Reproduce: kubematrix run 1.18.8 --operator=traefik@3.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: an Ingress gets Traefik&apos;s address" time="0" classname="traefik@3.0.0"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="traefik@3.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@3.0.0 on 1.19: untested (claimed to work)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=traefik@3.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="5.897" classname="traefik@3.0.0"><system-out><![CDATA[traefik@3.0.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2027-01-02 03:41 UTC, 5.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.20.3 --operator=traefik@3.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: an Ingress gets Traefik&apos;s address" time="0.078" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.21" time="4.882" classname="traefik@3.0.0"><system-out><![CDATA[traefik@3.0.0 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2027-01-02 03:41 UTC, 4.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.21.2 --operator=traefik@3.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: an Ingress gets Traefik&apos;s address" time="0.041" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.22" time="2.377" classname="traefik@3.0.0"><system-out><![CDATA[traefik@3.0.0 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.22.4 --operator=traefik@3.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: an Ingress gets Traefik&apos;s address" time="0.035" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.23" time="2.411" classname="traefik@3.0.0"><system-out><![CDATA[traefik@3.0.0 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.23.6 --operator=traefik@3.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: an Ingress gets Traefik&apos;s address" time="0.111" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.24" time="4.5120000000000005" classname="traefik@3.0.0"><system-out><![CDATA[traefik@3.0.0 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 4.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.24.3 --operator=traefik@3.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: an Ingress gets Traefik&apos;s address" time="0.039" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.25" time="2.758" classname="traefik@3.0.0"><system-out><![CDATA[traefik@3.0.0 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.25.3 --operator=traefik@3.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: an Ingress gets Traefik&apos;s address" time="0.025" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="traefik@3.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@3.0.0 on 1.26: untested (claimed to work)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=traefik@3.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="traefik@3.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@3.0.0 on 1.27: untested (claimed to work)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=traefik@3.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="traefik@3.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@3.0.0 on 1.28: untested (claimed to work)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=traefik@3.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.617" classname="traefik@3.0.0"><system-out><![CDATA[traefik@3.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.29.4 --operator=traefik@3.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: an Ingress gets Traefik&apos;s address" time="0.033" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.30" time="5.6850000000000005" classname="traefik@3.0.0"><system-out><![CDATA[traefik@3.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 5.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The uninstall: pass

Note: Deployment traefik had 5 watches open, changed 1 object
Reproduce: kubematrix run 1.30.3 --operator=traefik@3.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: an Ingress gets Traefik&apos;s address" time="0.287" classname="traefik@3.0.0"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="traefik@3.0.0"/></testsuite><testsuite id="2" name="traefik@3.7.1" package="testsuite/traefik@3.7.1" tests="38" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="77.112"><testcase name="Kubernetes 1.18" time="0" classname="traefik@3.7.1"><skipped type="api-not-served" message="fails, as listed: EndpointSlice discovery.k8s.io/v1 is not served yet"/><system-out><![CDATA[traefik@3.7.1 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 1.5 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/discovery.k8s.io/v1/endpointslices`, which was
    answered 404: EndpointSlice discovery.k8s.io/v1 is not served yet (introduced in 1.21)
    next: require Kubernetes 1.21 or later

warn api-not-served: the operator sent `GET /apis/networking.k8s.io/v1/ingresses`, which was
    answered 404: Ingress networking.k8s.io/v1 is not served yet (introduced in 1.19)
    next: require Kubernetes 1.19 or later

Scenarios
  skipped an Ingress gets Traefik's address: did not run, because the operator was not running

The upgrade from 3.0.0: untested: a fresh install is `fail` here

Note: Deployment traefik had 2 watches open
Reproduce: kubematrix run 1.18.8 --operator=traefik@3.7.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: an Ingress gets Traefik&apos;s address" time="0" classname="traefik@3.7.1"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.18: upgrade from 3.0.0" time="0" classname="traefik@3.7.1"><skipped type="untested" message="a fresh install is `fail` here"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="traefik@3.7.1"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@3.7.1 on 1.19: untested (listed as broken)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=traefik@3.7.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="traefik@3.7.1"><skipped type="api-not-served" message="fails, as listed: EndpointSlice discovery.k8s.io/v1 is not served yet"/><system-out><![CDATA[traefik@3.7.1 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/discovery.k8s.io/v1/endpointslices`, which was
    answered 404: EndpointSlice discovery.k8s.io/v1 is not served yet (introduced in 1.21)
    next: require Kubernetes 1.21 or later

Scenarios
  skipped an Ingress gets Traefik's address: did not run, because the operator was not running

The upgrade from 3.0.0: untested: a fresh install is `fail` here

Note: Deployment traefik had 3 watches open
Reproduce: kubematrix run 1.20.3 --operator=traefik@3.7.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: an Ingress gets Traefik&apos;s address" time="0" classname="traefik@3.7.1"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.20: upgrade from 3.0.0" time="0" classname="traefik@3.7.1"><skipped type="untested" message="a fresh install is `fail` here"/></testcase><testcase name="Kubernetes 1.21" time="9.847" classname="traefik@3.7.1"><system-out><![CDATA[traefik@3.7.1 on 1.21: pass (claimed to work)
Server 1.21.2 on the local provider, 2027-01-02 03:39 UTC, 9.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The upgrade from 3.0.0: pass
  pass    an Ingress gets Traefik's address
  pass    an Ingress gets Traefik's address (from the start)
  Note: Deployment traefik had 6 watches open, changed 2 objects

The uninstall: pass

Note: Deployment traefik had 6 watches open, changed 1 object
Reproduce: kubematrix run 1.21.2 --operator=traefik@3.7.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: an Ingress gets Traefik&apos;s address" time="0.071" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.21: upgrade from 3.0.0" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.22" time="12.104" classname="traefik@3.7.1"><system-out><![CDATA[traefik@3.7.1 on 1.22: pass (claimed to work)
Server 1.22.4 on the local provider, 2027-01-02 03:40 UTC, 12.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The upgrade from 3.0.0: pass
  pass    an Ingress gets Traefik's address
  pass    an Ingress gets Traefik's address (from the start)
  Note: Deployment traefik had 6 watches open, changed 2 objects

The uninstall: pass

Note: Deployment traefik had 6 watches open, changed 1 object
Reproduce: kubematrix run 1.22.4 --operator=traefik@3.7.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: an Ingress gets Traefik&apos;s address" time="0.114" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.22: upgrade from 3.0.0" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.23" time="13.485" classname="traefik@3.7.1"><system-out><![CDATA[traefik@3.7.1 on 1.23: pass (claimed to work)
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 13.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The upgrade from 3.0.0: pass
  pass    an Ingress gets Traefik's address
  pass    an Ingress gets Traefik's address (from the start)
  Note: Deployment traefik had 6 watches open, changed 2 objects

The uninstall: pass

Note: Deployment traefik had 6 watches open, changed 1 object
Reproduce: kubematrix run 1.23.6 --operator=traefik@3.7.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: an Ingress gets Traefik&apos;s address" time="0.085" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.23: upgrade from 3.0.0" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.24" time="13.975" classname="traefik@3.7.1"><system-out><![CDATA[traefik@3.7.1 on 1.24: pass (claimed to work)
Server 1.24.3 on the local provider, 2027-01-02 03:41 UTC, 14.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The upgrade from 3.0.0: pass
  pass    an Ingress gets Traefik's address
  pass    an Ingress gets Traefik's address (from the start)
  Note: Deployment traefik had 6 watches open, changed 2 objects

The uninstall: pass

Note: Deployment traefik had 6 watches open, changed 1 object
Reproduce: kubematrix run 1.24.3 --operator=traefik@3.7.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: an Ingress gets Traefik&apos;s address" time="0.265" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.24: upgrade from 3.0.0" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.25" time="9.908" classname="traefik@3.7.1"><system-out><![CDATA[traefik@3.7.1 on 1.25: pass (claimed to work)
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 9.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The upgrade from 3.0.0: pass
  pass    an Ingress gets Traefik's address
  pass    an Ingress gets Traefik's address (from the start)
  Note: Deployment traefik had 6 watches open, changed 2 objects

The uninstall: pass

Note: Deployment traefik had 6 watches open, changed 1 object
Reproduce: kubematrix run 1.25.3 --operator=traefik@3.7.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: an Ingress gets Traefik&apos;s address" time="0.151" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.25: upgrade from 3.0.0" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.26" time="0" classname="traefik@3.7.1"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@3.7.1 on 1.26: untested (claimed to work)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=traefik@3.7.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="traefik@3.7.1"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@3.7.1 on 1.27: untested (claimed to work)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=traefik@3.7.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="traefik@3.7.1"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[traefik@3.7.1 on 1.28: untested (claimed to work)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=traefik@3.7.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="8.778" classname="traefik@3.7.1"><system-out><![CDATA[traefik@3.7.1 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 8.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The upgrade from 3.0.0: pass
  pass    an Ingress gets Traefik's address
  pass    an Ingress gets Traefik's address (from the start)
  Note: Deployment traefik had 6 watches open, changed 2 objects

The uninstall: pass

Note: Deployment traefik had 6 watches open, changed 1 object
Reproduce: kubematrix run 1.29.4 --operator=traefik@3.7.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: an Ingress gets Traefik&apos;s address" time="0.052" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.29: upgrade from 3.0.0" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.30" time="8.251" classname="traefik@3.7.1"><system-out><![CDATA[traefik@3.7.1 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2027-01-02 03:39 UTC, 8.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    an Ingress gets Traefik's address

The upgrade from 3.0.0: pass
  pass    an Ingress gets Traefik's address
  pass    an Ingress gets Traefik's address (from the start)
  Note: Deployment traefik had 6 watches open, changed 2 objects

The uninstall: pass

Note: Deployment traefik had 6 watches open, changed 1 object
Reproduce: kubematrix run 1.30.3 --operator=traefik@3.7.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: an Ingress gets Traefik&apos;s address" time="0.026" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.30: upgrade from 3.0.0" time="0" classname="traefik@3.7.1"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="traefik@3.7.1"/></testsuite><testsuite id="3" name="prometheus@2.14.0/ingress" package="testsuite/prometheus@2.14.0/ingress" tests="25" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="46.739"><testcase name="Kubernetes 1.18" time="11.008" classname="prometheus@2.14.0/ingress"><system-out><![CDATA[prometheus@2.14.0/ingress on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 11.0 s
Depth simulated: the operator ran, and its workloads did not

note deprecated-api: the operator sends `GET /apis/extensions/v1beta1/ingresses`: Ingress
    extensions/v1beta1 is deprecated, and is removed in 1.22
    next: use networking.k8s.io/v1

note deprecated-api: Ingress prometheus-discovers-the-1/shop: networking.k8s.io/v1beta1 is
    deprecated, and is removed in 1.22
    scenario: Prometheus discovers the shop
    at: scenarios/prometheus/scenario.yaml:4
    next: use networking.k8s.io/v1

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.18.8 --operator=prometheus@2.14.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: Prometheus discovers the shop" time="4.636" classname="prometheus@2.14.0/ingress"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="prometheus@2.14.0/ingress"/><testcase name="Kubernetes 1.19" time="0" classname="prometheus@2.14.0/ingress"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.14.0/ingress on 1.19: untested (claimed to work)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=prometheus@2.14.0/ingress --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="11.391" classname="prometheus@2.14.0/ingress"><system-out><![CDATA[prometheus@2.14.0/ingress on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 11.4 s
Depth simulated: the operator ran, and its workloads did not

warn deprecated-api: the operator sends `GET /apis/extensions/v1beta1/ingresses`: Ingress
    extensions/v1beta1 is deprecated, and is removed in 1.22
    control: nothing in this run shows it working on 1.22 or later without this API
    next: use networking.k8s.io/v1

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.20.3 --operator=prometheus@2.14.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: Prometheus discovers the shop" time="4.505" classname="prometheus@2.14.0/ingress"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="prometheus@2.14.0/ingress"/><testcase name="Kubernetes 1.21" time="10.715" classname="prometheus@2.14.0/ingress"><system-out><![CDATA[prometheus@2.14.0/ingress on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 10.7 s
Depth simulated: the operator ran, and its workloads did not

warn deprecated-api: the operator sends `GET /apis/extensions/v1beta1/ingresses`: Ingress
    extensions/v1beta1 is deprecated, and is removed in 1.22
    control: nothing in this run shows it working on 1.22 or later without this API
    next: use networking.k8s.io/v1

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.21.2 --operator=prometheus@2.14.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: Prometheus discovers the shop" time="4.484" classname="prometheus@2.14.0/ingress"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="prometheus@2.14.0/ingress"/><testcase name="Kubernetes 1.22" time="0" classname="prometheus@2.14.0/ingress"><skipped type="api-not-served" message="fails, as listed: Ingress extensions/v1beta1 is no longer served"/><system-out><![CDATA[prometheus@2.14.0/ingress on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 2.1 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/extensions/v1beta1/ingresses`, which was answered
    404: Ingress extensions/v1beta1 is no longer served (removed in 1.22; use networking.k8s.io/v1)
    next: use networking.k8s.io/v1, served since 1.19

Scenarios
  skipped Prometheus discovers the shop: did not run, because the operator was not running

Reproduce: kubematrix run 1.22.4 --operator=prometheus@2.14.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: Prometheus discovers the shop" time="0" classname="prometheus@2.14.0/ingress"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="prometheus@2.14.0/ingress"><skipped type="api-not-served" message="fails, as listed: Ingress extensions/v1beta1 is no longer served"/><system-out><![CDATA[prometheus@2.14.0/ingress on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 1.6 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/extensions/v1beta1/ingresses`, which was answered
    404: Ingress extensions/v1beta1 is no longer served (removed in 1.22; use networking.k8s.io/v1)
    next: use networking.k8s.io/v1, served since 1.19

Scenarios
  skipped Prometheus discovers the shop: did not run, because the operator was not running

Reproduce: kubematrix run 1.23.6 --operator=prometheus@2.14.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: Prometheus discovers the shop" time="0" classname="prometheus@2.14.0/ingress"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="prometheus@2.14.0/ingress"><skipped type="api-not-served" message="fails, as listed: Ingress extensions/v1beta1 is no longer served"/><system-out><![CDATA[prometheus@2.14.0/ingress on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 1.6 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/extensions/v1beta1/ingresses`, which was answered
    404: Ingress extensions/v1beta1 is no longer served (removed in 1.22; use networking.k8s.io/v1)
    next: use networking.k8s.io/v1, served since 1.19

Scenarios
  skipped Prometheus discovers the shop: did not run, because the operator was not running

Reproduce: kubematrix run 1.24.3 --operator=prometheus@2.14.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: Prometheus discovers the shop" time="0" classname="prometheus@2.14.0/ingress"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="prometheus@2.14.0/ingress"><skipped type="api-not-served" message="fails, as listed: Ingress extensions/v1beta1 is no longer served"/><system-out><![CDATA[prometheus@2.14.0/ingress on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 2.2 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/extensions/v1beta1/ingresses`, which was answered
    404: Ingress extensions/v1beta1 is no longer served (removed in 1.22; use networking.k8s.io/v1)
    next: use networking.k8s.io/v1, served since 1.19

Scenarios
  skipped Prometheus discovers the shop: did not run, because the operator was not running

Reproduce: kubematrix run 1.25.3 --operator=prometheus@2.14.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: Prometheus discovers the shop" time="0" classname="prometheus@2.14.0/ingress"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="prometheus@2.14.0/ingress"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.14.0/ingress on 1.26: untested (listed as broken)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=prometheus@2.14.0/ingress --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="prometheus@2.14.0/ingress"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.14.0/ingress on 1.27: untested (listed as broken)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=prometheus@2.14.0/ingress --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="prometheus@2.14.0/ingress"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.14.0/ingress on 1.28: untested (listed as broken)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=prometheus@2.14.0/ingress --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="prometheus@2.14.0/ingress"><skipped type="api-not-served" message="fails, as listed: Ingress extensions/v1beta1 is no longer served"/><system-out><![CDATA[prometheus@2.14.0/ingress on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 2.2 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/extensions/v1beta1/ingresses`, which was answered
    404: Ingress extensions/v1beta1 is no longer served (removed in 1.22; use networking.k8s.io/v1)
    next: use networking.k8s.io/v1, served since 1.19

Scenarios
  skipped Prometheus discovers the shop: did not run, because the operator was not running

Reproduce: kubematrix run 1.29.4 --operator=prometheus@2.14.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: Prometheus discovers the shop" time="0" classname="prometheus@2.14.0/ingress"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="prometheus@2.14.0/ingress"><skipped type="api-not-served" message="fails, as listed: Ingress extensions/v1beta1 is no longer served"/><system-out><![CDATA[prometheus@2.14.0/ingress on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/extensions/v1beta1/ingresses`, which was answered
    404: Ingress extensions/v1beta1 is no longer served (removed in 1.22; use networking.k8s.io/v1)
    next: use networking.k8s.io/v1, served since 1.19

Scenarios
  skipped Prometheus discovers the shop: did not run, because the operator was not running

Reproduce: kubematrix run 1.30.3 --operator=prometheus@2.14.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: Prometheus discovers the shop" time="0" classname="prometheus@2.14.0/ingress"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase></testsuite><testsuite id="4" name="prometheus@2.34.0/ingress" package="testsuite/prometheus@2.34.0/ingress" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="143.622"><testcase name="Kubernetes 1.18" time="11.167" classname="prometheus@2.34.0/ingress"><system-out><![CDATA[prometheus@2.34.0/ingress on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 11.2 s
Depth simulated: the operator ran, and its workloads did not

note deprecated-api: the operator sends `GET /apis/networking.k8s.io/v1beta1/ingresses`: Ingress
    networking.k8s.io/v1beta1 is deprecated, and is removed in 1.22 (and 1 more like it)
    also at: scenarios/prometheus/scenario.yaml:4
    next: use networking.k8s.io/v1

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.18.8 --operator=prometheus@2.34.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: Prometheus discovers the shop" time="4.564" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.19" time="0" classname="prometheus@2.34.0/ingress"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.34.0/ingress on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=prometheus@2.34.0/ingress --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="12.124" classname="prometheus@2.34.0/ingress"><system-out><![CDATA[prometheus@2.34.0/ingress on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:41 UTC, 12.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.20.3 --operator=prometheus@2.34.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: Prometheus discovers the shop" time="4.531" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.21" time="11.231" classname="prometheus@2.34.0/ingress"><system-out><![CDATA[prometheus@2.34.0/ingress on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 11.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.21.2 --operator=prometheus@2.34.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: Prometheus discovers the shop" time="4.812" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.22" time="11.587" classname="prometheus@2.34.0/ingress"><system-out><![CDATA[prometheus@2.34.0/ingress on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 11.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.22.4 --operator=prometheus@2.34.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: Prometheus discovers the shop" time="4.77" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.23" time="10.674" classname="prometheus@2.34.0/ingress"><system-out><![CDATA[prometheus@2.34.0/ingress on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 10.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.23.6 --operator=prometheus@2.34.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: Prometheus discovers the shop" time="4.916" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.24" time="10.835" classname="prometheus@2.34.0/ingress"><system-out><![CDATA[prometheus@2.34.0/ingress on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 10.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.24.3 --operator=prometheus@2.34.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: Prometheus discovers the shop" time="5.098" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.25" time="11.05" classname="prometheus@2.34.0/ingress"><system-out><![CDATA[prometheus@2.34.0/ingress on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 11.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.25.3 --operator=prometheus@2.34.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: Prometheus discovers the shop" time="4.501" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.26" time="0" classname="prometheus@2.34.0/ingress"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.34.0/ingress on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=prometheus@2.34.0/ingress --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="prometheus@2.34.0/ingress"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.34.0/ingress on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=prometheus@2.34.0/ingress --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="prometheus@2.34.0/ingress"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.34.0/ingress on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=prometheus@2.34.0/ingress --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="11.164" classname="prometheus@2.34.0/ingress"><system-out><![CDATA[prometheus@2.34.0/ingress on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 11.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.29.4 --operator=prometheus@2.34.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: Prometheus discovers the shop" time="4.736" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.30" time="10.824" classname="prometheus@2.34.0/ingress"><system-out><![CDATA[prometheus@2.34.0/ingress on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 10.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 1 watch open
Reproduce: kubematrix run 1.30.3 --operator=prometheus@2.34.0/ingress --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: Prometheus discovers the shop" time="5.038" classname="prometheus@2.34.0/ingress"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="prometheus@2.34.0/ingress"/></testsuite><testsuite id="5" name="prometheus@2.34.0/endpointslice" package="testsuite/prometheus@2.34.0/endpointslice" tests="28" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="100.684"><testcase name="Kubernetes 1.18" time="10.969" classname="prometheus@2.34.0/endpointslice"><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.18: pass (not claimed)
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 11.0 s
Depth simulated: the operator ran, and its workloads did not

note deprecated-api: the operator sends `GET /apis/discovery.k8s.io/v1beta1/endpointslices`:
    EndpointSlice discovery.k8s.io/v1beta1 is deprecated, and is removed in 1.25
    next: use discovery.k8s.io/v1

note deprecated-api: Ingress prometheus-discovers-the-1/shop: networking.k8s.io/v1beta1 is
    deprecated, and is removed in 1.22
    scenario: Prometheus discovers the shop
    at: scenarios/prometheus/scenario.yaml:4
    next: use networking.k8s.io/v1

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 3 watches open
Reproduce: kubematrix run 1.18.8 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: Prometheus discovers the shop" time="4.6899999999999995" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.19" time="0" classname="prometheus@2.34.0/endpointslice"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.19: untested (claimed to work)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="12.134" classname="prometheus@2.34.0/endpointslice"><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2027-01-02 03:41 UTC, 12.1 s
Depth simulated: the operator ran, and its workloads did not

note deprecated-api: the operator sends `GET /apis/discovery.k8s.io/v1beta1/endpointslices`:
    EndpointSlice discovery.k8s.io/v1beta1 is deprecated, and is removed in 1.25
    next: use discovery.k8s.io/v1

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 3 watches open
Reproduce: kubematrix run 1.20.3 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: Prometheus discovers the shop" time="5.189" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.21" time="12.879" classname="prometheus@2.34.0/endpointslice"><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 12.9 s
Depth simulated: the operator ran, and its workloads did not

warn deprecated-api: the operator sends `GET /apis/discovery.k8s.io/v1beta1/endpointslices`:
    EndpointSlice discovery.k8s.io/v1beta1 is deprecated, and is removed in 1.25
    control: nothing in this run shows it working on 1.25 or later without this API
    next: use discovery.k8s.io/v1

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 3 watches open
Reproduce: kubematrix run 1.21.2 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: Prometheus discovers the shop" time="5.086" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.22" time="10.75" classname="prometheus@2.34.0/endpointslice"><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.22: warn (claimed to work)
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 10.8 s
Depth simulated: the operator ran, and its workloads did not

warn deprecated-api: the operator sends `GET /apis/discovery.k8s.io/v1beta1/endpointslices`:
    EndpointSlice discovery.k8s.io/v1beta1 is deprecated, and is removed in 1.25
    control: nothing in this run shows it working on 1.25 or later without this API
    next: use discovery.k8s.io/v1

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 3 watches open
Reproduce: kubematrix run 1.22.4 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: Prometheus discovers the shop" time="4.927" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.23" time="13.686" classname="prometheus@2.34.0/endpointslice"><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.23: warn (claimed to work)
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 13.7 s
Depth simulated: the operator ran, and its workloads did not

warn deprecated-api: the operator sends `GET /apis/discovery.k8s.io/v1beta1/endpointslices`:
    EndpointSlice discovery.k8s.io/v1beta1 is deprecated, and is removed in 1.25
    control: nothing in this run shows it working on 1.25 or later without this API
    next: use discovery.k8s.io/v1

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 3 watches open
Reproduce: kubematrix run 1.23.6 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: Prometheus discovers the shop" time="4.583" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.24" time="11.064" classname="prometheus@2.34.0/endpointslice"><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.24: warn (claimed to work)
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 11.1 s
Depth simulated: the operator ran, and its workloads did not

warn deprecated-api: the operator sends `GET /apis/discovery.k8s.io/v1beta1/endpointslices`:
    EndpointSlice discovery.k8s.io/v1beta1 is deprecated, and is removed in 1.25
    control: nothing in this run shows it working on 1.25 or later without this API
    next: use discovery.k8s.io/v1

Scenarios
  pass    Prometheus discovers the shop

The uninstall: pass

Note: Deployment prometheus had 3 watches open
Reproduce: kubematrix run 1.24.3 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: Prometheus discovers the shop" time="4.727" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="prometheus@2.34.0/endpointslice"/><testcase name="Kubernetes 1.25" time="0" classname="prometheus@2.34.0/endpointslice"><skipped type="api-not-served" message="fails, as listed: EndpointSlice discovery.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 2.2 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/discovery.k8s.io/v1beta1/endpointslices`, which
    was answered 404: EndpointSlice discovery.k8s.io/v1beta1 is no longer served (removed in 1.25;
    use discovery.k8s.io/v1)
    next: use discovery.k8s.io/v1, served since 1.21
    | the server could not find the requested resource

Scenarios
  skipped Prometheus discovers the shop: did not run, because the operator was not running

Note: Deployment prometheus had 2 watches open
Reproduce: kubematrix run 1.25.3 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: Prometheus discovers the shop" time="0" classname="prometheus@2.34.0/endpointslice"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="prometheus@2.34.0/endpointslice"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.26: untested (listed as broken)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="prometheus@2.34.0/endpointslice"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.27: untested (listed as broken)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="prometheus@2.34.0/endpointslice"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.28: untested (listed as broken)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="prometheus@2.34.0/endpointslice"><skipped type="api-not-served" message="fails, as listed: EndpointSlice discovery.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/discovery.k8s.io/v1beta1/endpointslices`, which
    was answered 404: EndpointSlice discovery.k8s.io/v1beta1 is no longer served (removed in 1.25;
    use discovery.k8s.io/v1)
    next: use discovery.k8s.io/v1, served since 1.21
    | the server could not find the requested resource

Scenarios
  skipped Prometheus discovers the shop: did not run, because the operator was not running

Note: Deployment prometheus had 2 watches open
Reproduce: kubematrix run 1.29.4 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: Prometheus discovers the shop" time="0" classname="prometheus@2.34.0/endpointslice"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="prometheus@2.34.0/endpointslice"><skipped type="api-not-served" message="fails, as listed: EndpointSlice discovery.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[prometheus@2.34.0/endpointslice on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `GET /apis/discovery.k8s.io/v1beta1/endpointslices`, which
    was answered 404: EndpointSlice discovery.k8s.io/v1beta1 is no longer served (removed in 1.25;
    use discovery.k8s.io/v1)
    next: use discovery.k8s.io/v1, served since 1.21
    | the server could not find the requested resource

Scenarios
  skipped Prometheus discovers the shop: did not run, because the operator was not running

Note: Deployment prometheus had 2 watches open
Reproduce: kubematrix run 1.30.3 --operator=prometheus@2.34.0/endpointslice --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: Prometheus discovers the shop" time="0" classname="prometheus@2.34.0/endpointslice"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase></testsuite><testsuite id="6" name="coredns@1.8.4" package="testsuite/coredns@1.8.4" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="102.536"><testcase name="Kubernetes 1.18" time="10.821" classname="coredns@1.8.4"><system-out><![CDATA[coredns@1.8.4 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 10.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    CoreDNS learns of a headless Service's Pods

The uninstall: pass

Note: Deployment coredns had 3 watches open
Reproduce: kubematrix run 1.18.8 --operator=coredns@1.8.4 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: CoreDNS learns of a headless Service&apos;s Pods" time="0.154" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.19" time="0" classname="coredns@1.8.4"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[coredns@1.8.4 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=coredns@1.8.4 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="11.442" classname="coredns@1.8.4"><system-out><![CDATA[coredns@1.8.4 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:41 UTC, 11.4 s
Depth simulated: the operator ran, and its workloads did not

note deprecated-api: the operator sends `GET /apis/discovery.k8s.io/v1beta1/endpointslices`:
    EndpointSlice discovery.k8s.io/v1beta1 is deprecated, and is removed in 1.25
    next: use discovery.k8s.io/v1

Scenarios
  pass    CoreDNS learns of a headless Service's Pods

The uninstall: pass

Note: Deployment coredns had 3 watches open
Reproduce: kubematrix run 1.20.3 --operator=coredns@1.8.4 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: CoreDNS learns of a headless Service&apos;s Pods" time="0.231" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.21" time="11.436" classname="coredns@1.8.4"><system-out><![CDATA[coredns@1.8.4 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 11.4 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    CoreDNS learns of a headless Service's Pods

The uninstall: pass

Note: Deployment coredns had 3 watches open
Reproduce: kubematrix run 1.21.2 --operator=coredns@1.8.4 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: CoreDNS learns of a headless Service&apos;s Pods" time="0.276" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.22" time="10.81" classname="coredns@1.8.4"><system-out><![CDATA[coredns@1.8.4 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 10.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    CoreDNS learns of a headless Service's Pods

The uninstall: pass

Note: Deployment coredns had 3 watches open
Reproduce: kubematrix run 1.22.4 --operator=coredns@1.8.4 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: CoreDNS learns of a headless Service&apos;s Pods" time="0.194" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.23" time="10.828" classname="coredns@1.8.4"><system-out><![CDATA[coredns@1.8.4 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 10.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    CoreDNS learns of a headless Service's Pods

The uninstall: pass

Note: Deployment coredns had 3 watches open
Reproduce: kubematrix run 1.23.6 --operator=coredns@1.8.4 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: CoreDNS learns of a headless Service&apos;s Pods" time="0.267" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.24" time="11.322" classname="coredns@1.8.4"><system-out><![CDATA[coredns@1.8.4 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 11.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    CoreDNS learns of a headless Service's Pods

The uninstall: pass

Note: Deployment coredns had 3 watches open
Reproduce: kubematrix run 1.24.3 --operator=coredns@1.8.4 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: CoreDNS learns of a headless Service&apos;s Pods" time="0.117" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.25" time="10.884" classname="coredns@1.8.4"><system-out><![CDATA[coredns@1.8.4 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 10.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    CoreDNS learns of a headless Service's Pods

The uninstall: pass

Note: Deployment coredns had 3 watches open
Reproduce: kubematrix run 1.25.3 --operator=coredns@1.8.4 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: CoreDNS learns of a headless Service&apos;s Pods" time="0.273" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.26" time="0" classname="coredns@1.8.4"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[coredns@1.8.4 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=coredns@1.8.4 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="coredns@1.8.4"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[coredns@1.8.4 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=coredns@1.8.4 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="coredns@1.8.4"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[coredns@1.8.4 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=coredns@1.8.4 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="11.308" classname="coredns@1.8.4"><system-out><![CDATA[coredns@1.8.4 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 11.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    CoreDNS learns of a headless Service's Pods

The uninstall: pass

Note: Deployment coredns had 3 watches open
Reproduce: kubematrix run 1.29.4 --operator=coredns@1.8.4 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: CoreDNS learns of a headless Service&apos;s Pods" time="0.191" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.30" time="11.859" classname="coredns@1.8.4"><system-out><![CDATA[coredns@1.8.4 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 11.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    CoreDNS learns of a headless Service's Pods

The uninstall: pass

Note: Deployment coredns had 3 watches open
Reproduce: kubematrix run 1.30.3 --operator=coredns@1.8.4 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: CoreDNS learns of a headless Service&apos;s Pods" time="0.123" classname="coredns@1.8.4"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="coredns@1.8.4"/></testsuite><testsuite id="7" name="repro-webhook-registration@1.2.5" package="testsuite/repro-webhook-registration@1.2.5" tests="26" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="21.674"><testcase name="Kubernetes 1.18" time="3.095" classname="repro-webhook-registration@1.2.5"><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 3.1 s
Depth simulated: the operator ran, and its workloads did not

note deprecated-api: the operator sends `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is deprecated, and is
    removed in 1.22
    next: use admissionregistration.k8s.io/v1

Scenarios
  pass    a bad Widget is refused

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

warn left-behind: ValidatingWebhookConfiguration sample-operator, which the operator made, is left
    next: give it an owner that is removed, or tell users to delete it

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.18.8 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0.029" classname="repro-webhook-registration@1.2.5"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.19: untested (claimed to work)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="3.575" classname="repro-webhook-registration@1.2.5"><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 3.6 s
Depth simulated: the operator ran, and its workloads did not

warn deprecated-api: the operator sends `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is deprecated, and is
    removed in 1.22
    control: nothing in this run shows it working on 1.22 or later without this API
    next: use admissionregistration.k8s.io/v1

Scenarios
  pass    a bad Widget is refused

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

warn left-behind: ValidatingWebhookConfiguration sample-operator, which the operator made, is left
    next: give it an owner that is removed, or tell users to delete it

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.20.3 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0.098" classname="repro-webhook-registration@1.2.5"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase><testcase name="Kubernetes 1.21" time="14.823" classname="repro-webhook-registration@1.2.5"><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2027-01-02 03:38 UTC, 14.8 s
Depth simulated: the operator ran, and its workloads did not

warn deprecated-api: the operator sends `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`:
    ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is deprecated, and is
    removed in 1.22
    control: nothing in this run shows it working on 1.22 or later without this API
    next: use admissionregistration.k8s.io/v1

Scenarios
  pass    a bad Widget is refused

The cluster upgrade to 1.22: fail
  skipped it survives the move to 1.22: did not run, because the operator was not running

fail api-not-served: the operator sent `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`, which was answered
    404: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served
    (removed in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (3 times): Error: cannot register the webhook:
    the server could not find the requested resource: NotFound
    next: read the end of its log, or run it again with `kubematrix shell VERSION --operator NAME`
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

warn left-behind: ValidatingWebhookConfiguration sample-operator, which the operator made, is left
    next: give it an owner that is removed, or tell users to delete it

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.21.2 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0.054" classname="repro-webhook-registration@1.2.5"/><testcase name="Kubernetes 1.21: cluster upgrade to 1.22" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, and is not claimed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/></testcase><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`, which was answered
    404: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served
    (removed in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (3 times): Error: cannot register the webhook:
    the server could not find the requested resource: NotFound
    next: read the end of its log, or run it again with `kubematrix shell VERSION --operator NAME`
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.22.4 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`, which was answered
    404: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served
    (removed in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (3 times): Error: cannot register the webhook:
    the server could not find the requested resource: NotFound
    next: read the end of its log, or run it again with `kubematrix shell VERSION --operator NAME`
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.23.6 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2027-01-02 03:41 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`, which was answered
    404: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served
    (removed in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (3 times): Error: cannot register the webhook:
    the server could not find the requested resource: NotFound
    next: read the end of its log, or run it again with `kubematrix shell VERSION --operator NAME`
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.24.3 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 3.0 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`, which was answered
    404: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served
    (removed in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (3 times): Error: cannot register the webhook:
    the server could not find the requested resource: NotFound
    next: read the end of its log, or run it again with `kubematrix shell VERSION --operator NAME`
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.25.3 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.26: untested (listed as broken)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.27: untested (listed as broken)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.28: untested (listed as broken)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`, which was answered
    404: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served
    (removed in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (3 times): Error: cannot register the webhook:
    the server could not find the requested resource: NotFound
    next: read the end of its log, or run it again with `kubematrix shell VERSION --operator NAME`
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.29.4 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="api-not-served" message="fails, as listed: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-webhook-registration@1.2.5 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2027-01-02 03:39 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

fail api-not-served: the operator sent `POST
    /apis/admissionregistration.k8s.io/v1beta1/validatingwebhookconfigurations`, which was answered
    404: ValidatingWebhookConfiguration admissionregistration.k8s.io/v1beta1 is no longer served
    (removed in 1.22; use admissionregistration.k8s.io/v1)
    next: use admissionregistration.k8s.io/v1
    | the server could not find the requested resource

fail operator-exited: the operator exits with code 1 (3 times): Error: cannot register the webhook:
    the server could not find the requested resource: NotFound
    next: read the end of its log, or run it again with `kubematrix shell VERSION --operator NAME`
    | Error: cannot register the webhook
    | Caused by:
    |     0: ApiError: the server could not find the requested resource: NotFound (Status { status: Some(Failure), code: 404, message: "the server could not find the requested resource", metadata: Some(ListMeta { continue_: None, remaining_item_count: None, resource_version: None, self_link: None }), reason: "NotFound", details: Some(StatusDetails { name: "", group: "", kind: "", uid: "", causes: [], retry_after_seconds: 0 }) })
    |     1: the server could not find the requested resource: NotFound

Scenarios
  skipped a bad Widget is refused: did not run, because the operator was not running

Reproduce: kubematrix run 1.30.3 --operator=repro-webhook-registration@1.2.5 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.5"><skipped type="skipped" message="did not run, because the operator was not running"/></testcase></testsuite><testsuite id="8" name="repro-webhook-registration@1.2.6" package="testsuite/repro-webhook-registration@1.2.6" tests="23" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 6.2 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": Post https://sample-operator.sample-operator.svc:443/validate?timeout=2s: context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Note: Deployment sample-operator had 1 watch open, changed 1 object
Not checked: the webhook validate.sample.kubematrix.dev took a connection, and did not answer the
  probe
Reproduce: kubematrix run 1.18.8 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.19: untested (listed as broken)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 6.4 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Note: Deployment sample-operator had 1 watch open, changed 1 object
Not checked: the webhook validate.sample.kubematrix.dev took a connection, and did not answer the
  probe
Reproduce: kubematrix run 1.20.3 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2027-01-02 03:38 UTC, 9.1 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

The cluster upgrade to 1.22: untested: a fresh install is `fail` here

Note: Deployment sample-operator had 1 watch open, changed 1 object
Not checked: the webhook validate.sample.kubematrix.dev took a connection, and did not answer the
  probe
Reproduce: kubematrix run 1.21.2 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.21: cluster upgrade to 1.22" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="untested" message="a fresh install is `fail` here"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 6.9 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Note: Deployment sample-operator had 1 watch open, changed 1 object
Not checked: the webhook validate.sample.kubematrix.dev took a connection, and did not answer the
  probe
Reproduce: kubematrix run 1.22.4 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 5.7 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": failed to call webhook: Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Note: Deployment sample-operator had 1 watch open, changed 1 object
Not checked: the webhook validate.sample.kubematrix.dev took a connection, and did not answer the
  probe
Reproduce: kubematrix run 1.23.6 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2027-01-02 03:41 UTC, 5.6 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": failed to call webhook: Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Note: Deployment sample-operator had 1 watch open, changed 1 object
Not checked: the webhook validate.sample.kubematrix.dev took a connection, and did not answer the
  probe
Reproduce: kubematrix run 1.24.3 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 5.6 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": failed to call webhook: Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Note: Deployment sample-operator had 1 watch open, changed 1 object
Not checked: the webhook validate.sample.kubematrix.dev took a connection, and did not answer the
  probe
Reproduce: kubematrix run 1.25.3 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.26: untested (listed as broken)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.27: untested (listed as broken)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.28: untested (listed as broken)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 5.4 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": failed to call webhook: Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Note: Deployment sample-operator had 1 watch open, changed 1 object
Not checked: the webhook validate.sample.kubematrix.dev took a connection, and did not answer the
  probe
Reproduce: kubematrix run 1.29.4 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/><system-out><![CDATA[repro-webhook-registration@1.2.6 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2027-01-02 03:39 UTC, 5.5 s
Depth simulated: the operator ran, and its workloads did not

fail webhook-failed: the webhook validate.sample.kubematrix.dev timed out
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: it takes the call and does not answer within `timeoutSeconds`
    | Internal error occurred: failed calling webhook "validate.sample.kubematrix.dev": failed to call webhook: Post "https://sample-operator.sample-operator.svc:443/validate?timeout=2s": context deadline exceeded

Scenarios
  fail    a bad Widget is refused: the webhook validate.sample.kubematrix.dev timed out

Note: Deployment sample-operator had 1 watch open, changed 1 object
Not checked: the webhook validate.sample.kubematrix.dev took a connection, and did not answer the
  probe
Reproduce: kubematrix run 1.30.3 --operator=repro-webhook-registration@1.2.6 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.6"><skipped type="webhook-failed" message="fails, as listed: the webhook validate.sample.kubematrix.dev timed out"/></testcase></testsuite><testsuite id="9" name="repro-webhook-registration@1.2.7" package="testsuite/repro-webhook-registration@1.2.7" tests="23" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.18.8 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.19: untested (listed as broken)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 1.6 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.20.3 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2027-01-02 03:39 UTC, 1.7 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

The cluster upgrade to 1.22: untested: a fresh install is `fail` here

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.21.2 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.21: cluster upgrade to 1.22" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="untested" message="a fresh install is `fail` here"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.22.4 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.23.6 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2027-01-02 03:41 UTC, 1.8 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.24.3 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.25.3 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.26: untested (listed as broken)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.27: untested (listed as broken)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.28: untested (listed as broken)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 2.1 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.29.4 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/><system-out><![CDATA[repro-webhook-registration@1.2.7 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2027-01-02 03:39 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

fail expectation: Widget negative was accepted, but must be refused
    scenario: a bad Widget is refused
    at: scenarios/validation/scenario.yaml:3
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a bad Widget is refused: Widget negative was accepted, but must be refused

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.30.3 --operator=repro-webhook-registration@1.2.7 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0" classname="repro-webhook-registration@1.2.7"><skipped type="expectation" message="fails, as listed: Widget negative was accepted, but must be refused"/></testcase></testsuite><testsuite id="10" name="repro-webhook-registration@1.3.0" package="testsuite/repro-webhook-registration@1.3.0" tests="32" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="39.721"><testcase name="Kubernetes 1.18" time="2.904" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.18.8 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0.042" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="3.944" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 3.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.20.3 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0.044" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase><testcase name="Kubernetes 1.21" time="9.679" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:39 UTC, 9.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

The cluster upgrade to 1.22: pass
  pass    it survives the move to 1.22
  Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 3
    objects

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.21.2 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0.096" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.21: cluster upgrade to 1.22" time="0" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase><testcase name="Kubernetes 1.22" time="4.592" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 4.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.22.4 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0.065" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase><testcase name="Kubernetes 1.23" time="3.783" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 3.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.23.6 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0.078" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase><testcase name="Kubernetes 1.24" time="3.296" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:41 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.24.3 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0.017" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase><testcase name="Kubernetes 1.25" time="3.543" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 3.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.25.3 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0.021" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="4.537" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 4.5 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.29.4 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0.043" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase><testcase name="Kubernetes 1.30" time="3.009" classname="repro-webhook-registration@1.3.0"><system-out><![CDATA[repro-webhook-registration@1.3.0 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:39 UTC, 3.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a bad Widget is refused

The uninstall: fail

fail left-behind: ValidatingWebhookConfiguration sample-operator is left without Service
    sample-operator/sample-operator, so the requests that it matches are refused
    next: remove it with the release, or give it an owner that is removed

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 1
  object
Reproduce: kubematrix run 1.30.3 --operator=repro-webhook-registration@1.3.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0.028" classname="repro-webhook-registration@1.3.0"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="repro-webhook-registration@1.3.0"><skipped type="left-behind" message="fails, and is not claimed: ValidatingWebhookConfiguration sample-operator is left without Service sample-operator/sample-operator, so the requests that it matches are refused"/></testcase></testsuite><testsuite id="11" name="repro-list-map-key@1.0.0" package="testsuite/repro-list-map-key@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 0.7 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:30
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.18.8 --operator=repro-list-map-key@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-list-map-key@1.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.19: untested (listed as broken)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-list-map-key@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2027-01-02 03:41 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:30
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.20.3 --operator=repro-list-map-key@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2027-01-02 03:41 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:30
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.21.2 --operator=repro-list-map-key@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 0.1 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:30
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.22.4 --operator=repro-list-map-key@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:30
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.23.6 --operator=repro-list-map-key@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:30
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.24.3 --operator=repro-list-map-key@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 0.2 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:30
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.25.3 --operator=repro-list-map-key@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-list-map-key@1.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.26: untested (listed as broken)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-list-map-key@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-list-map-key@1.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.27: untested (listed as broken)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-list-map-key@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-list-map-key@1.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.28: untested (listed as broken)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-list-map-key@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:30
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.29.4 --operator=repro-list-map-key@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-list-map-key@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property"/><system-out><![CDATA[repro-list-map-key@1.0.0 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition listeners.repro.kubematrix.test is refused at
    spec.ports[].protocol.default: this property is in x-kubernetes-list-map-keys, so it must have a
    default or be a required property
    at: scenarios/list-map-key/1.0.0.yaml:30
    next: give the list's key a default, or make it required
    | spec.validation.openAPIV3Schema.properties[spec].properties[ports].items.properties[protocol].default: Required value: this property is in x-kubernetes-list-map-keys, so it must have a default or be a required property

Scenarios
  skipped a listener keeps its ports: did not run, because the install did not succeed

Reproduce: kubematrix run 1.30.3 --operator=repro-list-map-key@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a listener keeps its ports" time="0" classname="repro-list-map-key@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase></testsuite><testsuite id="12" name="repro-list-map-key@1.0.1" package="testsuite/repro-list-map-key@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="8.742"><testcase name="Kubernetes 1.18" time="1.726" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 1.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.18.8 --operator=repro-list-map-key@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a listener keeps its ports" time="0.07" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-list-map-key@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0.875" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:41 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.20.3 --operator=repro-list-map-key@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a listener keeps its ports" time="0.03" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.21" time="1.537" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:41 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.21.2 --operator=repro-list-map-key@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a listener keeps its ports" time="0.171" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.22" time="0.423" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.22.4 --operator=repro-list-map-key@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a listener keeps its ports" time="0.052" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.23" time="0.998" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 1.0 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.23.6 --operator=repro-list-map-key@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a listener keeps its ports" time="0.124" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.24" time="0.857" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.24.3 --operator=repro-list-map-key@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a listener keeps its ports" time="0.09" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.25" time="0.394" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.25.3 --operator=repro-list-map-key@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a listener keeps its ports" time="0.044" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-list-map-key@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-list-map-key@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-list-map-key@1.0.1"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-list-map-key@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0.526" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 0.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.29.4 --operator=repro-list-map-key@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a listener keeps its ports" time="0.01" classname="repro-list-map-key@1.0.1"/><testcase name="Kubernetes 1.30" time="0.759" classname="repro-list-map-key@1.0.1"><system-out><![CDATA[repro-list-map-key@1.0.1 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 0.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a listener keeps its ports

Reproduce: kubematrix run 1.30.3 --operator=repro-list-map-key@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a listener keeps its ports" time="0.056" classname="repro-list-map-key@1.0.1"/></testsuite><testsuite id="13" name="repro-managed-fields@1.0.0" package="testsuite/repro-managed-fields@1.0.0" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="25.025"><testcase name="Kubernetes 1.18" time="2.172" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.18: pass (not claimed)
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 2.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.18.8 --operator=repro-managed-fields@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.23" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.19: untested (not claimed)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-managed-fields@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="2.726" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.20: pass (claimed to work)
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.20.3 --operator=repro-managed-fields@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.14" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.21" time="2.918" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2027-01-02 03:39 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    also at: scenarios/widget/scenario.yaml:6
    next: change what the warning names, or silence it with `ignore`
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.21.2 --operator=repro-managed-fields@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.158" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.22" time="2.74" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.22: warn (claimed to work)
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    also at: scenarios/widget/scenario.yaml:6
    next: change what the warning names, or silence it with `ignore`
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.22.4 --operator=repro-managed-fields@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.211" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.23" time="3.418" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.23: warn (claimed to work)
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 3.4 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    also at: scenarios/widget/scenario.yaml:6
    next: change what the warning names, or silence it with `ignore`
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.23.6 --operator=repro-managed-fields@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.22" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.24" time="2.063" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.24: warn (claimed to work)
Server 1.24.3 on the local provider, 2027-01-02 03:41 UTC, 2.1 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    also at: scenarios/widget/scenario.yaml:6
    next: change what the warning names, or silence it with `ignore`
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.24.3 --operator=repro-managed-fields@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.266" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.25" time="2.013" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.25: warn (claimed to work)
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    also at: scenarios/widget/scenario.yaml:6
    next: change what the warning names, or silence it with `ignore`
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.25.3 --operator=repro-managed-fields@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.206" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.26: untested (claimed to work)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-managed-fields@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.27: untested (claimed to work)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-managed-fields@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-managed-fields@1.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.28: untested (claimed to work)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-managed-fields@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.9340000000000002" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.29: warn (claimed to work)
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    also at: scenarios/widget/scenario.yaml:6
    next: change what the warning names, or silence it with `ignore`
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.29.4 --operator=repro-managed-fields@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.212" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.30" time="3.177" classname="repro-managed-fields@1.0.0"><system-out><![CDATA[repro-managed-fields@1.0.0 on 1.30: warn (claimed to work)
Server 1.30.3 on the local provider, 2027-01-02 03:39 UTC, 3.2 s
Depth simulated: the operator ran, and its workloads did not

warn server-warning: Widget a-widget-is-reconciled-1/small: .metadata.managedFields was in an
    invalid state after admission; this could be caused by an outdated mutating admission
    controller; please fix your requests: missing fieldsType in managed fields entry 0 (and 1 more
    like it)
    scenario: a Widget is reconciled
    at: scenarios/widget/widget.yaml:1
    also at: scenarios/widget/scenario.yaml:6
    next: change what the warning names, or silence it with `ignore`
    | .metadata.managedFields was in an invalid state after admission; this could be caused by an outdated mutating admission controller; please fix your requests: missing fieldsType in managed fields entry 0

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.30.3 --operator=repro-managed-fields@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.221" classname="repro-managed-fields@1.0.0"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="repro-managed-fields@1.0.0"/></testsuite><testsuite id="14" name="repro-managed-fields@1.0.1" package="testsuite/repro-managed-fields@1.0.1" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="23.946"><testcase name="Kubernetes 1.18" time="3.328" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.18.8 --operator=repro-managed-fields@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.306" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-managed-fields@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="2.049" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.20.3 --operator=repro-managed-fields@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.241" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.21" time="2.602" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.21.2 --operator=repro-managed-fields@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.37" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.22" time="1.927" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.22.4 --operator=repro-managed-fields@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.209" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.23" time="2.277" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.23.6 --operator=repro-managed-fields@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.287" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.24" time="2.184" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:41 UTC, 2.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.24.3 --operator=repro-managed-fields@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.384" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.25" time="2.293" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.25.3 --operator=repro-managed-fields@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.213" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-managed-fields@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-managed-fields@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-managed-fields@1.0.1"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-managed-fields@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.197" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 2.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.29.4 --operator=repro-managed-fields@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.262" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.30" time="2.621" classname="repro-managed-fields@1.0.1"><system-out><![CDATA[repro-managed-fields@1.0.1 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:39 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.30.3 --operator=repro-managed-fields@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.196" classname="repro-managed-fields@1.0.1"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="repro-managed-fields@1.0.1"/></testsuite><testsuite id="15" name="repro-lost-update@1.0.0" package="testsuite/repro-lost-update@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="0"><testcase name="Kubernetes 1.18" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: the operator gives up its update of a Deployment after a conflict"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 7.6 s
Depth simulated: the operator ran, and its workloads did not

fail conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Note: Deployment sample-operator had 2 watches open
Reproduce: kubematrix run 1.18.8 --operator=repro-lost-update@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-lost-update@1.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.19: untested (listed as broken)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-lost-update@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: the operator gives up its update of a Deployment after a conflict"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 7.6 s
Depth simulated: the operator ran, and its workloads did not

fail conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Note: Deployment sample-operator had 2 watches open
Reproduce: kubematrix run 1.20.3 --operator=repro-lost-update@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: the operator gives up its update of a Deployment after a conflict"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 6.8 s
Depth simulated: the operator ran, and its workloads did not

fail conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Note: Deployment sample-operator had 2 watches open
Reproduce: kubematrix run 1.21.2 --operator=repro-lost-update@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: the operator gives up its update of a Deployment after a conflict"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 7.1 s
Depth simulated: the operator ran, and its workloads did not

fail conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Note: Deployment sample-operator had 2 watches open
Reproduce: kubematrix run 1.22.4 --operator=repro-lost-update@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: the operator gives up its update of a Deployment after a conflict"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 7.2 s
Depth simulated: the operator ran, and its workloads did not

fail conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Note: Deployment sample-operator had 2 watches open
Reproduce: kubematrix run 1.23.6 --operator=repro-lost-update@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: the operator gives up its update of a Deployment after a conflict"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2027-01-02 03:41 UTC, 7.2 s
Depth simulated: the operator ran, and its workloads did not

fail conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Note: Deployment sample-operator had 2 watches open
Reproduce: kubematrix run 1.24.3 --operator=repro-lost-update@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: the operator gives up its update of a Deployment after a conflict"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 7.1 s
Depth simulated: the operator ran, and its workloads did not

fail conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Note: Deployment sample-operator had 2 watches open
Reproduce: kubematrix run 1.25.3 --operator=repro-lost-update@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-lost-update@1.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.26: untested (listed as broken)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-lost-update@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-lost-update@1.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.27: untested (listed as broken)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-lost-update@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-lost-update@1.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.28: untested (listed as broken)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-lost-update@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: the operator gives up its update of a Deployment after a conflict"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 6.7 s
Depth simulated: the operator ran, and its workloads did not

fail conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Note: Deployment sample-operator had 2 watches open
Reproduce: kubematrix run 1.29.4 --operator=repro-lost-update@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: the operator gives up its update of a Deployment after a conflict"/><system-out><![CDATA[repro-lost-update@1.0.0 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2027-01-02 03:39 UTC, 6.8 s
Depth simulated: the operator ran, and its workloads did not

fail conflict: Deployment the-agent-is-injected-1/shop: the operator's update of
    spec.template.spec.containers[1] lost to a write by deployment-controller, and was never retried
    next: read the object again and retry, or send a patch
    | Operation cannot be fulfilled on deployments.apps "shop": the object has been modified; please apply your changes to the latest version and try again

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
    {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers: no item matches {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Scenarios
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches
          {"name":"agent","env":[{"name":"AGENT_RELEASE","value":"1.0.0"}]} among ["shop"]

Note: Deployment sample-operator had 2 watches open
Reproduce: kubematrix run 1.30.3 --operator=repro-lost-update@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0" classname="repro-lost-update@1.0.0"><skipped type="conflict" message="fails, as listed: no Deployment shop matched within 5s; the nearest is Deployment the-agent-is-injected-1/shop: spec.template.spec.containers: no item matches {&quot;name&quot;:&quot;agent&quot;,&quot;env&quot;:[{&quot;name&quot;:&quot;AGENT_RELEASE&quot;,&quot;value&quot;:&quot;1.0.0&quot;}]} among [&quot;shop&quot;]"/></testcase></testsuite><testsuite id="16" name="repro-lost-update@1.0.1" package="testsuite/repro-lost-update@1.0.1" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="24.905"><testcase name="Kubernetes 1.18" time="2.585" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.18.8 --operator=repro-lost-update@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.326" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-lost-update@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="3.362" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 3.4 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.20.3 --operator=repro-lost-update@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0.366" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.21" time="1.917" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.21.2 --operator=repro-lost-update@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0.233" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.22" time="2.376" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.22.4 --operator=repro-lost-update@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0.345" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.23" time="3.214" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 3.2 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.23.6 --operator=repro-lost-update@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0.389" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.24" time="1.96" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.24.3 --operator=repro-lost-update@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.28" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.25" time="2.386" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.25.3 --operator=repro-lost-update@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.349" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-lost-update@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-lost-update@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-lost-update@1.0.1"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-lost-update@1.0.1 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-lost-update@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.996" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.29.4 --operator=repro-lost-update@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.285" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.30" time="2.318" classname="repro-lost-update@1.0.1"><system-out><![CDATA[repro-lost-update@1.0.1 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.30.3 --operator=repro-lost-update@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.218" classname="repro-lost-update@1.0.1"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="repro-lost-update@1.0.1"/></testsuite><testsuite id="17" name="repro-drift@1.0.0" package="testsuite/repro-drift@1.0.0" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="22.799"><testcase name="Kubernetes 1.18" time="3.271" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.18: warn
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 3.3 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.18.8 --operator=repro-drift@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.218" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-drift@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="3.409" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.20: warn
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 3.4 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.20.3 --operator=repro-drift@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.305" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.21" time="2.516" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.21: warn
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 2.5 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.21.2 --operator=repro-drift@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.33" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.22" time="2.266" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.22: warn
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.22.4 --operator=repro-drift@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.237" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.23" time="2.037" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.23: warn
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.23.6 --operator=repro-drift@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.279" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.24" time="1.8639999999999999" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.24: warn
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.24.3 --operator=repro-drift@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.164" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.25" time="1.8639999999999999" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.25: warn
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.25.3 --operator=repro-drift@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.255" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-drift@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-drift@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-drift@1.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-drift@1.0.0 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-drift@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.831" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.29: warn
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 1.8 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.29.4 --operator=repro-drift@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.16" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.30" time="1.6680000000000001" classname="repro-drift@1.0.0"><system-out><![CDATA[repro-drift@1.0.0 on 1.30: warn
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 1.7 s
Depth simulated: the operator ran, and its workloads did not

warn drift: Widget a-widget-is-reconciled-1/small: the operator adds
    spec.podTemplate.metadata.creationTimestamp, adds spec.http
    paths: spec.podTemplate.metadata.creationTimestamp, spec.http
    next: keep computed values in `status`, or make them defaults of the CRD
    | spec.podTemplate.metadata.creationTimestamp: (absent) -> null
    | spec.http: (absent) -> {"service":{"metadata":{}}}

For Terraform's kubernetes_manifest:

  computed_fields = [
    "metadata.annotations",
    "metadata.labels",
    "spec.podTemplate.metadata.creationTimestamp",
    "spec.http",
  ]

For an Argo CD Application, under spec:

  ignoreDifferences:
    - group: "sample.kubematrix.dev"
      kind: "Widget"
      jsonPointers:
        - "/spec/podTemplate/metadata/creationTimestamp"
        - "/spec/http"

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.30.3 --operator=repro-drift@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.125" classname="repro-drift@1.0.0"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="repro-drift@1.0.0"/></testsuite><testsuite id="18" name="repro-drift@1.0.1" package="testsuite/repro-drift@1.0.1" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="25.538"><testcase name="Kubernetes 1.18" time="2.783" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.18.8 --operator=repro-drift@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.196" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-drift@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="4.046" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 4.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.20.3 --operator=repro-drift@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.278" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.21" time="2.314" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.21.2 --operator=repro-drift@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.22" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.22" time="2.37" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.22.4 --operator=repro-drift@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.228" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.23" time="1.939" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.23.6 --operator=repro-drift@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.165" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.24" time="5.171" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 5.2 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.24.3 --operator=repro-drift@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.158" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.25" time="1.897" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.25.3 --operator=repro-drift@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.147" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-drift@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-drift@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-drift@1.0.1"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-drift@1.0.1 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-drift@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.7730000000000001" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 1.8 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.29.4 --operator=repro-drift@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.152" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.30" time="1.56" classname="repro-drift@1.0.1"><system-out><![CDATA[repro-drift@1.0.1 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 1.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.30.3 --operator=repro-drift@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.141" classname="repro-drift@1.0.1"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="repro-drift@1.0.1"/></testsuite><testsuite id="19" name="repro-log-flood@1.0.0" package="testsuite/repro-log-flood@1.0.0" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="26.598"><testcase name="Kubernetes 1.18" time="2.785" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.18: warn
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.18.8 --operator=repro-log-flood@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.376" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-log-flood@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="4.961" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.20: warn
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 5.0 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.20.3 --operator=repro-log-flood@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.355" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.21" time="2.227" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.21: warn
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 2.2 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.21.2 --operator=repro-log-flood@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.543" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.22" time="2.621" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.22: warn
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 2.6 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.22.4 --operator=repro-log-flood@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.799" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.23" time="2.3" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.23: warn
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.23.6 --operator=repro-log-flood@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.339" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.24" time="2.034" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.24: warn
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.24.3 --operator=repro-log-flood@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.411" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.25" time="2.45" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.25: warn
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 2.5 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.25.3 --operator=repro-log-flood@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.454" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-log-flood@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-log-flood@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-log-flood@1.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-log-flood@1.0.0 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-log-flood@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="1.931" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.29: warn
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.29.4 --operator=repro-log-flood@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.204" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.30" time="1.596" classname="repro-log-flood@1.0.0"><system-out><![CDATA[repro-log-flood@1.0.0 on 1.30: warn
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 1.6 s
Depth simulated: the operator ran, and its workloads did not

warn log-errors: 40 of the operator's 40 error lines: cannot read the settings: configmaps … not
    found
    next: the budget is 10; mend the cause, or set `allow` or `budget` under [operator.logs]
    | {"level":"error","msg":"cannot read the settings","error":"configmaps \"small\" not found"}

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.30.3 --operator=repro-log-flood@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.212" classname="repro-log-flood@1.0.0"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="repro-log-flood@1.0.0"/></testsuite><testsuite id="20" name="repro-log-flood@1.0.1" package="testsuite/repro-log-flood@1.0.1" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="19.507"><testcase name="Kubernetes 1.18" time="1.686" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 1.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.18.8 --operator=repro-log-flood@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.136" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-log-flood@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="2.99" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 3.0 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.20.3 --operator=repro-log-flood@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.263" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.21" time="1.885" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.21.2 --operator=repro-log-flood@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.123" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.22" time="1.8679999999999999" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.22.4 --operator=repro-log-flood@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.172" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.23" time="1.687" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 1.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.23.6 --operator=repro-log-flood@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.181" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.24" time="1.71" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 1.7 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.24.3 --operator=repro-log-flood@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.122" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.25" time="2.448" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 2.4 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.25.3 --operator=repro-log-flood@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.287" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-log-flood@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-log-flood@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-log-flood@1.0.1"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-log-flood@1.0.1 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-log-flood@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.067" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 2.1 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.29.4 --operator=repro-log-flood@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.163" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.30" time="1.562" classname="repro-log-flood@1.0.1"><system-out><![CDATA[repro-log-flood@1.0.1 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 1.6 s
Depth simulated: the operator ran, and its workloads did not

Scenarios
  pass    a Widget is reconciled

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, changed 2 objects
Reproduce: kubematrix run 1.30.3 --operator=repro-log-flood@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.157" classname="repro-log-flood@1.0.1"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="repro-log-flood@1.0.1"/></testsuite><testsuite id="21" name="repro-v1beta1-apis@1.0.0" package="testsuite/repro-v1beta1-apis@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="4.21"><testcase name="Kubernetes 1.18" time="0.741" classname="repro-v1beta1-apis@1.0.0"><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 0.7 s
Depth manifests: the server judged the manifests, and the operator did not run

note deprecated-api: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1

note deprecated-api: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.18.8 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a backup can be made and deleted" time="0.044" classname="repro-v1beta1-apis@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.19: untested (claimed to work)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="1.9100000000000001" classname="repro-v1beta1-apis@1.0.0"><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2027-01-02 03:41 UTC, 1.9 s
Depth manifests: the server judged the manifests, and the operator did not run

warn deprecated-api: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | apiextensions.k8s.io/v1beta1 CustomResourceDefinition is deprecated in v1.16+, unavailable in v1.22+; use apiextensions.k8s.io/v1 CustomResourceDefinition

warn deprecated-api: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | admissionregistration.k8s.io/v1beta1 ValidatingWebhookConfiguration is deprecated in v1.16+, unavailable in v1.22+; use admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.20.3 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a backup can be made and deleted" time="0.058" classname="repro-v1beta1-apis@1.0.0"/><testcase name="Kubernetes 1.21" time="1.365" classname="repro-v1beta1-apis@1.0.0"><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2027-01-02 03:41 UTC, 1.4 s
Depth manifests: the server judged the manifests, and the operator did not run

warn deprecated-api: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | apiextensions.k8s.io/v1beta1 CustomResourceDefinition is deprecated in v1.16+, unavailable in v1.22+; use apiextensions.k8s.io/v1 CustomResourceDefinition

warn deprecated-api: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is deprecated, and is removed in 1.22
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | admissionregistration.k8s.io/v1beta1 ValidatingWebhookConfiguration is deprecated in v1.16+, unavailable in v1.22+; use admissionregistration.k8s.io/v1 ValidatingWebhookConfiguration

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.21.2 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a backup can be made and deleted" time="0.092" classname="repro-v1beta1-apis@1.0.0"/><testcase name="Kubernetes 1.22" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 3.4 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.22.4 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 3.0 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.23.6 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 3.5 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.24.3 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 0.1 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.25.3 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.26: untested (listed as broken)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.27: untested (listed as broken)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.28: untested (listed as broken)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 1.0 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.29.4 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="api-not-served" message="fails, as listed: CustomResourceDefinition apiextensions.k8s.io/v1beta1 is no longer served"/><system-out><![CDATA[repro-v1beta1-apis@1.0.0 on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 2.3 s
Depth manifests: the server judged the manifests, and the operator did not run

fail api-not-served: CustomResourceDefinition backups.repro.kubematrix.test:
    apiextensions.k8s.io/v1beta1 is no longer served (removed in 1.22; use apiextensions.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:2
    next: use apiextensions.k8s.io/v1
    | no matches for kind "CustomResourceDefinition" in version "apiextensions.k8s.io/v1beta1"

fail api-not-served: ValidatingWebhookConfiguration backups.repro.kubematrix.test:
    admissionregistration.k8s.io/v1beta1 is no longer served (removed in 1.22; use
    admissionregistration.k8s.io/v1)
    at: scenarios/v1beta1-apis/1.0.0.yaml:12
    next: use admissionregistration.k8s.io/v1
    | no matches for kind "ValidatingWebhookConfiguration" in version "admissionregistration.k8s.io/v1beta1"

Scenarios
  skipped a backup can be made and deleted: did not run, because the install did not succeed

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.30.3 --operator=repro-v1beta1-apis@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a backup can be made and deleted" time="0" classname="repro-v1beta1-apis@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase></testsuite><testsuite id="22" name="repro-v1beta1-apis@2.0.0" package="testsuite/repro-v1beta1-apis@2.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="10.596"><testcase name="Kubernetes 1.18" time="1.7269999999999999" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 1.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.18.8 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a backup can be made and deleted" time="0.06" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="1.195" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:41 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.20.3 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a backup can be made and deleted" time="0.026" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.21" time="1.866" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:41 UTC, 1.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.21.2 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a backup can be made and deleted" time="0.046" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.22" time="0.372" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.22.4 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a backup can be made and deleted" time="0.021" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.23" time="1.9300000000000002" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 1.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.23.6 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a backup can be made and deleted" time="0.219" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.24" time="0.709" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 0.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.24.3 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a backup can be made and deleted" time="0.04" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.25" time="0.296" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.25.3 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a backup can be made and deleted" time="0.017" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-v1beta1-apis@2.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0.64" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 0.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.29.4 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a backup can be made and deleted" time="0.046" classname="repro-v1beta1-apis@2.0.0"/><testcase name="Kubernetes 1.30" time="1.204" classname="repro-v1beta1-apis@2.0.0"><system-out><![CDATA[repro-v1beta1-apis@2.0.0 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a backup can be made and deleted

Note: judged but not called, as the operator does not run: ValidatingWebhookConfiguration
  backups.repro.kubematrix.test
Reproduce: kubematrix run 1.30.3 --operator=repro-v1beta1-apis@2.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a backup can be made and deleted" time="0.182" classname="repro-v1beta1-apis@2.0.0"/></testsuite><testsuite id="23" name="repro-cel-rule@1.0.0" package="testsuite/repro-cel-rule@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="1.634"><testcase name="Kubernetes 1.18" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `x-kubernetes-validations` from CustomResourceDefinition, which `kubectl apply` would refuse"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 1.9 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations,
    which `kubectl apply` would refuse
    at: scenarios/cel-rule/1.0.0.yaml:24
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.18.8 --operator=repro-cel-rule@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-cel-rule@1.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.19: untested (listed as broken)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-cel-rule@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `x-kubernetes-validations` from CustomResourceDefinition, which `kubectl apply` would refuse"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2027-01-02 03:41 UTC, 1.1 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations,
    which `kubectl apply` would refuse
    at: scenarios/cel-rule/1.0.0.yaml:24
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.20.3 --operator=repro-cel-rule@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `x-kubernetes-validations` from CustomResourceDefinition, which `kubectl apply` would refuse"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2027-01-02 03:41 UTC, 2.6 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations,
    which `kubectl apply` would refuse
    at: scenarios/cel-rule/1.0.0.yaml:24
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.21.2 --operator=repro-cel-rule@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `x-kubernetes-validations` from CustomResourceDefinition, which `kubectl apply` and server-side apply would refuse"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations,
    which `kubectl apply` and server-side apply would refuse
    at: scenarios/cel-rule/1.0.0.yaml:24
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.22.4 --operator=repro-cel-rule@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `x-kubernetes-validations` from CustomResourceDefinition"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations
    at: scenarios/cel-rule/1.0.0.yaml:24
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.23.6 --operator=repro-cel-rule@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `x-kubernetes-validations` from CustomResourceDefinition"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 1.0 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: CustomResourceDefinition disks.repro.kubematrix.test: the server dropped
    spec.versions[0].schema.openAPIV3Schema.properties.spec.properties.size.x-kubernetes-validations
    at: scenarios/cel-rule/1.0.0.yaml:24
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: Disk bad was accepted, but must be refused
    scenario: a disk's size must be a quantity
    at: scenarios/cel-rule/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence

Scenarios
  fail    a disk's size must be a quantity: Disk bad was accepted, but must be refused

Reproduce: kubematrix run 1.24.3 --operator=repro-cel-rule@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="dropped-field" message="fails, as listed: Disk bad was accepted, but must be refused"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-cel-rule@1.0.0"><skipped type="rejected" message="fails, as listed: CustomResourceDefinition is refused: compilation failed: undeclared reference to &apos;isQuantity&apos; (in container &apos;&apos;)"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 0.2 s
Depth manifests: the server judged the manifests, and the operator did not run

fail rejected: CustomResourceDefinition disks.repro.kubematrix.test is refused at
    spec.size.x-kubernetes-validations[0].rule: compilation failed: undeclared reference to
    'isQuantity' (in container '')
    at: scenarios/cel-rule/1.0.0.yaml:25
    next: the rule uses CEL that this version lacks: rewrite it, or require a later Kubernetes
    | spec.validation.openAPIV3Schema.properties[spec].properties[size].x-kubernetes-validations[0].rule: Invalid value: apiextensions.ValidationRule{Rule:"isQuantity(self)", Message:"must be a quantity"}: compilation failed: ERROR: <input>:1:11: undeclared reference to 'isQuantity' (in container '')
    |  | isQuantity(self)
    |  | ..........^

Scenarios
  skipped a disk's size must be a quantity: did not run, because the install did not succeed

Reproduce: kubematrix run 1.25.3 --operator=repro-cel-rule@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a disk&apos;s size must be a quantity" time="0" classname="repro-cel-rule@1.0.0"><skipped type="skipped" message="did not run, because the install did not succeed"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-cel-rule@1.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.26: untested (listed as broken)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-cel-rule@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-cel-rule@1.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.27: untested (listed as broken)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-cel-rule@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-cel-rule@1.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.28: untested (listed as broken)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-cel-rule@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0.743" classname="repro-cel-rule@1.0.0"><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 0.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.29.4 --operator=repro-cel-rule@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a disk&apos;s size must be a quantity" time="0.012" classname="repro-cel-rule@1.0.0"/><testcase name="Kubernetes 1.30" time="0.862" classname="repro-cel-rule@1.0.0"><system-out><![CDATA[repro-cel-rule@1.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.30.3 --operator=repro-cel-rule@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a disk&apos;s size must be a quantity" time="0.017" classname="repro-cel-rule@1.0.0"/></testsuite><testsuite id="24" name="repro-cel-rule@1.0.1" package="testsuite/repro-cel-rule@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="8.122"><testcase name="Kubernetes 1.18" time="1.453" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.18.8 --operator=repro-cel-rule@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a disk&apos;s size must be a quantity" time="0.084" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-cel-rule@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0.781" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:41 UTC, 0.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.20.3 --operator=repro-cel-rule@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a disk&apos;s size must be a quantity" time="0.032" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.21" time="1.296" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:41 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.21.2 --operator=repro-cel-rule@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a disk&apos;s size must be a quantity" time="0.122" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.22" time="0.758" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 0.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.22.4 --operator=repro-cel-rule@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a disk&apos;s size must be a quantity" time="0.082" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.23" time="0.98" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 1.0 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.23.6 --operator=repro-cel-rule@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a disk&apos;s size must be a quantity" time="0.074" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.24" time="0.938" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.24.3 --operator=repro-cel-rule@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a disk&apos;s size must be a quantity" time="0.126" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.25" time="0.358" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.25.3 --operator=repro-cel-rule@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a disk&apos;s size must be a quantity" time="0.013" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-cel-rule@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-cel-rule@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-cel-rule@1.0.1"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-cel-rule@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0.337" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.29.4 --operator=repro-cel-rule@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a disk&apos;s size must be a quantity" time="0.012" classname="repro-cel-rule@1.0.1"/><testcase name="Kubernetes 1.30" time="0.616" classname="repro-cel-rule@1.0.1"><system-out><![CDATA[repro-cel-rule@1.0.1 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 0.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    a disk's size must be a quantity

Reproduce: kubematrix run 1.30.3 --operator=repro-cel-rule@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a disk&apos;s size must be a quantity" time="0.06" classname="repro-cel-rule@1.0.1"/></testsuite><testsuite id="25" name="repro-native-sidecar@1.0.0" package="testsuite/repro-native-sidecar@1.0.0" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="1.302"><testcase name="Kubernetes 1.18" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `restartPolicy` from Deployment, which `kubectl apply` would refuse"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.18: fail (listed as broken)
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 3.3 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: Deployment shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy, which `kubectl apply` would refuse
    at: scenarios/native-sidecar/1.0.0.yaml:14
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
          self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.18.8 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.19: untested (listed as broken)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `restartPolicy` from Deployment, which `kubectl apply` would refuse"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.20: fail (listed as broken)
Server 1.20.3 on the local provider, 2027-01-02 03:42 UTC, 1.7 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: Deployment shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy, which `kubectl apply` would refuse
    at: scenarios/native-sidecar/1.0.0.yaml:14
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
          self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.20.3 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.21" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `restartPolicy` from Deployment, which `kubectl apply` would refuse"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.21: fail (listed as broken)
Server 1.21.2 on the local provider, 2027-01-02 03:41 UTC, 2.9 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: Deployment shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy, which `kubectl apply` would refuse
    at: scenarios/native-sidecar/1.0.0.yaml:14
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
          self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.21.2 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.22" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `restartPolicy` from Deployment, which `kubectl apply` and server-side apply would refuse"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.22: fail (listed as broken)
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 1.8 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: Deployment shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy, which `kubectl apply` and server-side apply
    would refuse
    at: scenarios/native-sidecar/1.0.0.yaml:14
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
          self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.22.4 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.23" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `restartPolicy` from Deployment, which `kubectl apply` and server-side apply would refuse"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.23: fail (listed as broken)
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 2.3 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: Deployment shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy, which `kubectl apply` and server-side apply
    would refuse
    at: scenarios/native-sidecar/1.0.0.yaml:14
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
          self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.23.6 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.24" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `restartPolicy` from Deployment, which `kubectl apply` and server-side apply would refuse"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.24: fail (listed as broken)
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 2.1 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: Deployment shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy, which `kubectl apply` and server-side apply
    would refuse
    at: scenarios/native-sidecar/1.0.0.yaml:14
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
          self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.24.3 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: the server drops `restartPolicy` from Deployment, which `kubectl apply` and server-side apply would refuse"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 1.5 s
Depth manifests: the server judged the manifests, and the operator did not run

fail dropped-field: Deployment shop: the server dropped
    spec.template.spec.initContainers[0].restartPolicy, which `kubectl apply` and server-side apply
    would refuse
    at: scenarios/native-sidecar/1.0.0.yaml:14
    next: the field has no effect here; check its spelling, or require a Kubernetes or a CRD that
      has it
    | unknown field "spec.template.spec.initContainers[0].restartPolicy"

fail expectation: no Deployment shop matched within 1s; the nearest is Deployment shop:
    `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
    self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is
    false
    scenario: the agent runs beside the shop
    at: scenarios/native-sidecar/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | `self.spec.template.spec.containers.exists(c, c.name == "agent") || self.spec.template.spec.initContainers.exists(c, c.name == "agent" && has(c.restartPolicy))` is false

Scenarios
  fail    the agent runs beside the shop: no Deployment shop matched within 1s; the nearest is
          Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == "agent") ||
          self.spec.template.spec.initContainers.exists(c, c.name == "agent" &&
          has(c.restartPolicy))` is false

Reproduce: kubematrix run 1.25.3 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent runs beside the shop" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="dropped-field" message="fails, as listed: no Deployment shop matched within 1s; the nearest is Deployment shop: `self.spec.template.spec.containers.exists(c, c.name == &quot;agent&quot;) || self.spec.template.spec.initContainers.exists(c, c.name == &quot;agent&quot; &amp;&amp; has(c.restartPolicy))` is false"/></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.26: untested (listed as broken)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.27: untested (listed as broken)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-native-sidecar@1.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.28: untested (listed as broken)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0.525" classname="repro-native-sidecar@1.0.0"><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.29: pass (claimed to work)
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 0.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.29.4 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent runs beside the shop" time="0.02" classname="repro-native-sidecar@1.0.0"/><testcase name="Kubernetes 1.30" time="0.743" classname="repro-native-sidecar@1.0.0"><system-out><![CDATA[repro-native-sidecar@1.0.0 on 1.30: pass (claimed to work)
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 0.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.30.3 --operator=repro-native-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent runs beside the shop" time="0.014" classname="repro-native-sidecar@1.0.0"/></testsuite><testsuite id="26" name="repro-native-sidecar@1.0.1" package="testsuite/repro-native-sidecar@1.0.1" tests="22" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="11.216"><testcase name="Kubernetes 1.18" time="0.892" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:40 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.18.8 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent runs beside the shop" time="0.034" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0.844" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:42 UTC, 0.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.20.3 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent runs beside the shop" time="0.009" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.21" time="1.855" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:41 UTC, 1.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.21.2 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent runs beside the shop" time="0.032" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.22" time="0.626" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 0.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.22.4 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent runs beside the shop" time="0.005" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.23" time="1.192" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.23.6 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent runs beside the shop" time="0.083" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.24" time="1.125" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 1.1 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.24.3 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent runs beside the shop" time="0.067" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.25" time="3.543" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 3.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.25.3 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent runs beside the shop" time="0.005" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-native-sidecar@1.0.1"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0.39" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:40 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.29.4 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent runs beside the shop" time="0.005" classname="repro-native-sidecar@1.0.1"/><testcase name="Kubernetes 1.30" time="0.502" classname="repro-native-sidecar@1.0.1"><system-out><![CDATA[repro-native-sidecar@1.0.1 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 0.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Scenarios
  pass    the agent runs beside the shop

Reproduce: kubematrix run 1.30.3 --operator=repro-native-sidecar@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent runs beside the shop" time="0.007" classname="repro-native-sidecar@1.0.1"/></testsuite><testsuite id="27" name="sample-operator@1.0.0" package="testsuite/sample-operator@1.0.0" tests="49" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="34.09"><testcase name="Kubernetes 1.18" time="2.342" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.18.8 --operator=sample-operator@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: a Widget is reconciled" time="0.198" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.18: a bad Widget is refused" time="0.026" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.18: the agent is injected" time="0.05" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=sample-operator@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="2.894" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.20.3 --operator=sample-operator@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: a Widget is reconciled" time="0.239" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.20: a bad Widget is refused" time="0.018" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.20: the agent is injected" time="0.105" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.21" time="2.8689999999999998" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:39 UTC, 2.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.21.2 --operator=sample-operator@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: a Widget is reconciled" time="0.213" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.21: a bad Widget is refused" time="0.027" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.21: the agent is injected" time="0.062" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.22" time="2.801" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.22.4 --operator=sample-operator@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: a Widget is reconciled" time="0.229" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.22: a bad Widget is refused" time="0.021" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.22: the agent is injected" time="0.074" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.23" time="3.793" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 3.8 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.23.6 --operator=sample-operator@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: a Widget is reconciled" time="0.484" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.23: a bad Widget is refused" time="0.036" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.23: the agent is injected" time="0.15" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.24" time="2.68" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:41 UTC, 2.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.24.3 --operator=sample-operator@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: a Widget is reconciled" time="0.311" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.24: a bad Widget is refused" time="0.023" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.24: the agent is injected" time="0.096" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.25" time="6.925" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 6.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.25.3 --operator=sample-operator@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: a Widget is reconciled" time="0.221" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.25: a bad Widget is refused" time="0.025" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.25: the agent is injected" time="0.065" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=sample-operator@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=sample-operator@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="sample-operator@1.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[sample-operator@1.0.0 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=sample-operator@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.344" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 2.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.29.4 --operator=sample-operator@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: a Widget is reconciled" time="0.212" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.29: a bad Widget is refused" time="0.019" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.29: the agent is injected" time="0.066" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.30" time="4.074" classname="sample-operator@1.0.0"><system-out><![CDATA[sample-operator@1.0.0 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:39 UTC, 4.1 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-3/shop: the webhook mutate.sample.kubematrix.dev
    changes spec.template.spec.containers
    | spec.template.spec.containers: [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"}] -> [{"name":"shop","image":"kubematrix-sample:dev","args":["idle"],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePolicy":"File","imagePullPolicy":"IfNotPresent"},{"na…

Scenarios
  pass    a Widget is reconciled
  pass    a bad Widget is refused
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 1 watch open, answered at its webhook's Service, changed 2
  objects
Note: issued by kubematrix, in place of cert-manager: Certificate sample-operator/sample-operator
Reproduce: kubematrix run 1.30.3 --operator=sample-operator@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: a Widget is reconciled" time="0.276" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.30: a bad Widget is refused" time="0.044" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.30: the agent is injected" time="0.078" classname="sample-operator@1.0.0"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="sample-operator@1.0.0"/></testsuite><testsuite id="28" name="repro-stale-sidecar@1.0.0" package="testsuite/repro-stale-sidecar@1.0.0" tests="31" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="21.168"><testcase name="Kubernetes 1.18" time="1.875" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:39 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.18.8 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.242" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="2.765" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:40 UTC, 2.8 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.20.3 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0.342" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.21" time="1.702" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:40 UTC, 1.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.21.2 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0.195" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.22" time="1.866" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:41 UTC, 1.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.22.4 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0.257" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.23" time="1.9969999999999999" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.23.6 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0.424" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.24" time="1.7610000000000001" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 1.8 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.24.3 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.247" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.25" time="2.465" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 2.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.25.3 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.284" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-stale-sidecar@1.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="2.087" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 2.1 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.29.4 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.304" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.30" time="2.044" classname="repro-stale-sidecar@1.0.0"><system-out><![CDATA[repro-stale-sidecar@1.0.0 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:40 UTC, 2.0 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.30.3 --operator=repro-stale-sidecar@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.311" classname="repro-stale-sidecar@1.0.0"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="repro-stale-sidecar@1.0.0"/></testsuite><testsuite id="29" name="repro-stale-sidecar@1.1.0" package="testsuite/repro-stale-sidecar@1.1.0" tests="40" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="162.926"><testcase name="Kubernetes 1.18" time="15.071" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:38 UTC, 15.1 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"
  pass    the agent is injected (from the start)

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1] (and 1 more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
  Note: Deployment sample-operator had 2 watches open, changed 1 object

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.18.8 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.246" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.18: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.19" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="21.386" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:39 UTC, 21.4 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"
  pass    the agent is injected (from the start)

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1] (and 1 more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
  Note: Deployment sample-operator had 2 watches open, changed 1 object

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.20.3 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0.236" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.20: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.21" time="15.878" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:39 UTC, 15.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"
  pass    the agent is injected (from the start)

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1] (and 1 more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
  Note: Deployment sample-operator had 2 watches open, changed 1 object

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.21.2 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0.273" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.21: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.22" time="17.326" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:40 UTC, 17.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"
  pass    the agent is injected (from the start)

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1] (and 1 more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
  Note: Deployment sample-operator had 2 watches open, changed 1 object

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.22.4 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0.218" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.22: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.22: uninstall" time="0" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.23" time="22.89" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:40 UTC, 22.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"
  pass    the agent is injected (from the start)

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1] (and 1 more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
  Note: Deployment sample-operator had 2 watches open, changed 1 object

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.23.6 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0.439" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.23: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.23: uninstall" time="0" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.24" time="20.756" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:40 UTC, 20.8 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"
  pass    the agent is injected (from the start)

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1] (and 1 more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
  Note: Deployment sample-operator had 2 watches open, changed 1 object

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.24.3 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.409" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.24: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.24: uninstall" time="0" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.25" time="20.426" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:40 UTC, 20.4 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"
  pass    the agent is injected (from the start)

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1] (and 1 more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
  Note: Deployment sample-operator had 2 watches open, changed 1 object

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.25.3 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.36" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.25: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.25: uninstall" time="0" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.26" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="12.459" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:38 UTC, 12.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"
  pass    the agent is injected (from the start)

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1] (and 1 more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
  Note: Deployment sample-operator had 2 watches open, changed 1 object

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.29.4 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.208" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.29: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.29: uninstall" time="0" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.30" time="14.078" classname="repro-stale-sidecar@1.1.0"><system-out><![CDATA[repro-stale-sidecar@1.1.0 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:39 UTC, 14.1 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: fail
  fail    the agent is injected: no Deployment shop matched within 5s; the nearest is Deployment
          the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected
          "1.1.0", found "1.0.0"
  pass    the agent is injected (from the start)

fail expectation: no Deployment shop matched within 5s; the nearest is Deployment
    the-agent-is-injected-1/shop: spec.template.spec.containers[1].env[0].value: expected "1.1.0",
    found "1.0.0"
    scenario: the agent is injected
    at: scenarios/injection/scenario.yaml:4
    next: compare what the step expects with what was found, and read the operator's log in the
      evidence
    | spec.template.spec.containers[1].env[0].value: expected "1.1.0", found "1.0.0"

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1] (and 1 more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
  Note: Deployment sample-operator had 2 watches open, changed 1 object

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.30.3 --operator=repro-stale-sidecar@1.1.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.267" classname="repro-stale-sidecar@1.1.0"/><testcase name="Kubernetes 1.30: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.0"><skipped type="expectation" message="fails, as listed: no Deployment shop matched within 5s: spec.template.spec.containers[1].env[0].value differs"/></testcase><testcase name="Kubernetes 1.30: uninstall" time="0" classname="repro-stale-sidecar@1.1.0"/></testsuite><testsuite id="30" name="repro-stale-sidecar@1.1.1" package="testsuite/repro-stale-sidecar@1.1.1" tests="40" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="75.598"><testcase name="Kubernetes 1.18" time="5.723" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:38 UTC, 5.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected
  pass    the agent is injected (from the start)

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1], changes spec.template.spec.containers[1].env[0].value (and 1
    more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    paths: spec.template.spec.containers[1], spec.template.spec.containers[1].env[0].value
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
    | spec.template.spec.containers[1].env[0].value: "1.0.0" -> "1.1.1"
  Note: Deployment sample-operator had 2 watches open, changed 2 objects

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.18.8 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.18: the agent is injected" time="0.3" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.18: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.18: uninstall" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.19" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="8.477" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.20: pass
Server 1.20.3 on the local provider, 2027-01-02 03:39 UTC, 8.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected
  pass    the agent is injected (from the start)

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1], changes spec.template.spec.containers[1].env[0].value (and 1
    more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    paths: spec.template.spec.containers[1], spec.template.spec.containers[1].env[0].value
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
    | spec.template.spec.containers[1].env[0].value: "1.0.0" -> "1.1.1"
  Note: Deployment sample-operator had 2 watches open, changed 2 objects

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.20.3 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.20: the agent is injected" time="0.341" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.20: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.20: uninstall" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.21" time="9.567" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:39 UTC, 9.6 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected
  pass    the agent is injected (from the start)

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1], changes spec.template.spec.containers[1].env[0].value (and 1
    more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    paths: spec.template.spec.containers[1], spec.template.spec.containers[1].env[0].value
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
    | spec.template.spec.containers[1].env[0].value: "1.0.0" -> "1.1.1"
  Note: Deployment sample-operator had 2 watches open, changed 2 objects

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.21.2 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21: the agent is injected" time="0.312" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.21: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.21: uninstall" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.22" time="11.334" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:40 UTC, 11.3 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected
  pass    the agent is injected (from the start)

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1], changes spec.template.spec.containers[1].env[0].value (and 1
    more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    paths: spec.template.spec.containers[1], spec.template.spec.containers[1].env[0].value
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
    | spec.template.spec.containers[1].env[0].value: "1.0.0" -> "1.1.1"
  Note: Deployment sample-operator had 2 watches open, changed 2 objects

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.22.4 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22: the agent is injected" time="0.365" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.22: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.22: uninstall" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.23" time="8.535" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:41 UTC, 8.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected
  pass    the agent is injected (from the start)

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1], changes spec.template.spec.containers[1].env[0].value (and 1
    more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    paths: spec.template.spec.containers[1], spec.template.spec.containers[1].env[0].value
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
    | spec.template.spec.containers[1].env[0].value: "1.0.0" -> "1.1.1"
  Note: Deployment sample-operator had 2 watches open, changed 2 objects

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.23.6 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23: the agent is injected" time="0.328" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.23: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.23: uninstall" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.24" time="6.454" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:41 UTC, 6.5 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected
  pass    the agent is injected (from the start)

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1], changes spec.template.spec.containers[1].env[0].value (and 1
    more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    paths: spec.template.spec.containers[1], spec.template.spec.containers[1].env[0].value
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
    | spec.template.spec.containers[1].env[0].value: "1.0.0" -> "1.1.1"
  Note: Deployment sample-operator had 2 watches open, changed 2 objects

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.24.3 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24: the agent is injected" time="0.319" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.24: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.24: uninstall" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.25" time="10.712" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:41 UTC, 10.7 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected
  pass    the agent is injected (from the start)

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1], changes spec.template.spec.containers[1].env[0].value (and 1
    more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    paths: spec.template.spec.containers[1], spec.template.spec.containers[1].env[0].value
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
    | spec.template.spec.containers[1].env[0].value: "1.0.0" -> "1.1.1"
  Note: Deployment sample-operator had 2 watches open, changed 2 objects

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.25.3 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25: the agent is injected" time="0.455" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.25: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.25: uninstall" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.26" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-stale-sidecar@1.1.1"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="5.933" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:39 UTC, 5.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected
  pass    the agent is injected (from the start)

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1], changes spec.template.spec.containers[1].env[0].value (and 1
    more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    paths: spec.template.spec.containers[1], spec.template.spec.containers[1].env[0].value
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
    | spec.template.spec.containers[1].env[0].value: "1.0.0" -> "1.1.1"
  Note: Deployment sample-operator had 2 watches open, changed 2 objects

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.29.4 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.29: the agent is injected" time="0.311" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.29: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.29: uninstall" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.30" time="5.886" classname="repro-stale-sidecar@1.1.1"><system-out><![CDATA[repro-stale-sidecar@1.1.1 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:39 UTC, 5.9 s
Depth simulated: the operator ran, and its workloads did not

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1]
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.1.1"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…

Scenarios
  pass    the agent is injected

The upgrade from 1.0.0: pass
  pass    the agent is injected
  pass    the agent is injected (from the start)

note drift: Deployment the-agent-is-injected-1/shop: the operator adds
    spec.template.spec.containers[1], changes spec.template.spec.containers[1].env[0].value (and 1
    more like it)
    objects: Deployment the-agent-is-injected-1/shop, Deployment the-agent-is-injected-2/shop
    paths: spec.template.spec.containers[1], spec.template.spec.containers[1].env[0].value
    | spec.template.spec.containers[1]: (absent) -> {"name":"agent","image":"kubematrix-sample:dev","args":["idle"],"env":[{"name":"AGENT_RELEASE","value":"1.0.0"}],"resources":{},"terminationMessagePath":"/dev/termination-log","terminationMessagePoli…
    | spec.template.spec.containers[1].env[0].value: "1.0.0" -> "1.1.1"
  Note: Deployment sample-operator had 2 watches open, changed 2 objects

The uninstall: pass

Note: Deployment sample-operator had 2 watches open, changed 1 object
Reproduce: kubematrix run 1.30.3 --operator=repro-stale-sidecar@1.1.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30: the agent is injected" time="0.246" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.30: upgrade from 1.0.0" time="0" classname="repro-stale-sidecar@1.1.1"/><testcase name="Kubernetes 1.30: uninstall" time="0" classname="repro-stale-sidecar@1.1.1"/></testsuite><testsuite id="31" name="repro-vendor-suffix@1.0.0" package="testsuite/repro-vendor-suffix@1.0.0" tests="13" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="74.264"><testcase name="Kubernetes 1.18" time="6.42" classname="repro-vendor-suffix@1.0.0"><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:42 UTC, 6.4 s
Depth manifests: the server judged the manifests, and the operator did not run

note deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

note deprecated-api: CronJob report: batch/v1beta1 is deprecated, and is removed in 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    next: use batch/v1

Reproduce: kubematrix run 1.18.8 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-vendor-suffix@1.0.0"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="10.681000000000001" classname="repro-vendor-suffix@1.0.0"><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.20: warn
Server 1.20.3 on the local provider, 2027-01-02 03:42 UTC, 10.7 s
Depth manifests: the server judged the manifests, and the operator did not run

warn deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

Reproduce: kubematrix run 1.20.3 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21" time="11.716" classname="repro-vendor-suffix@1.0.0"><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:42 UTC, 11.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.21.2 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22" time="9.841" classname="repro-vendor-suffix@1.0.0"><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 9.8 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.22.4 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23" time="8.541" classname="repro-vendor-suffix@1.0.0"><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 8.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.23.6 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24" time="8.587" classname="repro-vendor-suffix@1.0.0"><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 8.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.24.3 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25" time="7.523" classname="repro-vendor-suffix@1.0.0"><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 7.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.25.3 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-vendor-suffix@1.0.0"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-vendor-suffix@1.0.0"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-vendor-suffix@1.0.0"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="5.531" classname="repro-vendor-suffix@1.0.0"><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:42 UTC, 5.5 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.29.4 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30" time="5.424" classname="repro-vendor-suffix@1.0.0"><system-out><![CDATA[repro-vendor-suffix@1.0.0 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:42 UTC, 5.4 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.30.3 --operator=repro-vendor-suffix@1.0.0 --platform=kubernetes --provider=local
]]></system-out></testcase></testsuite><testsuite id="32" name="repro-vendor-suffix@1.0.0 (eks)" package="testsuite/repro-vendor-suffix@1.0.0 (eks)" tests="13" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="64.252"><testcase name="Kubernetes 1.18" time="10.814" classname="repro-vendor-suffix@1.0.0 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.18: pass (claimed to work)
Server 1.18.8 on the local provider, 2027-01-02 03:42 UTC, 10.8 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

note deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

note deprecated-api: CronJob report: batch/v1beta1 is deprecated, and is removed in 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    next: use batch/v1

Reproduce: kubematrix run 1.18.8 --operator=repro-vendor-suffix@1.0.0 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-vendor-suffix@1.0.0 (eks)"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.19: untested (claimed to work)
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-vendor-suffix@1.0.0 --platform=eks
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="10.997" classname="repro-vendor-suffix@1.0.0 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.20: warn (claimed to work)
Server 1.20.3 on the local provider, 2027-01-02 03:42 UTC, 11.0 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

warn deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

Reproduce: kubematrix run 1.20.3 --operator=repro-vendor-suffix@1.0.0 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21" time="13.2" classname="repro-vendor-suffix@1.0.0 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.21: warn (claimed to work)
Server 1.21.2 on the local provider, 2027-01-02 03:42 UTC, 13.2 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

warn deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    control: stock Kubernetes does not have this finding
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

warn deprecated-api: CronJob report: batch/v1beta1 is deprecated, and is removed in 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    control: stock Kubernetes does not have this finding
    next: use batch/v1
    | batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob

Reproduce: kubematrix run 1.21.2 --operator=repro-vendor-suffix@1.0.0 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22" time="10.657" classname="repro-vendor-suffix@1.0.0 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.22: warn (claimed to work)
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 10.7 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

warn deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    control: stock Kubernetes does not have this finding
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

warn deprecated-api: CronJob report: batch/v1beta1 is deprecated, and is removed in 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    control: stock Kubernetes does not have this finding
    next: use batch/v1
    | batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob

Reproduce: kubematrix run 1.22.4 --operator=repro-vendor-suffix@1.0.0 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23" time="9.085" classname="repro-vendor-suffix@1.0.0 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.23: warn (claimed to work)
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 9.1 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

warn deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    control: stock Kubernetes does not have this finding
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

warn deprecated-api: CronJob report: batch/v1beta1 is deprecated, and is removed in 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    control: stock Kubernetes does not have this finding
    next: use batch/v1
    | batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob

Reproduce: kubematrix run 1.23.6 --operator=repro-vendor-suffix@1.0.0 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24" time="9.499" classname="repro-vendor-suffix@1.0.0 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.24: warn (claimed to work)
Server 1.24.3 on the local provider, 2027-01-02 03:42 UTC, 9.5 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

warn deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    control: stock Kubernetes does not have this finding
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

warn deprecated-api: CronJob report: batch/v1beta1 is deprecated, and is removed in 1.25
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    control: stock Kubernetes does not have this finding
    next: use batch/v1
    | batch/v1beta1 CronJob is deprecated in v1.21+, unavailable in v1.25+; use batch/v1 CronJob

Reproduce: kubematrix run 1.24.3 --operator=repro-vendor-suffix@1.0.0 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25" time="0" classname="repro-vendor-suffix@1.0.0 (eks)"><skipped type="api-not-served" message="fails, as listed: CronJob batch/v1beta1 is no longer served"/><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.25: fail (listed as broken)
Server 1.25.3 on the local provider, 2027-01-02 03:42 UTC, 7.2 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

fail api-not-served: CronJob report: batch/v1beta1 is no longer served (removed in 1.25; use
    batch/v1)
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    control: stock Kubernetes does not have this finding
    next: use batch/v1, served since 1.21
    | no matches for kind "CronJob" in version "batch/v1beta1"

Reproduce: kubematrix run 1.25.3 --operator=repro-vendor-suffix@1.0.0 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-vendor-suffix@1.0.0 (eks)"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.26: untested (listed as broken)
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-vendor-suffix@1.0.0 --platform=eks
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-vendor-suffix@1.0.0 (eks)"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.27: untested (listed as broken)
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-vendor-suffix@1.0.0 --platform=eks
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-vendor-suffix@1.0.0 (eks)"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.28: untested (listed as broken)
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-vendor-suffix@1.0.0 --platform=eks
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0" classname="repro-vendor-suffix@1.0.0 (eks)"><skipped type="api-not-served" message="fails, as listed: CronJob batch/v1beta1 is no longer served"/><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.29: fail (listed as broken)
Server 1.29.4 on the local provider, 2027-01-02 03:42 UTC, 6.7 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

fail api-not-served: CronJob report: batch/v1beta1 is no longer served (removed in 1.25; use
    batch/v1)
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    control: stock Kubernetes does not have this finding
    next: use batch/v1, served since 1.21
    | no matches for kind "CronJob" in version "batch/v1beta1"

Reproduce: kubematrix run 1.29.4 --operator=repro-vendor-suffix@1.0.0 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30" time="0" classname="repro-vendor-suffix@1.0.0 (eks)"><skipped type="api-not-served" message="fails, as listed: CronJob batch/v1beta1 is no longer served"/><system-out><![CDATA[repro-vendor-suffix@1.0.0 (eks) on 1.30: fail (listed as broken)
Server 1.30.3 on the local provider, 2027-01-02 03:42 UTC, 7.1 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

fail api-not-served: CronJob report: batch/v1beta1 is no longer served (removed in 1.25; use
    batch/v1)
    at: scenarios/vendor-suffix/1.0.0/templates/report.yaml:1
    control: stock Kubernetes does not have this finding
    next: use batch/v1, served since 1.21
    | no matches for kind "CronJob" in version "batch/v1beta1"

Reproduce: kubematrix run 1.30.3 --operator=repro-vendor-suffix@1.0.0 --platform=eks --provider=local
]]></system-out></testcase></testsuite><testsuite id="33" name="repro-vendor-suffix@1.0.1" package="testsuite/repro-vendor-suffix@1.0.1" tests="13" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="6.767"><testcase name="Kubernetes 1.18" time="0.937" classname="repro-vendor-suffix@1.0.1"><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:42 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

note deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.1/templates/report.yaml:1
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

note deprecated-api: CronJob report: batch/v1beta1 is deprecated, and is removed in 1.25
    at: scenarios/vendor-suffix/1.0.1/templates/report.yaml:1
    next: use batch/v1

Reproduce: kubematrix run 1.18.8 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-vendor-suffix@1.0.1"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="0.862" classname="repro-vendor-suffix@1.0.1"><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.20: warn
Server 1.20.3 on the local provider, 2027-01-02 03:42 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

warn deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.1/templates/report.yaml:1
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

Reproduce: kubematrix run 1.20.3 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21" time="1.033" classname="repro-vendor-suffix@1.0.1"><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:42 UTC, 1.0 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.21.2 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22" time="1.038" classname="repro-vendor-suffix@1.0.1"><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 1.0 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.22.4 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23" time="0.705" classname="repro-vendor-suffix@1.0.1"><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:42 UTC, 0.7 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.23.6 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24" time="0.857" classname="repro-vendor-suffix@1.0.1"><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:43 UTC, 0.9 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.24.3 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25" time="0.334" classname="repro-vendor-suffix@1.0.1"><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:43 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.25.3 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-vendor-suffix@1.0.1"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-vendor-suffix@1.0.1"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-vendor-suffix@1.0.1"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0.611" classname="repro-vendor-suffix@1.0.1"><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:42 UTC, 0.6 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.29.4 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30" time="0.39" classname="repro-vendor-suffix@1.0.1"><system-out><![CDATA[repro-vendor-suffix@1.0.1 on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:42 UTC, 0.4 s
Depth manifests: the server judged the manifests, and the operator did not run

Reproduce: kubematrix run 1.30.3 --operator=repro-vendor-suffix@1.0.1 --platform=kubernetes --provider=local
]]></system-out></testcase></testsuite><testsuite id="34" name="repro-vendor-suffix@1.0.1 (eks)" package="testsuite/repro-vendor-suffix@1.0.1 (eks)" tests="13" errors="0" failures="0" hostname="localhost" timestamp="2027-01-02T03:38:43Z" time="8.984"><testcase name="Kubernetes 1.18" time="1.297" classname="repro-vendor-suffix@1.0.1 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.18: pass
Server 1.18.8 on the local provider, 2027-01-02 03:42 UTC, 1.3 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

note deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.1/templates/report.yaml:1
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

note deprecated-api: CronJob report: batch/v1beta1 is deprecated, and is removed in 1.25
    at: scenarios/vendor-suffix/1.0.1/templates/report.yaml:1
    next: use batch/v1

Reproduce: kubematrix run 1.18.8 --operator=repro-vendor-suffix@1.0.1 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.19" time="0" classname="repro-vendor-suffix@1.0.1 (eks)"><skipped type="untested" message="Kubernetes 1.19 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.19: untested
Reason: Kubernetes 1.19 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.19 --operator=repro-vendor-suffix@1.0.1 --platform=eks
]]></system-out></testcase><testcase name="Kubernetes 1.20" time="1.686" classname="repro-vendor-suffix@1.0.1 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.20: warn
Server 1.20.3 on the local provider, 2027-01-02 03:42 UTC, 1.7 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

warn deprecated-api: the stored Helm release holds CronJob batch/v1beta1, which blocks `helm
    upgrade` on 1.25
    at: scenarios/vendor-suffix/1.0.1/templates/report.yaml:1
    next: before the cluster reaches 1.25, upgrade the release to a chart or values without it;
      afterwards, only rewriting the stored release helps, as the mapkubeapis plugin does

Reproduce: kubematrix run 1.20.3 --operator=repro-vendor-suffix@1.0.1 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.21" time="1.2" classname="repro-vendor-suffix@1.0.1 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.21: pass
Server 1.21.2 on the local provider, 2027-01-02 03:42 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

Reproduce: kubematrix run 1.21.2 --operator=repro-vendor-suffix@1.0.1 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.22" time="1.187" classname="repro-vendor-suffix@1.0.1 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.22: pass
Server 1.22.4 on the local provider, 2027-01-02 03:42 UTC, 1.2 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

Reproduce: kubematrix run 1.22.4 --operator=repro-vendor-suffix@1.0.1 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.23" time="1.758" classname="repro-vendor-suffix@1.0.1 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.23: pass
Server 1.23.6 on the local provider, 2027-01-02 03:43 UTC, 1.8 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

Reproduce: kubematrix run 1.23.6 --operator=repro-vendor-suffix@1.0.1 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.24" time="0.274" classname="repro-vendor-suffix@1.0.1 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.24: pass
Server 1.24.3 on the local provider, 2027-01-02 03:43 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

Reproduce: kubematrix run 1.24.3 --operator=repro-vendor-suffix@1.0.1 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.25" time="0.309" classname="repro-vendor-suffix@1.0.1 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.25: pass
Server 1.25.3 on the local provider, 2027-01-02 03:43 UTC, 0.3 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

Reproduce: kubematrix run 1.25.3 --operator=repro-vendor-suffix@1.0.1 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.26" time="0" classname="repro-vendor-suffix@1.0.1 (eks)"><skipped type="untested" message="Kubernetes 1.26 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.26: untested
Reason: Kubernetes 1.26 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.26 --operator=repro-vendor-suffix@1.0.1 --platform=eks
]]></system-out></testcase><testcase name="Kubernetes 1.27" time="0" classname="repro-vendor-suffix@1.0.1 (eks)"><skipped type="untested" message="Kubernetes 1.27 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.27: untested
Reason: Kubernetes 1.27 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.27 --operator=repro-vendor-suffix@1.0.1 --platform=eks
]]></system-out></testcase><testcase name="Kubernetes 1.28" time="0" classname="repro-vendor-suffix@1.0.1 (eks)"><skipped type="untested" message="Kubernetes 1.28 could not be downloaded: conda-forge has no build of it"/><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.28: untested
Reason: Kubernetes 1.28 could not be downloaded: conda-forge has no build of it

Reproduce: kubematrix run 1.28 --operator=repro-vendor-suffix@1.0.1 --platform=eks
]]></system-out></testcase><testcase name="Kubernetes 1.29" time="0.726" classname="repro-vendor-suffix@1.0.1 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.29: pass
Server 1.29.4 on the local provider, 2027-01-02 03:42 UTC, 0.7 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

Reproduce: kubematrix run 1.29.4 --operator=repro-vendor-suffix@1.0.1 --platform=eks --provider=local
]]></system-out></testcase><testcase name="Kubernetes 1.30" time="0.547" classname="repro-vendor-suffix@1.0.1 (eks)"><system-out><![CDATA[repro-vendor-suffix@1.0.1 (eks) on 1.30: pass
Server 1.30.3 on the local provider, 2027-01-02 03:42 UTC, 0.5 s
Depth manifests: the server judged the manifests, and the operator did not run
Platform eks is imitated, and no vendor's own software ran. It has: a version that ends in
  -eks-0a1b2c3; a minor that ends in +; the Service range 10.100.0.0/16; its node labels; no node
  labelled node-role.kubernetes.io/control-plane or node-role.kubernetes.io/master; the kinds
  SecurityGroupPolicy, PolicyEndpoint, ENIConfig; 1 object of its own.

Reproduce: kubematrix run 1.30.3 --operator=repro-vendor-suffix@1.0.1 --platform=eks --provider=local
]]></system-out></testcase></testsuite></testsuites>
