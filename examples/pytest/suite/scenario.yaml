name: the pytest suite
steps:
  - run: ../.venv/bin/pytest --junitxml=report.xml
    junit: report.xml
