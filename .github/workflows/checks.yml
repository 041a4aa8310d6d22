# No file here may be called build.yml or config.yml: the Supervisor would read it as the add-on's.
name: Checks

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    runs-on: ubuntu-latest
    container: node:24-trixie
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run

  oldest-node:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: "20.19"
      - run: npm test

  hassfest:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - run: >-
          docker run --rm -v "$PWD/addon/custom_components:/github/workspace/custom_components"
          ghcr.io/home-assistant/hassfest

  images:
    strategy:
      matrix:
        context: [".", addon/model]
        machine:
          - { arch: amd64, runner: ubuntu-latest }
          - { arch: aarch64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.machine.runner }}
    steps:
      - uses: actions/checkout@v5
      - run: docker buildx build --load --tag image --build-arg BUILD_ARCH=${{ matrix.machine.arch }} ${{ matrix.context }}
      - if: matrix.context == '.'
        run: docker run --rm --env BRIDLE_OPTIONS= image bridle ask "turn on the kitchen light"
