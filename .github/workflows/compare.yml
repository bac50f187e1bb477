name: Compare timings

on: pull_request

permissions:
  contents: read

jobs:
  compare:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      # A pull request is checked out as a merge commit, whose first parent is the base.
      - uses: actions/checkout@v7
        with:
          fetch-depth: 2
          persist-credentials: false
      - run: cargo run --locked -p compare -- pair HEAD~1 HEAD
      - name: Put the table in the job summary
        if: ${{ !cancelled() && hashFiles('target/compare/compare.md') != '' }}
        run: cat target/compare/compare.md >> "$GITHUB_STEP_SUMMARY"
