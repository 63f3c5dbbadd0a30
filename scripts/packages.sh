# shellcheck shell=bash
# Sourced by the other scripts: the Debian packages that each needs, and how to get them.
# shellcheck disable=SC2034

BUILD_PACKAGES=(
    g++ cmake ninja-build
    libsdl2-dev libsdl2-image-dev libsdl2-ttf-dev libsdl2-mixer-dev libopenmpt-dev
    libasio-dev nlohmann-json3-dev libcli11-dev libspdlog-dev libfmt-dev libutfcpp-dev libutf8proc-dev
    libpugixml-dev zlib1g-dev libzstd-dev libstb-dev libsqlitecpp-dev libmbedtls-dev libboost-dev libqrcodegencpp-dev
    libzip-dev fonts-quicksand fonts-wqy-microhei fonts-noto-color-emoji python3-pil python3-emoji python3-numpy
)
TEST_PACKAGES=(
    "${BUILD_PACKAGES[@]}"
    libgtest-dev libgmock-dev librapidcheck-dev libbenchmark-dev libx11-dev libxext-dev libxtst-dev
    python3 xvfb xdotool openbox xclip x11-xkb-utils iproute2 nftables util-linux tiled pulseaudio
    chromium zbar-tools python3-websockets
)
LINT_PACKAGES=("${TEST_PACKAGES[@]}" git clang-format-16 clang-tidy-16 shellcheck flake8 mypy python3-typeshed)
SANITIZER_PACKAGES=("${TEST_PACKAGES[@]}" clang-16 libclang-rt-16-dev)
ARCHIVE_PACKAGES=("${BUILD_PACKAGES[@]}" g++-mingw-w64-x86-64-posix dpkg-dev make tcl zip)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "This system has no apt. If the build fails, install its equivalents of: $*" >&2
        return
    fi
    local package missing=() as_root=()
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null) == installed* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing: ${missing[*]}" >&2
    ((EUID == 0)) || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Builds a CMake preset, with all its talk on stderr.
build_preset() {
    cmake --preset "$1" --log-level=WARNING >&2
    cmake --build --preset "$1" --parallel "$(getconf _NPROCESSORS_ONLN)" >&2
}
