# The Debian packages that the project needs, and how to get them. Sourced by ./run and .ci/run.

build_packages=(
    g++ cmake ninja-build pkg-config dpkg-dev
    libsdl2-dev python3-glad libglm-dev libgl1 libegl1 libegl-mesa0 libgl1-mesa-dri
    nlohmann-json3-dev libcli11-dev libfmt-dev libutfcpp-dev libpng-dev libcgif-dev zlib1g-dev
    libzip-dev libspectrum-dev libtinyobjloader-dev catch2
    libimgui-dev libstb-dev fonts-open-sans
)
test_packages=(xvfb xauth xdotool x11-utils x11-xserver-utils x11-xkb-utils python3-jsonschema)
windows_packages=(g++-mingw-w64-x86-64-posix perl python3)
windows_test_packages=(wine wine64 unzip python3-pefile)
web_test_packages=(chromium chromium-driver python3-selenium python3-pil)
sanitize_packages=(clang libclang-rt-dev llvm)
bench_packages=(love xvfb xauth)
packaging_packages=(zip file desktop-file-utils git ccache)
lint_packages=(clang clang-format clang-tidy git python3)

name_packages() {
    echo "Inkmine needs a C++20 compiler and what Debian packages as:" >&2
    echo "  ${build_packages[*]}" >&2
    echo "Its tests also need: ${test_packages[*]}" >&2
}

# Installs those of the named packages that are missing. Without apt it can only name them.
install_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        if ! command -v cmake >/dev/null || ! command -v ninja >/dev/null; then
            name_packages
            exit 1
        fi
        return
    fi
    local installed package missing=() as_root=()
    installed=$(dpkg-query -W -f '${db:Status-Status} ${Package}\n' "$@" 2>/dev/null || true)
    for package; do
        grep -qxF "installed $package" <<<"$installed" || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    echo "Installing ${missing[*]}" >&2
    if ((EUID != 0)); then
        command -v sudo >/dev/null || { echo "As root, run: apt-get install ${missing[*]}" >&2; exit 1; }
        as_root=(sudo)
    fi
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}
