# The benchmark's rivals, and the tools that check its Python.
channels: [conda-forge, nodefaults]
dependencies:
  - mypy=1.20.0
  - numba=0.68.0
  - numpy=2.5.4
  - python=3.12.15
  - quantecon=0.11.1
  - ruff=0.16.9
  - scipy=1.18.1
