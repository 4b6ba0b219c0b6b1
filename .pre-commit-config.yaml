# The quick part of `python3 check.py`, with the tools that it installs into .venv.
repos:
  - repo: local
    hooks:
      - id: lint
        name: lint
        entry: .venv/bin/ruff check --fix --force-exclude
        language: system
        types: [python]
      - id: format
        name: format
        entry: .venv/bin/ruff format --force-exclude
        language: system
        types: [python]
      - id: messages
        name: message template
        entry: .venv/bin/python -m tools.messages
        language: system
        files: ^src/
        pass_filenames: false
      - id: types
        name: types
        entry: .venv/bin/mypy --strict
        language: system
        files: ^src/
        pass_filenames: false
      - id: layers
        name: layers
        entry: .venv/bin/lint-imports
        language: system
        files: ^src/
        pass_filenames: false
