# Finds or installs Emscripten. Sourced by ./run.

emscripten_version=3.1.58

# Puts emcc on the PATH, unless it is there already.
find_emscripten() {
    command -v emcc >/dev/null && return
    local prefix="$root/.cache/emscripten-$emscripten_version" installer
    if [[ ! -f $prefix/complete ]]; then
        installer=$(command -v micromamba || command -v conda) || {
            echo "Building for the browser needs Emscripten. Put emcc $emscripten_version on the PATH, or install" >&2
            echo "micromamba or conda, and Inkmine will fetch it from conda-forge." >&2
            exit 1
        }
        echo "Installing Emscripten $emscripten_version (2 GB) in $prefix" >&2
        rm -rf "$prefix"
        "$installer" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge \
            "emscripten=$emscripten_version" >&2
        touch "$prefix/complete"
    fi
    export PATH="$prefix/bin:$PATH"
}
