# Install, move the install, and use its program and its CMake package.

source "$(dirname "${BASH_SOURCE[0]}")/lib.sh"

quietly cmake --install "$build" --prefix "$scratch/first"
mv "$scratch/first" "$HOME/moved"
try_install "$HOME/moved"
# Libraries that are only headers are not needed again.
try_library "$scratch/user" -DCMAKE_PREFIX_PATH="$HOME/moved" \
    -DCMAKE_DISABLE_FIND_PACKAGE_{glm,CLI11,nlohmann_json}=ON
