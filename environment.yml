# Python, Pango and worksheet in one step: conda env create -f environment.yml
name: worksheet
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - glib
  - pango
  - pip
  - pip:
      - .
