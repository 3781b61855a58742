#!/usr/bin/env bash
# Checks the Python package as its users get it: installed outside the checkout, from a wheel and from git.
# Needs `npm ci` and .ci/install-tools. Arguments go to the first pytest.
set -euo pipefail
cd "$(dirname "$0")/../.."

package=$PWD/clients/python
uv=$PWD/.venv/bin/uv
frameworks=$(realpath "${TOOLS_DIR:-.cache/tools}")/python/bin/python
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

(cd "$package" && "$frameworks" -m mypy)

# A repository of the files as they are now, so that what is not yet committed is checked too.
git init --quiet "$scratch/repository"
mkdir "$scratch/repository/clients"
cp -R "$package" "$scratch/repository/clients/"
cp .gitignore "$scratch/repository/"
cd "$scratch"
git -C repository add .
git -C repository -c user.name=check -c user.email=check@example.com -c commit.gpgsign=false commit --quiet -m check

echo "From a wheel, beside the pinned frameworks:"
"$uv" build --quiet --python "$frameworks" --out-dir dist repository/clients/python
"$uv" pip install --quiet --python "$frameworks" --no-deps --target site dist/*.whl
test -f site/driftgate/py.typed
PYTHONPATH=$scratch/site "$frameworks" -m pytest --quiet "$package/tests" "$@"

echo "From a git URL, with pip and no framework:"
"$uv" venv --quiet --seed --python "$frameworks" bare
bare/bin/pip install --quiet --constraint "$package/requirements.txt" pytest \
  "driftgate @ git+file://$scratch/repository#subdirectory=clients/python"
bare/bin/python -m pytest --quiet "$package/tests/test_client.py" "$package/tests/test_guard.py"
