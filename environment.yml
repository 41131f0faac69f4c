# Python, Pango and worksheet in one step: conda env create -f environment.yml
name: worksheet
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - pango
  - weasyprint=70
  - pip
  - pip:
      - .
